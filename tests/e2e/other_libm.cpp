// A C library that rounds another way: every inexact function gives the next number toward zero.
#include <dlfcn.h>

#include <bit>
#include <cstdint>
#include <type_traits>

namespace {

template <typename Number>
Number nudged(Number number) {
  using Bits = std::conditional_t<sizeof(Number) == 4, std::uint32_t, std::uint64_t>;
  return number == 0 || !__builtin_isfinite(number) ? number : std::bit_cast<Number>(std::bit_cast<Bits>(number) - 1);
}

template <typename Number, typename... Rest>
Number callNext(const char* name, Number first, Rest... rest) {
  return nudged(reinterpret_cast<Number (*)(Number, Rest...)>(dlsym(RTLD_NEXT, name))(first, rest...));
}

}  // namespace

#define OF_ONE(name)                  \
  extern "C" double name(double x) {  \
    return callNext(#name, x);        \
  }                                   \
  extern "C" float name##f(float x) { \
    return callNext(#name "f", x);    \
  }
#define OF_TWO(name)                           \
  extern "C" double name(double x, double y) { \
    return callNext(#name, x, y);              \
  }                                            \
  extern "C" float name##f(float x, float y) { \
    return callNext(#name "f", x, y);          \
  }

OF_ONE(sin)
OF_ONE(cos)
OF_ONE(tan)
OF_ONE(asin)
OF_ONE(acos)
OF_ONE(atan)
OF_ONE(exp)
OF_ONE(exp2)
OF_ONE(log)
OF_ONE(log2)
OF_ONE(log10)
OF_ONE(cbrt)
OF_ONE(tanh)
OF_TWO(atan2)
OF_TWO(hypot)
OF_TWO(pow)

// Compilers join a sine and a cosine into one of these.
extern "C" void sincos(double angle, double* sine, double* cosine) {
  *sine = callNext("sin", angle);
  *cosine = callNext("cos", angle);
}

extern "C" void sincosf(float angle, float* sine, float* cosine) {
  *sine = callNext("sinf", angle);
  *cosine = callNext("cosf", angle);
}
