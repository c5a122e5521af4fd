// The command line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/algebra.hpp"
#include "core/error.hpp"

namespace zygote {

/// An empty string was not given.
struct Flags {
  std::string file;  ///< To be opened as if it were dropped on the window.
  std::string game;
  std::string level;
  std::string floor;
  std::string ceiling;
  std::optional<std::uint64_t> seed;
  std::size_t players = 0;  ///< In a race on one screen.
  std::optional<bool> fullscreen;
  std::optional<glm::ivec2> size;
  std::optional<bool> verticalSync;
  std::string quality;
  std::string renderScale;
  std::string script;
  bool headless = false;
  std::string record;
  std::string replay;
  std::string timedemo;
  std::string check;
  std::string plan;
  std::string install;

  /// Whether nobody is to play: a script, a replay or a timedemo.
  bool isUnattended() const { return headless || !script.empty() || !replay.empty() || !timedemo.empty(); }
  /// Whether they skip the title screen.
  bool choosesGame() const { return !game.empty() || !level.empty() || !floor.empty() || players > 0; }
};

class FlagError : public Error {
 public:
  using Error::Error;
};

/// Takes the words after the program's name. Gives the flags, or the text that `--help` or `--version` asks for.
std::variant<Flags, std::string> parseFlags(std::vector<std::string> words);

}  // namespace zygote
