#include "game/obstacles/rules/statement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace zygote::obstacles {
namespace {

float numberFrom(std::string_view word, std::string_view what, Statement::Range range) {
  const std::optional<double> number = parseNumber(word);
  if (!number || *number < range.low || *number > range.high) {
    throw Error(fmt::format("{} must be a number from {} to {}, not {}", what, range.low, range.high, inQuotes(word)));
  }
  return static_cast<float>(*number);
}

std::size_t choiceFrom(std::string_view word, std::string_view what, const std::vector<std::string>& names) {
  const auto found = std::ranges::find(names, lowercase(word));
  if (found == names.end()) {
    throw Error(fmt::format("{} must be one of {}, not {}", what, join(names, ", "), inQuotes(word)));
  }
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace

Statement::Statement(std::string_view line) : words_(splitWords(line)) {
  keyword_ = lowercase(next("keyword"));
}

std::string Statement::text(std::string_view what) {
  std::string text(next(what));
  while (!words_.empty()) text.append(" ").append(next(what));
  return text;
}

float Statement::number(std::string_view what, Range range) {
  return numberFrom(next(what), fmt::format("the {}", what), range);
}

std::size_t Statement::choice(std::string_view what, const std::vector<std::string>& names) {
  return choiceFrom(next(what), fmt::format("the {}", what), names);
}

float Statement::option(const std::string& name, Range range, float fallback) {
  const std::optional<std::string_view> value = take(name);
  return value ? numberFrom(*value, name, range) : fallback;
}

int Statement::wholeOption(const std::string& name, int max, int fallback) {
  const float number = option(name, {1, static_cast<float>(max)}, static_cast<float>(fallback));
  if (number != std::floor(number)) throw Error(fmt::format("{} must be a whole number, not {}", name, number));
  return static_cast<int>(number);
}

std::size_t Statement::choiceOption(const std::string& name, const std::vector<std::string>& names,
                                    std::size_t fallback) {
  const std::optional<std::string_view> value = take(name);
  return value ? choiceFrom(*value, name, names) : fallback;
}

void Statement::finish() const {
  if (words_.empty()) return;
  const std::string_view word = words_.front();
  const std::string name = lowercase(word.substr(0, word.find('=')));
  if (word.find('=') != std::string_view::npos && std::ranges::count(known_, name) > 0) {
    throw Error(fmt::format("{} is given twice", name));
  }
  throw Error(fmt::format("{} does not take {}{}", keyword_, inQuotes(word),
                          known_.empty() ? "" : "; its options, each as NAME=VALUE, are " + join(known_, ", ")));
}

std::string_view Statement::next(std::string_view what) {
  if (words_.empty()) throw Error(fmt::format("{} needs its {}", keyword_, what));
  const std::string_view word = words_.front();
  words_.erase(words_.begin());
  return word;
}

std::optional<std::string_view> Statement::take(const std::string& name) {
  known_.push_back(name);
  const std::string prefix = name + "=";
  if (std::ranges::any_of(
          words_, [&](std::string_view word) { return lowercase(word) == name || lowercase(word) == prefix; })) {
    throw Error(fmt::format("write {}VALUE, with no spaces round the =", prefix));
  }
  const auto found =
      std::ranges::find_if(words_, [&](std::string_view word) { return lowercase(word).starts_with(prefix); });
  if (found == words_.end()) return std::nullopt;
  const std::string_view value = found->substr(prefix.size());
  words_.erase(found);
  return value;
}

}  // namespace zygote::obstacles
