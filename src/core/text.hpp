// Words and numbers in UTF-8 text. Nothing here depends on the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace zygote {

std::string_view trim(std::string_view text);
/// A line up to the "#" that starts its comment.
std::string_view withoutComment(std::string_view line);
/// The same for a line that ends in a name or in prose, where "Level #2" and "C#" hold no comment.
std::string_view withoutCommentAfterText(std::string_view line);
/// ASCII letters only.
std::string lowercase(std::string_view text);
/// The same for any two spellings of a name that differ only in case, or in how accents are stored, as a Mac's do.
std::string foldName(const std::string& name);
/// The runs between spaces and tabs.
std::vector<std::string_view> splitWords(std::string_view text);
/// The line that starts at `position`, which is moved on to the next.
std::string_view takeLine(std::string_view text, std::size_t& position);
/// Line N of the text is element N - 1. A last newline opens no further line.
std::vector<std::string_view> splitLines(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// The whole word as a finite number, with a decimal point or a decimal comma. `nan` and `inf` are no numbers.
std::optional<double> parseNumber(std::string_view word);
std::optional<std::int64_t> parseInteger(std::string_view word);
std::optional<std::uint64_t> parseUnsigned(std::string_view word);

/// The user's text in quotes for a message: cut if long, with control characters made visible.
std::string inQuotes(std::string_view text);

/// "; did you mean 'NAME'?" for the name that `word` max likely mistypes, or nothing if none is near.
std::string didYouMean(std::string_view word, const std::vector<std::string>& names);

/// A byte that is not UTF-8 becomes U+FFFD.
std::u32string decodeUtf8(std::string_view text);
std::string encodeUtf8(std::u32string_view text);
/// Any bytes, such as a path in Latin-1, as UTF-8 and back: each stray byte becomes a character of private use.
std::string escapeStrayBytes(std::string_view bytes);
std::string unescapeStrayBytes(std::string_view text);

/// Sorts "FILE:LINE: cause" messages by their lines, and drops repeats.
void sortByLine(std::vector<std::string>& messages);

/// "M:SS.t"
std::string clockText(double seconds);
/// "12,345", of a number that is not negative.
std::string groupedText(std::int64_t number);

}  // namespace zygote
