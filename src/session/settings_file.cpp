#include "session/settings_file.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/file.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

std::string textOf(const Path& file) {
  if (isThere(file)) return readText(file, kMebibyte);
  return "# Zygote settings, format 1. Each line is a console command.\n";
}

}  // namespace

SettingsFile::SettingsFile(const Console& console, Path file, Warn warn)
    : console_(console), file_(std::move(file)), warn_(std::move(warn)) {
  std::string text;
  try {
    text = textOf(file_);
  } catch (const Error& error) {
    warn_(error.what());
  }
  int number = 0;
  for (const std::string_view line : splitLines(text)) {
    ++number;
    try {
      const Command* command = console_.find(line);
      if (command && !command->savedLines) throw Error(fmt::format("{} is not a setting", command->name));
      console_.execute(line);
    } catch (const Error& error) {
      warn_(located(file_, number, fmt::format("skipped: {}", error.what())));
    }
  }
  markUnchanged();
}

void SettingsFile::markUnchanged() {
  for (const auto& [name, command] : console_.commands()) {
    if (command.savedLines) unchanged_[name] = command.savedLines();
  }
}

void SettingsFile::save() {
  const std::map<std::string, Words> before = unchanged_;
  markUnchanged();
  if (before == unchanged_) return;
  const auto changed = [&](const Command* command) {
    return command && command->savedLines && before.at(command->name) != unchanged_.at(command->name);
  };
  try {
    const std::string old = textOf(file_);
    Words lines;
    for (const std::string_view line : splitLines(old)) {
      if (!changed(console_.find(line))) lines.emplace_back(line);
    }
    for (const auto& [name, saved] : unchanged_) {
      if (changed(console_.find(name))) lines.insert(lines.end(), saved.begin(), saved.end());
    }
    makeFolder(file_.parent_path());
    writeAtomically(file_, join(lines, "\n") + "\n");
    failing_ = false;
  } catch (const Error& error) {
    unchanged_ = before;
    if (!std::exchange(failing_, true)) warn_(fmt::format("the settings were not saved: {}", error.what()));
  }
}

}  // namespace zygote
