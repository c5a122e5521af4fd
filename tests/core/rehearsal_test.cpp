#include "core/rehearsal.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdlib>

#include "core/error.hpp"

namespace zygote {
namespace {

using namespace std::chrono_literals;

TEST(Rehearsal, WorkThatReturnsOrThrowsSurvivesAndChangesNothingHere) {
  int runs = 0;
  EXPECT_TRUE(survivesRehearsal([&] { ++runs; }, 600s));
  EXPECT_EQ(runs, 0);
  EXPECT_TRUE(survivesRehearsal([] { throw Error("refused"); }, 600s));
}

TEST(Rehearsal, WorkThatCrashesOrHangsDoesNot) {
  EXPECT_FALSE(survivesRehearsal([] { std::abort(); }, 600s));
  EXPECT_FALSE(survivesRehearsal([] { ::pause(); }, 1s));
}

}  // namespace
}  // namespace zygote
