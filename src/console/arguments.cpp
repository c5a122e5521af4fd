#include "console/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/error.hpp"
#include "core/paths.hpp"
#include "core/text.hpp"

namespace zygote {

Arguments::Arguments(std::string_view text) : text_(trim(text)), words_(splitWords(text)) {}

Arguments Arguments::from(std::size_t first) const {
  return Arguments(first < size() ? text_.substr(static_cast<std::size_t>(words_[first].data() - text_.data())) : "");
}

std::string Arguments::word(std::size_t index) const {
  return lowercase(words_.at(index));
}

std::string Arguments::text() const {
  const bool quoted =
      text_.size() >= 2 && (text_.front() == '"' || text_.front() == '\'') && text_.back() == text_.front();
  return std::string(quoted ? text_.substr(1, text_.size() - 2) : text_);
}

std::string Arguments::file() const {
  return expandHome(text()).string();
}

double Arguments::number(std::size_t index, double min, double max) const {
  const std::optional<double> value = parseNumber(words_.at(index));
  if (!value || *value < min || *value > max) {
    throw Error(fmt::format("{} is not a number from {:.7g} to {:.7g}", inQuotes(words_[index]), min, max));
  }
  return *value;
}

std::int64_t Arguments::integer(std::size_t index, std::int64_t min, std::int64_t max) const {
  const std::optional<std::int64_t> value = parseInteger(words_.at(index));
  if (!value || *value < min || *value > max) {
    throw Error(fmt::format("{} is not a whole number from {} to {}", inQuotes(words_[index]), min, max));
  }
  return *value;
}

std::uint64_t Arguments::unsignedInteger(std::size_t index) const {
  if (const std::optional<std::uint64_t> value = parseUnsigned(words_.at(index))) return *value;
  throw Error(fmt::format("{} is not a whole number from 0 to {}", inQuotes(words_[index]),
                          std::numeric_limits<std::uint64_t>::max()));
}

Vec3 Arguments::vector(std::size_t first) const {
  constexpr double kMaxCoordinate = 1e6;
  return {number(first, -kMaxCoordinate, kMaxCoordinate), number(first + 1, -kMaxCoordinate, kMaxCoordinate),
          number(first + 2, -kMaxCoordinate, kMaxCoordinate)};
}

bool Arguments::onOrOff(std::size_t index) const {
  const std::string value = word(index);
  if (value == "on" || value == "1" || value == "true") return true;
  if (value == "off" || value == "0" || value == "false") return false;
  throw Error(fmt::format("{} is not on or off", inQuotes(words_[index])));
}

std::size_t Arguments::choice(std::size_t index, const std::vector<std::string>& names) const {
  const auto found = std::ranges::find(names, word(index));
  if (found == names.end()) {
    throw Error(fmt::format("{} is not one of {}{}", inQuotes(words_[index]), join(names, ", "),
                            didYouMean(words_[index], names)));
  }
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace zygote
