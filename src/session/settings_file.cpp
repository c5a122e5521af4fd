#include "session/settings_file.hpp"

#include <fmt/format.h>

#include <algorithm>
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

std::string settingOf(const Command& command, const Statement& statement) {
  return command.settingOf ? command.settingOf(Arguments(statement.arguments)) : "";
}

/// The file's lines, with those of several statements taken apart, so that one can be rewritten and the others stay.
Words oneStatementALine(const Console& console, std::string_view text) {
  Words lines;
  for (std::string_view line : splitLines(text)) {
    for (Statement first = firstStatement(line, console.commands()); first.command && !first.rest.empty();
         first = firstStatement(line, console.commands())) {
      lines.emplace_back(trim(fmt::format("{} {}", first.name, first.arguments)));
      line = first.rest;
    }
    lines.emplace_back(line);
  }
  return lines;
}

}  // namespace

SettingsFile::SettingsFile(const Console& console, Path file, Warn warn)
    : console_(console), file_(std::move(file)), warn_(std::move(warn)) {
  removeStaleTemporaries(file_.parent_path());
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
      for (Statement next = console_.parse(line); !next.name.empty(); next = console_.parse(next.rest)) {
        const Command* command = next.command;
        if (command && !command->savedLines) throw Error(fmt::format("{} is not a setting", command->name));
        console_.run(next);
      }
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
    Words lines = oneStatementALine(console_, textOf(file_));
    for (const auto& [name, saved] : unchanged_) rewrite(lines, *console_.find(name), before.at(name), saved);
    writeAtomically(file_, join(lines, "\n") + "\n");
    failing_ = false;
  } catch (const Error& error) {
    unchanged_ = before;
    if (!std::exchange(failing_, true)) warn_(fmt::format("the settings were not saved: {}", error.what()));
  }
}

void SettingsFile::rewrite(Words& lines, const Command& command, const Words& before, const Words& now) const {
  const auto parse = [this](const std::string& line) { return firstStatement(line, console_.commands()); };
  // Each setting that has changed, with its new line if it has one. They keep their order, as one may undo another.
  using Change = std::pair<std::string, std::string>;
  std::vector<Change> changes;
  const auto changeOf = [&](const std::string& line) {
    return std::ranges::find(changes, settingOf(command, parse(line)), &Change::first);
  };
  for (const std::string& line : now) {
    if (std::ranges::count(before, line) == 0) changes.emplace_back(settingOf(command, parse(line)), line);
  }
  for (const std::string& line : before) {
    if (std::ranges::count(now, line) == 0 && changeOf(line) == changes.end())
      changes.emplace_back(settingOf(command, parse(line)), "");
  }
  std::erase_if(lines, [&](const std::string& line) {
    const Statement statement = parse(line);
    const auto change = statement.command == &command ? changeOf(line) : changes.end();
    if (change == changes.end()) return false;
    // Its comment goes with it.
    if (!statement.comment.empty()) change->second.append(change->second.empty() ? "" : " ").append(statement.comment);
    return true;
  });
  for (const auto& [setting, line] : changes) {
    const auto firstSetting =
        std::ranges::find_if(lines, [&](const std::string& other) { return parse(other).command; });
    if (!line.empty()) lines.insert(command.savedFirst ? firstSetting : lines.end(), line);
  }
}

}  // namespace zygote
