#pragma once

#include <set>

#include "core/file.hpp"

namespace zygote {

/// Each generator defines this. It writes under `root`, and may take further words from the command line.
void generateAssets(const Path& root, const std::set<std::string>& words);

}  // namespace zygote
