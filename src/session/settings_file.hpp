#pragma once

#include <map>

#include "console/console.hpp"
#include "core/error.hpp"

namespace zygote {

/// Keeps the console's kept commands between runs, as lines of a console script. Saving rewrites only the lines of
/// what has changed, so comments, unknown settings and another running copy's changes all stay.
class SettingsFile {
 public:
  /// Runs the file, if there is one. A bad line is skipped with a warning.
  SettingsFile(const Console& console, Path file, Warn warn);

  /// Takes the present values as unchanged. Called after flags have been applied, it keeps them to this run.
  void markUnchanged();
  /// A failure is one warning, and the next call tries again.
  void save();

 private:
  /// Replaces the lines of those of a command's settings that differ between two of its `savedLines`.
  void rewrite(Words& lines, const Command& command, const Words& before, const Words& now) const;

  const Console& console_;
  Path file_;
  Warn warn_;
  std::map<std::string, Words> unchanged_;
  bool failing_ = false;
};

}  // namespace zygote
