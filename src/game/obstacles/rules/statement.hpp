#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace zygote::obstacles {

/// One line of a level file: a keyword, then values in order, then any options as NAME=VALUE.
/// What is wrong with it is thrown as an Error that has only the cause. It refers to the text that it was made from.
class Statement {
 public:
  struct Range {
    float low = 0;
    float high = 0;
  };

  /// The line must not be blank.
  explicit Statement(std::string_view line);

  const std::string& keyword() const { return keyword_; }
  /// All that is left of the line, which must not be nothing.
  std::string text(std::string_view what);
  /// The next value. `what` names it in a message.
  float number(std::string_view what, Range range);
  std::size_t choice(std::string_view what, const std::vector<std::string>& names);

  float option(const std::string& name, Range range, float fallback);
  int wholeOption(const std::string& name, int max, int fallback);
  std::size_t choiceOption(const std::string& name, const std::vector<std::string>& names, std::size_t fallback);

  /// Refuses whatever has not been asked for.
  void finish() const;

 private:
  std::string_view next(std::string_view what);
  /// Takes the option out of the line, if it is there, and gives its value.
  std::optional<std::string_view> take(const std::string& name);

  std::string keyword_;
  std::vector<std::string_view> words_;  ///< Those not yet asked for.
  std::vector<std::string> known_;       ///< The options that have been.
};

}  // namespace zygote::obstacles
