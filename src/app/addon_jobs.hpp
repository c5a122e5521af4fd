// The flags that do one job for a level's maker, and exit. They need no display.
#pragma once

#include "app/flags.hpp"
#include "core/search_path.hpp"

namespace zygote {

/// Each gives its one line of answer. Mistakes are one Error, with a line for each.
std::string runCheck(const Flags& flags, const SearchPath& data, const Warn& warn);
std::string runInstall(const Flags& flags, const SearchPath& data, const Warn& warn);

}  // namespace zygote
