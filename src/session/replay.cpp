#include "session/replay.hpp"

#include <fmt/format.h>

#include "core/file.hpp"
#include "core/text.hpp"
#include "session/session_commands.hpp"

namespace zygote {

Replay::Replay(GameSession& session, Path file, const Warn& warn)
    : session_(session),
      file_(std::move(file)),
      text_(readText(file_)),
      lines_(splitLines(text_)),
      console_([](const std::string& /*answer*/) {}) {
  const auto wait = [this](std::int64_t ticks, bool untilEnd) {
    ticksToWait_ = ticks;
    untilEnd_ = untilEnd;
  };
  declareSessionCommands(console_, session_, wait,
                         [this, warn](const std::string& message) { warn(located(file_, 0, message)); });

  bool hasCommands = false;
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    const std::string_view line = trim(lines_[index]);
    if (line.empty() || line.starts_with('#')) continue;
    const Command* command = console_.find(line);
    if (!command || command->name == "help" || command->name == "get") {
      throw Error(file_, static_cast<int>(index + 1),
                  fmt::format("{} is not a command that a recording may hold", inQuotes(splitWords(line).front())));
    }
    hasCommands = true;
  }
  if (!hasCommands) throw Error(file_, "is empty, not a recording");
}

bool Replay::advance() {
  while (ticksToWait_ == 0 || (untilEnd_ && session_.game().summary().outcome != Outcome::Playing)) {
    ticksToWait_ = 0;
    if (linesRun_ == lines_.size()) return false;
    try {
      console_.execute(lines_[linesRun_++]);
    } catch (const Error& error) {
      throw Error(file_, static_cast<int>(linesRun_), error.what());
    }
  }
  --ticksToWait_;
  session_.tick();
  return true;
}

void Replay::finish() {
  while (advance()) {
  }
}

}  // namespace zygote
