#pragma once

#include "../rules/tank.hpp"
#include "game/voyage/view/view.hpp"
#include "support/files.hpp"

namespace zygote::voyage::test {

/// A tank, and a View that watches it.
struct Screening {
  explicit Screening(const Level& level = emptyTank(), const StartState& start = {},
                     const Path& dataRoot = zygote::test::sourceRoot());

  void run(int ticks, const Input& input = {});
  /// Returns whether it came to that.
  bool runUntil(EventKind kind, int ticks, const Input& input = {});
  void put(Vec3 position, Vec3 direction);

  Frame frame(const ViewParams& viewParams = {}) const { return frameOf(tank.state(), viewParams); }
  /// For a state that would take long to reach by play.
  Frame frameOf(const State& state, const ViewParams& viewParams = {}) const;
  Soundscape collectAudio();

  zygote::test::Warnings warnings;
  Tank tank;
  View view;
};

/// That one of the roster, as a level would make it.
Player rivalOf(std::size_t index);

/// One of the game's own.
Level shippedLevel(const std::string& name);

/// The first text on the canvas that holds `part`, or null.
const Canvas::Text* findText(const Frame& frame, std::string_view part);

/// How many actors are drawn with a model that has a node of this name.
int countActors(const Frame& frame, std::string_view node);

}  // namespace zygote::voyage::test
