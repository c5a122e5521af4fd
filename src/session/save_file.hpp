#pragma once

#include <string_view>

#include "core/error.hpp"

namespace zygote {

/// One of the player's saved files, which is never lost: a damaged one is set aside under another name, and one that
/// can't be read or that a newer release wrote is left alone. Every failure is a warning, and the game goes on.
class SaveFile {
 public:
  /// Thrown by a parser that meets a version from the future.
  struct TooNew {};

  SaveFile(Path file, Warn warn) : file_(std::move(file)), warn_(std::move(warn)) {}

  /// Gives the text to `parse`, if there is a file. An Error from `parse` means that the file is damaged.
  void load(const std::function<void(std::string_view text)>& parse);
  /// Says whether it did. Of several failures in a row, only the first is a warning.
  bool save(std::string_view text);

 private:
  void setAside(const std::string& cause);
  void leaveAlone(const std::string& message);

  Path file_;
  Warn warn_;
  bool leftAlone_ = false;
  bool failing_ = false;
};

}  // namespace zygote
