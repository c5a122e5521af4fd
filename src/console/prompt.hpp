#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "console/console.hpp"
#include "console/history.hpp"

namespace zygote {

/// The line being typed, with the editing of a shell.
class Prompt {
 public:
  /// A search back through the history, as it is typed.
  struct Search {
    std::u32string query;
    bool failed = false;    ///< The line is then still the last match.
    std::u32string before;  ///< The line that it began from.
  };

  explicit Prompt(History history = {}) : history_(std::move(history)), recalled_(history_.lines().size()) {}

  const std::u32string& characters() const { return line_; }
  std::string text() const;
  /// In characters.
  std::size_t cursor() const { return cursor_; }

  /// Pasted line ends become spaces, so that nothing runs until Enter. In a search, these two edit the query.
  void insert(std::string_view text);
  void eraseBefore();
  void eraseAfter();
  void eraseWordBefore();
  void eraseToStart();
  void eraseToEnd();
  /// Stops at either end.
  void moveCursor(int steps);
  /// Steps back through earlier lines if negative, and forward as far as the unfinished one.
  void recall(int steps);

  const std::optional<Search>& search() const { return search_; }
  /// Begins a search, or goes on to an older match.
  void searchBack();
  /// Keeps the match as the line.
  void endSearch() { search_.reset(); }
  /// Goes back to the line that the search began from.
  void cancelSearch();

  /// Extends the word before the cursor as far as is certain. Returns the ways to go on if there are several, and
  /// the command's usage if there are none.
  Words complete(const Console& console);

  /// Returns the line, remembers it, and starts a new one.
  std::string submit();

 private:
  void replace(std::u32string line);
  void eraseBackTo(std::size_t start);
  /// The newest match among the lines before `end`.
  void findMatch(Search& search, std::size_t end);

  History history_;
  std::size_t recalled_;  ///< Into the history; one past its end for the unfinished line.
  std::u32string line_;
  std::size_t cursor_ = 0;
  std::u32string unfinished_;
  std::optional<Search> search_;
};

}  // namespace zygote
