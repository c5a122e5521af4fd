#include "session/script_runner.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace zygote {

void ScriptRunner::open(const Path& file, std::string text) {
  if (scripts_.size() == kMaxDepth) throw Error(file, fmt::format("scripts are nested over {} deep", kMaxDepth));
  scripts_.push_back({file, std::move(text)});
}

void ScriptRunner::openStandardInput() {
  const Path name = "standard input";
  scripts_.push_back({name, "", LineReader(name, Console::kMaxLineLength)});
}

void ScriptRunner::wait(std::int64_t ticks, bool untilEnd) {
  ticksToWait_ = ticks;
  untilEnd_ = untilEnd;
}

ScriptRunner::Step ScriptRunner::step() {
  if (ticksToWait_ > 0 && untilEnd_ && session_.game().summary().outcome != Outcome::Playing) ticksToWait_ = 0;
  if (ticksToWait_ > 0) {
    --ticksToWait_;
    session_.tick();
    return Step::Ticked;
  }
  while (!scripts_.empty()) {
    Script& script = scripts_.back();
    if (script.input ? !script.input->ended() : script.position < script.text.size()) return runNextLine(script);
    scripts_.pop_back();
  }
  return Step::Finished;
}

void ScriptRunner::finish() {
  while (step() != Step::Finished) {
  }
}

void ScriptRunner::cancel() {
  scripts_.clear();
  ticksToWait_ = 0;
}

ScriptRunner::Step ScriptRunner::runNextLine(Script& script) {
  const std::optional<std::string> line =
      script.input ? script.input->poll() : std::string(takeLine(script.text, script.position));
  if (!line) return Step::AwaitsInput;
  ++script.line;
  try {
    console_.execute(*line);
  } catch (const Error& error) {
    std::string places;
    for (const Script& outer : scripts_) places += located(outer.file, outer.line, &outer == &script ? "" : "exec: ");
    cancel();
    throw Error(places + error.what());
  }
  return Step::RanLine;
}

}  // namespace zygote
