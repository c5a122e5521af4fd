#pragma once

#include <array>
#include <string>

namespace zygote::test {

/// ASCII text as it is, after UTF-8's byte-order mark, and as UTF-16 with its mark.
inline std::array<std::string, 3> inEachEncoding(const std::string& plain) {
  std::string wide = "\xff\xfe";
  for (const char letter : plain) wide += {letter, '\0'};
  return {plain, "\xef\xbb\xbf" + plain, wide};
}

}  // namespace zygote::test
