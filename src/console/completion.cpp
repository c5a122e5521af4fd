#include "console/completion.hpp"

#include <algorithm>

#include "core/paths.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

constexpr std::size_t kMaxFilesOffered = 1000;

bool beginsLike(std::string_view choice, std::string_view typed) {
  return lowercase(choice).starts_with(lowercase(typed));
}

bool isQuote(char character) {
  return character == '"' || character == '\'';
}

void offer(Completion& completion, std::string_view typed, const Words& choices) {
  completion.typed = typed.size();
  for (const std::string& choice : choices) {
    if (beginsLike(choice, typed)) completion.choices.push_back(choice);
  }
}

/// Spelled from the folder as it was typed. A hidden file is offered only once its dot has been.
Words filesBeginning(std::string_view typed) {
  const std::string folder(typed.substr(0, typed.find_last_of(std::string{'/', Path::preferred_separator}) + 1));
  const std::string_view stem = typed.substr(folder.size());
  Words files;
  std::error_code unlisted;
  for (std::filesystem::directory_iterator entry(folder.empty() ? Path(".") : expandHome(folder), unlisted), end;
       entry != end && files.size() < kMaxFilesOffered; entry.increment(unlisted)) {
    const std::string name = entry->path().filename().string();
    if (!beginsLike(name, stem) || (name.starts_with('.') && stem.empty())) continue;
    files.push_back(folder + name + (entry->is_directory(unlisted) ? "/" : ""));
  }
  return files;
}

Completion completeRestOfLine(const Command& command, std::string_view typed) {
  Completion completion;
  if (!typed.empty() && isQuote(typed.front())) {
    completion.ending.insert(0, 1, typed.front());
    typed.remove_prefix(1);
  }
  if (command.completions) offer(completion, typed, command.completions({}));
  // With nothing typed, the working directory would only bury the names.
  if (command.usage.ends_with("FILE") && !(typed.empty() && command.completions))
    offer(completion, typed, filesBeginning(typed));
  return completion;
}

Completion completeLine(const Console& console, std::string_view line, int depth);

/// `text` is all that follows the command's name.
Completion completeArgument(const Console& console, const Command& command, std::string_view text, int depth) {
  constexpr int kMaxNesting = 4;
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  if (command.takesRestOfLine()) return completeRestOfLine(command, text);

  const std::string_view typed = text.substr(text.find_last_of(" \t") + 1);
  Words earlier;
  for (const std::string_view word : splitWords(text.substr(0, text.size() - typed.size())))
    earlier.push_back(lowercase(word));
  Completion completion;
  if (command.usage.ends_with("[COMMAND...]") && !earlier.empty() && depth < kMaxNesting) {
    std::string_view commands = text.substr(text.find_first_of(" \t"));
    commands.remove_prefix(std::min(commands.find_first_not_of(" \t"), commands.size()));
    const bool quoted = !commands.empty() && isQuote(commands.front());
    completion = completeLine(console, commands.substr(quoted ? 1 : 0), depth + 1);
    if (quoted || (!completion.choices.empty() && completion.typed != typed.size())) return completion;
  }
  if (command.completions) offer(completion, typed, command.completions(earlier));
  return completion;
}

Completion completeLine(const Console& console, std::string_view line, int depth) {
  Statement last = firstStatement(line, console.commands());
  while (!last.rest.empty()) last = firstStatement(last.rest, console.commands());
  Completion completion;
  if (!last.comment.empty()) return completion;
  if (last.name.empty() || last.closed) {
    offer(completion, "", console.names());
    return completion;
  }
  const std::string_view after =
      line.substr(static_cast<std::size_t>(last.name.data() - line.data()) + last.name.size());
  if (after.empty()) {
    offer(completion, last.name, console.names());
  } else if (last.command) {
    completion = completeArgument(console, *last.command, after, depth);
    if (completion.usage.empty()) completion.usage = last.command->synopsis();
  }
  return completion;
}

Words inRows(const Words& choices, std::size_t rows) {
  constexpr std::size_t kGap = 2;
  std::vector<std::u32string> lines(rows);
  std::size_t left = 0;
  std::size_t right = 0;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (index > 0 && index % rows == 0) left = right + kGap;
    std::u32string& line = lines[index % rows];
    line.resize(left, U' ');
    line += decodeUtf8(choices[index]);
    right = std::max(right, line.size());
  }
  Words result;
  for (const std::u32string& line : lines) result.push_back(encodeUtf8(line));
  return result;
}

}  // namespace

Words inColumns(const Words& choices, std::size_t width) {
  Words letters;
  Words names;
  for (const std::string& choice : choices) (choice.size() == 1 ? letters : names).push_back(choice);
  const auto fits = [width](const std::string& line) { return decodeUtf8(line).size() <= width; };
  Words lines;
  for (std::size_t rows = 1; rows <= names.size(); ++rows) {
    lines = inRows(names, rows);
    if (std::ranges::all_of(lines, fits)) break;
  }
  if (!letters.empty()) lines.insert(lines.begin(), join(letters, " "));
  return lines;
}

Completion completionOf(const Console& console, std::string_view line) {
  Completion completion = completeLine(console, line, 0);
  Words& choices = completion.choices;
  std::ranges::sort(choices);
  choices.erase(std::unique(choices.begin(), choices.end()), choices.end());
  return completion;
}

}  // namespace zygote
