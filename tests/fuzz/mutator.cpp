// Changing bytes at random mostly breaks a file's syntax. So half of the time one number is made extreme instead, which
// reaches the code that uses it.
#include <array>
#include <string>

#include "core/random.hpp"

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed) {
  constexpr std::array kExtremes{"0",      "1",          "-1",   "1e-30", "0.001", "9999",
                                 "-99999", "2147483648", "1e19", "3e38",  "-1e300"};
  zygote::Random random(seed);
  std::string text(data, size);
  const std::size_t digit = text.find_first_of("0123456789", random.below(size + 1));
  if (digit == std::string::npos || random.chance(0.5F)) return LLVMFuzzerMutate(data, size, room);
  const std::size_t first = text.find_last_not_of("0123456789.-", digit) + 1;
  text.replace(first, text.find_first_not_of("0123456789.", digit) - first, kExtremes[random.below(kExtremes.size())]);
  return text.copy(data, room);
}
