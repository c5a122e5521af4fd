#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/algebra.hpp"

namespace zygote {

/// The words after a command's name. A word that isn't what is asked for is an Error that says what would be.
class Arguments {
 public:
  /// The text must outlive this.
  explicit Arguments(std::string_view text);

  std::size_t size() const { return words_.size(); }
  bool empty() const { return words_.empty(); }

  std::string_view raw() const { return text_; }
  /// Those from this one on.
  Arguments from(std::size_t first) const;
  /// In lower case.
  std::string word(std::size_t index) const;
  /// All of the text as it was typed, less any quotes round it.
  std::string text() const;
  /// The same as a file's name, which may hold spaces, and start with "~/".
  std::string file() const;

  double number(std::size_t index, double min, double max) const;
  std::int64_t integer(std::size_t index, std::int64_t min, std::int64_t max) const;
  std::uint64_t unsignedInteger(std::size_t index) const;
  /// Three numbers.
  Vec3 vector(std::size_t first) const;
  /// `on`, `1` and `true`, or `off`, `0` and `false`.
  bool onOrOff(std::size_t index) const;
  /// The word's place among `names`.
  std::size_t choice(std::size_t index, const std::vector<std::string>& names) const;

 private:
  std::string_view text_;
  std::vector<std::string_view> words_;
};

}  // namespace zygote
