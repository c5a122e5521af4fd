#include "session/replay.hpp"

#include <fmt/format.h>

#include "core/file.hpp"
#include "core/text.hpp"
#include "session/session_commands.hpp"

namespace zygote {

Replay::Replay(GameSession& session, const Path& file, const Warn& warn) : scripts_(console_, session) {
  declareSessionCommands(console_, session, scripts_,
                         [file, warn](const std::string& message) { warn(located(file, 0, message)); });
  std::string text = readText(file);
  bool hasCommands = false;
  int number = 1;
  for (std::size_t position = 0; position < text.size(); ++number) {
    try {
      for (const Statement& statement : console_.parseAll(takeLine(text, position))) {
        const Command* command = statement.command;
        if (!command || command->name == "help" || command->name == "get") {
          throw Error(fmt::format("{} is not a command that a recording may hold", inQuotes(statement.name)));
        }
        hasCommands = true;
      }
    } catch (const Error& error) {
      throw Error(file, number, error.what());
    }
  }
  if (!hasCommands) throw Error(file, "is empty, not a recording");
  scripts_.open(file, std::move(text));
}

bool Replay::advance() {
  ScriptRunner::Step step = scripts_.step();
  while (step == ScriptRunner::Step::RanLine) step = scripts_.step();
  return step == ScriptRunner::Step::Ticked;
}

}  // namespace zygote
