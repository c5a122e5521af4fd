#include "session/runtime.hpp"

#include <fmt/format.h>

#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/file.hpp"
#include "core/line_reader.hpp"
#include "core/text.hpp"
#include "session/session_commands.hpp"
#include "session/start_json.hpp"

namespace zygote {
namespace {

using Json = nlohmann::ordered_json;

Json triple(Vec3 vector) {
  return Json::array({vector.x, vector.y, vector.z});
}

}  // namespace

Runtime::Runtime(Catalogue catalogue, Console::Print print, const Warn& warn)
    : session(std::move(catalogue)), console(std::move(print)), presetGame_(session.info().name) {
  session.observe(*this);
  applyPreset(settings.render, settings.quality, session.info());
  declareSettings(console, settings, [this] { applyPreset(settings.render, settings.quality, session.info()); });
  declareSessionCommands(
      console, session, [this](std::int64_t ticks, bool untilEnd) { wait(ticks, untilEnd); }, warn);
  declareQuestions();
  console.declare(
      {"quit", "", "go to the credits, or end a script", [this](const Arguments& /*none*/) { quitting = true; }});
  console.declare(
      {"exec", "FILE", "run a file of commands", [this](const Arguments& given) { runFile(given.text()); }});
  console.declare({"mayarimodel", "FILE", "in Mayari, swap in any rigged COLLADA or glTF model",
                   [this](const Arguments& given) { session.game().swapModel(given.text()); }});
  console.declare({"screenshot", "FILE", "save the picture as a PNG", [this](const Arguments& given) {
                     if (!hooks.screenshot) throw Error("there is no window to take a picture of");
                     hooks.screenshot(given.text());
                   }});
}

void Runtime::runFile(const Path& file) {
  if (scriptDepth_ == kMaxScriptDepth)
    throw Error(file, fmt::format("scripts are nested over {} deep", kMaxScriptDepth));
  const std::string text = readText(file);
  int number = 0;
  for (const std::string_view line : splitLines(text)) {
    if (!quitting) runLine(file, ++number, line);
  }
}

void Runtime::runStandardInput() {
  const Path source = "standard input";
  LineReader reader(source, Console::kMaxLineLength);
  while (!quitting && !reader.ended()) {
    if (const std::optional<std::string> line = reader.poll()) runLine(source, reader.lineNumber(), *line);
    keepAlive();
  }
}

void Runtime::keepAlive() const {
  if (hooks.keepAlive) hooks.keepAlive();
}

void Runtime::declareQuestions() {
  console.declare(
      {"status", "", "print the game's state as JSON", [this](const Arguments& /*none*/) { console.print(status()); }});
  console.declare({"levels", "", "list this game's levels", [this](const Arguments& /*none*/) {
                     for (const LevelInfo& level : session.game().levels()) console.print(level.name);
                   }});
  console.declare({"probe", "COLUMN ROW", "print one pixel of the maps as JSON", [this](const Arguments& given) {
                     // The game refuses a pixel outside its maps, with their size.
                     using Limits = std::numeric_limits<int>;
                     const auto column = static_cast<int>(given.integer(0, Limits::min(), Limits::max()));
                     const auto row = static_cast<int>(given.integer(1, Limits::min(), Limits::max()));
                     Json answer;
                     session.game().probe(column, row, answer);
                     console.print(jsonText(answer));
                   }});
}

void Runtime::runLine(const Path& source, int number, std::string_view line) {
  ++scriptDepth_;
  try {
    console.execute(line);
  } catch (const Error& error) {
    --scriptDepth_;
    throw Error(source, number, error.what());
  }
  --scriptDepth_;
}

void Runtime::wait(std::int64_t ticks, bool untilEnd) {
  for (std::int64_t tick = 0; tick < ticks && !quitting; ++tick) {
    if (untilEnd && session.game().summary().outcome != Outcome::Playing) break;
    session.tick();
    keepAlive();
  }
}

std::string Runtime::status() const {
  const Summary summary = session.game().summary();
  const std::array states{"playing", "won", "lost"};
  Json json{{"game", session.info().name},
            {"level", summary.level.name},
            {"tick", summary.tick},
            {"state", states.at(static_cast<std::size_t>(summary.outcome))},
            {"hash", hashText(session.game())}};
  json["player"] = {{"position", triple(summary.player.position)},
                    {"velocity", triple(summary.velocity)},
                    {"forward", triple(summary.player.forward())}};
  session.game().describe(json);
  if (hooks.describe) hooks.describe(json);
  return jsonText(json);
}

void Runtime::started(const std::string& /*command*/) {
  if (std::exchange(presetGame_, session.info().name) != session.info().name) {
    applyPreset(settings.render, settings.quality, session.info());
  }
}

}  // namespace zygote
