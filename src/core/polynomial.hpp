#pragma once

#include <array>
#include <cstddef>

namespace zygote {

/// By Horner's rule. The constant term is first.
template <typename Number, std::size_t Count>
Number polynomial(const std::array<Number, Count>& coefficients, Number x) {
  Number sum = coefficients.back();
#pragma GCC unroll 32
  for (std::size_t index = Count - 1; index > 0; --index) sum = sum * x + coefficients[index - 1];
  return sum;
}

}  // namespace zygote
