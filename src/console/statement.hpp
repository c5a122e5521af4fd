// The console's syntax. A line is statements parted by semicolons, and may end in a comment. Where a statement ends
// depends on its command, since a FILE or JSON may hold anything.
#pragma once

#include <map>
#include <string_view>

#include "console/command.hpp"

namespace zygote {

using CommandTable = std::map<std::string, Command>;

/// Its parts are views of the line that it was read from.
struct Statement {
  std::string_view name;             ///< As it was typed. Empty if the line is blank, or only a comment.
  const Command* command = nullptr;  ///< Null if there is none of that name.
  std::string_view arguments;
  std::string_view comment;  ///< With its "#" or "//".
  std::string_view rest;     ///< The statements after it.
  bool closed = false;       ///< A semicolon ends it.
};

Statement firstStatement(std::string_view line, const CommandTable& commands);

/// Whether it holds no semicolon and no comment, which would end a statement.
bool isPlainArgument(std::string_view text);

/// Spells commands as one last argument, which Arguments::text gives back as they are.
std::string quotedCommands(const std::string& commands);

/// The commands that an alias or a key is given. An Error if they are too long, or a quote round them is not closed.
std::string commandsIn(const Arguments& given);

}  // namespace zygote
