#include "session/settings_file.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/file.hpp"
#include "core/os.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

std::string textOf(const Path& file) {
  if (isThere(file)) return readText(file, kMebibyte);
  return "# Zygote settings, format 1. Each line is a console command.\n";
}

std::string settingOf(const Command& command, const std::string& line) {
  return command.settingOf ? command.settingOf(Arguments(Console::argumentsOf(command, line))) : "";
}

}  // namespace

SettingsFile::SettingsFile(const Console& console, Path file, Warn warn)
    : console_(console), file_(std::move(file)), warn_(std::move(warn)) {
  os::removeStaleTemporaries(file_.parent_path());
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
  try {
    makeFolder(file_.parent_path());
    const os::FileLock lock(file_.parent_path(), os::FileLock::Wait::Yes);
    const std::string old = textOf(file_);
    Words lines;
    for (const std::string_view line : splitLines(old)) lines.emplace_back(line);
    for (const auto& [name, saved] : unchanged_) rewrite(lines, *console_.find(name), before.at(name), saved);
    writeAtomically(file_, join(lines, "\n") + "\n");
    failing_ = false;
  } catch (const Error& error) {
    unchanged_ = before;
    if (!std::exchange(failing_, true)) warn_(fmt::format("the settings were not saved: {}", error.what()));
  }
}

void SettingsFile::rewrite(Words& lines, const Command& command, const Words& before, const Words& now) const {
  std::map<std::string, std::string> changes;  // Each setting's new line, if it has one.
  for (const std::string& line : before) {
    if (std::ranges::count(now, line) == 0) changes[settingOf(command, line)];
  }
  for (const std::string& line : now) {
    if (std::ranges::count(before, line) == 0) changes[settingOf(command, line)] = line;
  }
  std::erase_if(lines, [&](const std::string& line) {
    const auto change = console_.find(line) == &command ? changes.find(settingOf(command, line)) : changes.end();
    if (change == changes.end()) return false;
    // Its comment goes with it.
    const std::string_view value = Console::argumentsOf(command, line);
    const std::size_t comment =
        line.find('#', value.empty() ? 0 : static_cast<std::size_t>(value.data() + value.size() - line.data()));
    if (comment != std::string::npos) change->second += (change->second.empty() ? "" : " ") + line.substr(comment);
    return true;
  });
  for (const auto& [setting, line] : changes) {
    const auto firstSetting =
        std::ranges::find_if(lines, [&](const std::string& other) { return console_.find(other); });
    if (!line.empty()) lines.insert(command.savedFirst ? firstSetting : lines.end(), line);
  }
}

}  // namespace zygote
