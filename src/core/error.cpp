#include "core/error.hpp"

#include <fmt/format.h>

namespace zygote {

std::string located(const Path& file, int line, std::string_view cause) {
  if (line == 0) return fmt::format("{}: {}", file.string(), cause);
  return fmt::format("{}:{}: {}", file.string(), line, cause);
}

}  // namespace zygote
