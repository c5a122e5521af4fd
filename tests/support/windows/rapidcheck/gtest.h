// Stands in for RapidCheck, which is not built for Windows. It has only what the tests use: each property is tried on
// 100 seeds, and a failure is not shrunk.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <random>
#include <type_traits>

namespace rc {

inline std::mt19937_64 numbers;

namespace gen {
struct inRange {
  int from;
  int to;
  int operator*() const { return std::uniform_int_distribution(from, to - 1)(numbers); }
};
}  // namespace gen

template <typename Property>
struct Trial : Property {
  void TestBody() override {}

  void run() {
    this->SetUp();
    if constexpr (std::is_invocable_v<Property, std::uint64_t>) {
      (*this)(numbers());
    } else {
      (*this)();
    }
    this->TearDown();
  }
};

template <typename Fixture, typename Property>
struct Check : Fixture {
  void TestBody() override {
    numbers.seed(1);
    for (int trial = 0; trial < 100 && !this->HasFailure(); ++trial) Trial<Property>().run();
  }
};

}  // namespace rc

#define RC_PROPERTY(Suite, Fixture, Name, Parameters)                                                        \
  struct Suite##_##Name : Fixture {                                                                          \
    void operator() Parameters;                                                                              \
  };                                                                                                         \
  const auto* const Suite##_##Name##_info =                                                                  \
      testing::RegisterTest(#Suite, #Name, nullptr, nullptr, __FILE__, __LINE__,                             \
                            []() -> Fixture* { return new rc::Check<Fixture, Suite##_##Name>; });            \
  void Suite##_##Name::operator() Parameters
#define RC_GTEST_PROP(Suite, Name, Parameters) RC_PROPERTY(Suite, testing::Test, Name, Parameters)
#define RC_GTEST_FIXTURE_PROP(Fixture, Name, Parameters) RC_PROPERTY(Fixture, Fixture, Name, Parameters)
#define RC_ASSERT(condition) ASSERT_TRUE(condition)
#define RC_PRE(condition) if (!(condition)) return
