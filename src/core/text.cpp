#include "core/text.hpp"

#include <fmt/format.h>
#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <tuple>
#include <utility>

namespace zygote {
namespace {

constexpr std::string_view kBlanks = " \t\r\n\f\v";
constexpr char32_t kFirstEscape = 0x10fe00;

template <typename Number>
std::optional<Number> parseWhole(std::string_view word) {
  if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
  Number number{};
  const auto [end, problem] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (problem != std::errc() || end != word.data() + word.size()) return std::nullopt;
  return number;
}

/// The fewest insertions, deletions, replacements and swaps of neighbours that turn one word into the other.
std::size_t editDistance(std::string_view from, std::string_view to) {
  std::vector cost(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
  for (std::size_t i = 0; i <= from.size(); ++i) {
    for (std::size_t j = 0; j <= to.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      const std::size_t replace = cost[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, replace});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost.back().back();
}

}  // namespace

std::string_view trim(std::string_view text) {
  const std::size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string_view withoutComment(std::string_view line) {
  return trim(line.substr(0, line.find('#')));
}

std::string_view withoutCommentAfterText(std::string_view line) {
  line = trim(line);
  for (std::size_t at = line.find('#'); at != std::string_view::npos; at = line.find('#', at + 1)) {
    const bool startsWord = at == 0 || kBlanks.find(line[at - 1]) != std::string_view::npos;
    if (at == 0 || (startsWord && !parseInteger(line.substr(at + 1, 1)))) return trim(line.substr(0, at));
  }
  return line;
}

std::string foldName(const std::string& name) {
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> folded(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), std::free);
  return folded ? reinterpret_cast<const char*>(folded.get()) : name;
}

std::string lowercase(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

std::vector<std::string_view> splitWords(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(kBlanks)));
  }
  return words;
}

std::string_view takeLine(std::string_view text, std::size_t& position) {
  const std::string_view line = text.substr(position, text.find('\n', position) - position);
  position += line.size() + 1;
  return line;
}

std::vector<std::string_view> splitLines(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t position = 0; position < text.size();) lines.push_back(takeLine(text, position));
  return lines;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string result;
  for (const std::string& part : parts) {
    if (&part != parts.data()) result += separator;
    result += part;
  }
  return result;
}

std::optional<double> parseNumber(std::string_view word) {
  std::string pointed(word);
  std::ranges::replace(pointed, ',', '.');
  const std::optional<double> number = parseWhole<double>(pointed);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::int64_t> parseInteger(std::string_view word) {
  return parseWhole<std::int64_t>(word);
}

std::optional<std::uint64_t> parseUnsigned(std::string_view word) {
  return parseWhole<std::uint64_t>(word);
}

std::string inQuotes(std::string_view text) {
  constexpr std::size_t kMaxLength = 60;
  std::u32string characters = decodeUtf8(text.substr(0, kMaxLength * 4 + 1));
  if (characters.size() > kMaxLength) characters.replace(kMaxLength, std::u32string::npos, U"...");
  for (char32_t& character : characters) {
    if (character < U' ' || character == 0x7f) character = U'?';
  }
  return fmt::format("'{}'", encodeUtf8(characters));
}

std::string didYouMean(std::string_view word, const std::vector<std::string>& names) {
  constexpr std::size_t kMaxCompared = 40;
  const std::string typed = lowercase(word.substr(0, kMaxCompared));
  const std::string* nearest = nullptr;
  std::size_t min = typed.size() / 3 + 2;
  for (const std::string& name : names) {
    const std::size_t distance = editDistance(typed, lowercase(name));
    if (distance < min) {
      min = distance;
      nearest = &name;
    }
  }
  return nearest ? fmt::format("; did you mean '{}'?", *nearest) : "";
}

std::u32string decodeUtf8(std::string_view text) {
  return utf8::utf8to32(utf8::replace_invalid(std::string(text)));
}

std::string encodeUtf8(std::u32string_view text) {
  return utf8::utf32to8(std::u32string(text));
}

std::string escapeStrayBytes(std::string_view bytes) {
  std::string text;
  for (auto next = bytes.begin(); next != bytes.end();) {
    const auto stray = utf8::find_invalid(next, bytes.end());
    text.append(std::exchange(next, stray), stray);
    if (next != bytes.end()) text += encodeUtf8(std::u32string(1, kFirstEscape + static_cast<std::uint8_t>(*next++)));
  }
  return text;
}

std::string unescapeStrayBytes(std::string_view text) {
  std::string bytes;
  for (const char32_t character : decodeUtf8(text)) {
    bytes += character >> 8U == kFirstEscape >> 8U ? std::string(1, static_cast<char>(character))
                                                   : encodeUtf8({&character, 1});
  }
  return bytes;
}

void sortByLine(std::vector<std::string>& messages) {
  std::ranges::sort(messages, {}, [](const std::string& message) {
    const std::string_view place = std::string_view(message).substr(0, message.find(": "));
    const std::size_t colon = std::min(place.rfind(':'), place.size());
    return std::tuple(place.substr(0, colon), parseInteger(place.substr(std::min(colon + 1, place.size()))),
                      std::string_view(message));
  });
  messages.erase(std::unique(messages.begin(), messages.end()), messages.end());
}

std::string clockText(double seconds) {
  const auto tenths = static_cast<long>(std::max(seconds, 0.0) * 10);
  return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

std::string groupedText(std::int64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t digits = text.size(); digits > 3; digits -= 3) text.insert(digits - 3, ",");
  return text;
}

}  // namespace zygote
