#include "session/script_runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/text.hpp"

namespace zygote {
namespace {

/// So that aliases which multiply one another can't hold up the window.
constexpr int kMaxStatementsAtOnce = 1000;

}  // namespace

void ScriptRunner::open(const Path& file, std::string text) {
  const auto depth = std::ranges::count_if(task_.scripts, [](const Script& outer) { return !outer.file.empty(); });
  if (std::cmp_equal(depth, kMaxDepth)) throw Error(file, fmt::format("scripts are nested over {} deep", kMaxDepth));
  task_.scripts.push_back({.file = file, .text = std::move(text)});
}

void ScriptRunner::openStandardInput() {
  const Path name = "standard input";
  task_.scripts.push_back({.file = name, .input = LineReader(name, Console::kMaxLineLength)});
}

void ScriptRunner::openAlias(const std::string& name, const std::string& commands) {
  const auto depth = std::ranges::count_if(task_.scripts, [](const Script& outer) { return !outer.alias.empty(); });
  if (std::cmp_equal(depth, kMaxDepth)) throw Error(fmt::format("aliases are nested over {} deep", kMaxDepth));
  task_.scripts.push_back({.alias = name, .rest = commands});
}

void ScriptRunner::wait(std::int64_t ticks, bool untilEnd) {
  task_.ticksToWait = ticks;
  task_.untilEnd = untilEnd;
}

ScriptRunner::Step ScriptRunner::step() {
  if (!isWaiting()) return hasStatement() ? runStatement() : Step::Finished;
  --task_.ticksToWait;
  session_.tick();
  return Step::Ticked;
}

void ScriptRunner::finish() {
  while (step() != Step::Finished) {
  }
}

void ScriptRunner::startLine(const std::string& line) {
  task_.scripts.push_back({.rest = line});
  for (int count = 0; count < kMaxStatementsAtOnce; ++count) {
    if (isWaiting() || !hasStatement() || !task_.scripts.back().file.empty()) return;
    runStatement();
  }
}

void ScriptRunner::startInBackground(const std::string& line) {
  Task task;
  task.scripts.push_back({.rest = line});
  resume(task);
  if (task.scripts.empty()) return;
  if (background_.size() == kMaxInBackground) {
    throw Error(fmt::format("the commands of {} key presses are already waiting", kMaxInBackground));
  }
  background_.push_back(std::move(task));
}

void ScriptRunner::tickBackground() {
  std::erase_if(background_, [](const Task& task) { return task.scripts.empty(); });
  for (Task& task : background_) task.ticksToWait = std::max<std::int64_t>(task.ticksToWait - 1, 0);
  for (Task& task : background_) resume(task);
}

void ScriptRunner::resume(Task& task) {
  std::swap(task, task_);
  try {
    for (int count = 0; count < kMaxStatementsAtOnce && !isWaiting() && hasStatement(); ++count) runStatement();
  } catch (const Error&) {
    std::swap(task, task_);
    throw;
  }
  std::swap(task, task_);
}

bool ScriptRunner::isWaiting() {
  if (task_.ticksToWait > 0 && task_.untilEnd && session_.game().summary().outcome != Outcome::Playing)
    task_.ticksToWait = 0;
  return task_.ticksToWait > 0;
}

bool ScriptRunner::hasStatement() {
  while (!task_.scripts.empty() && task_.scripts.back().ended()) task_.scripts.pop_back();
  return !task_.scripts.empty();
}

ScriptRunner::Step ScriptRunner::runStatement() {
  Script& script = task_.scripts.back();
  // A copy, since the command may close its own script.
  std::optional<std::string> line = std::exchange(script.rest, {});
  if (line->empty()) {
    line = script.input ? script.input->poll() : std::string(takeLine(script.text, script.position));
    if (!line) return Step::AwaitsInput;
    ++script.line;
  }
  Statement statement;
  try {
    statement = console_.parse(*line);
    script.rest = statement.rest;
    console_.run(statement);
  } catch (const Error& error) {
    const std::string place = placeOfFailure(statement.name);
    cancel();
    throw Error(place + error.what());
  }
  return Step::RanLine;
}

std::string ScriptRunner::placeOfFailure(std::string_view command) const {
  std::string place;
  std::set<std::string> named{lowercase(command)};  // An alias that calls itself is named once.
  for (const Script& script : task_.scripts) {
    if (!script.alias.empty() && named.insert(script.alias).second) place += script.alias + ": ";
    if (!script.file.empty()) place += (place.empty() ? "" : "exec: ") + located(script.file, script.line, "");
  }
  return place;
}

}  // namespace zygote
