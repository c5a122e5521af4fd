#include "console/statement.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/file.hpp"
#include "core/paths.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::string_view kWordEnds = " \t;";
/// So that every key and every alias together fit the settings file.
constexpr std::size_t kMaxCommandsLength = 2000;

bool startsComment(std::string_view text) {
  return text.starts_with('#') || text.starts_with("//");
}

bool startsQuote(std::string_view text) {
  return text.starts_with('"') || text.starts_with('\'');
}

/// Just past the quote that closes the one at `open`. It is the first that ends a word, so that JSON can be quoted.
std::size_t endOfQuote(std::string_view text, std::size_t open) {
  for (std::size_t at = text.find(text[open], open + 1); at != kNowhere; at = text.find(text[open], at + 1)) {
    if (at + 1 == text.size() || kWordEnds.find(text[at + 1]) != kNowhere) return at + 1;
  }
  return kNowhere;
}

/// Where the first semicolon or comment is, outside quotes, or else the end.
std::size_t endOfWords(std::string_view text, std::size_t from = 0) {
  for (std::size_t at = from; at < text.size();) {
    at = std::min(text.find_first_not_of(" \t", at), text.size());
    const std::string_view word = text.substr(at);
    if (word.starts_with(';') || startsComment(word)) return at;
    const std::size_t closed = startsQuote(word) ? endOfQuote(text, at) : kNowhere;
    at = closed != kNowhere ? closed : text.find_first_of(kWordEnds, at);
  }
  return text.size();
}

std::size_t endOfFile(const Command& command, std::string_view text) {
  if (const std::size_t close = startsQuote(text) ? text.find(text.front(), 1) : kNowhere; close != kNowhere) {
    const std::string_view after = trim(text.substr(close + 1));
    return after.starts_with(';') || startsComment(after) ? close + 1 : text.size();
  }
  const std::size_t end = command.isName ? endOfWords(text) : text.size();
  const bool endsEarly = end < text.size() && command.isName(std::string(trim(text.substr(0, end)))) &&
                         !command.isName(std::string(text)) && !isThere(expandHome(text));
  return endsEarly ? end : text.size();
}

/// "#", ";" and "'" are also the names of keys.
bool startsWithSymbolArgument(const Command& command, std::string_view text) {
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  return (word == "#" || word == ";" || word == "'") && command.completions &&
         std::ranges::count(command.completions({}), word) > 0;
}

std::size_t endOfArguments(const Command* command, std::string_view text) {
  if (command && command->takesRestOfLine()) return endOfFile(*command, text);
  return endOfWords(text, command && startsWithSymbolArgument(*command, text) ? 1 : 0);
}

}  // namespace

Statement firstStatement(std::string_view line, const CommandTable& commands) {
  line = trim(line);
  line.remove_prefix(std::min(line.find_first_not_of(kWordEnds), line.size()));
  if (line.empty() || startsComment(line)) return {.comment = line};

  Statement statement{.name = line.substr(0, line.find_first_of(kWordEnds))};
  const auto found = commands.find(lowercase(statement.name));
  if (found != commands.end()) statement.command = &found->second;
  std::string_view after = line.substr(statement.name.size());
  if (!after.starts_with(';')) {
    after = trim(after);
    const std::size_t end = endOfArguments(statement.command, after);
    statement.arguments = trim(after.substr(0, end));
    after = trim(after.substr(end));
  }
  statement.closed = after.starts_with(';');
  if (statement.closed) after = trim(after.substr(1));
  (startsComment(after) ? statement.comment : statement.rest) = after;
  return statement;
}

bool isPlainArgument(std::string_view text) {
  return endOfWords(text) == text.size();
}

std::string quotedCommands(const std::string& commands) {
  for (const char quote : {'"', '\''}) {
    std::string text = quote + commands + quote;
    if (endOfQuote(text, 0) == text.size()) return text;
  }
  return commands;  // With quoted words of both kinds in them, they can only have been typed bare.
}

std::string commandsIn(const Arguments& given) {
  if (startsQuote(given.raw()) && endOfQuote(given.raw(), 0) != given.raw().size()) {
    throw Error("the commands must be within one pair of quotes; inside them, use the other kind");
  }
  if (given.text().size() > kMaxCommandsLength) {
    throw Error(fmt::format("the commands are longer than {} bytes; put them in a file, for exec", kMaxCommandsLength));
  }
  return std::string(trim(given.text()));
}

}  // namespace zygote
