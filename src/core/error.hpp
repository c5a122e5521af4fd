// How bad input is reported. An Error's text is complete, and is shown to the user as it is.
#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace zygote {

using Path = std::filesystem::path;

/// "FILE:LINE: cause", or "FILE: cause" for line 0. Lines count from 1.
std::string located(const Path& file, int line, std::string_view cause);

class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause) : std::runtime_error(cause) {}
  Error(const Path& file, std::string_view cause) : Error(file, 0, cause) {}
  Error(const Path& file, int line, std::string_view cause) : Error(located(file, line, cause)) {}
};

/// Receives what the user should know but that stops nothing.
using Warn = std::function<void(const std::string& message)>;

}  // namespace zygote
