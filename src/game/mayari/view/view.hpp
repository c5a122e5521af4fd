// How the game looks and sounds. It watches the rules, and never changes them.
#pragma once

#include "core/file.hpp"
#include "core/search_path.hpp"
#include "game/mayari/view/chase_camera.hpp"
#include "game/mayari/view/finale.hpp"
#include "game/mayari/view/hint_director.hpp"
#include "game/mayari/view/landscape.hpp"
#include "game/mayari/view/palette.hpp"
#include "game/mayari/view/player_rig.hpp"
#include "game/mayari/view/reactions.hpp"
#include "game/mayari/view/set_pieces.hpp"
#include "game/view_params.hpp"

namespace zygote::mayari {

class View {
 public:
  View(const SearchPath& data, Warn warn);

  /// `earlier` is of the valleys before this one.
  void start(const State& state, ShardTally earlier);
  /// After each tick.
  void watch(const State& state, const Events& events);
  /// Throws an Error, and changes nothing, if the file is no rigged model.
  void swapModel(const Path& file);

  void buildFrame(const State& state, Frame& frame, const ViewParams& viewParams) const;
  void collectAudio(const State& state, Soundscape& soundscape);
  std::vector<std::string> takeMessages() { return hints_.takeMessages(); }
  /// Call it before `start`, for a level that may bring its own.
  void useModels(const SearchPath& layers);
  bool reloadChangedFiles();
  ChaseCamera& camera() { return camera_; }

 private:
  /// A value that moves at a steady rate toward 0 or 1.
  struct Fade {
    float now = 0;
    float before = 0;

    void step(bool rising, float seconds);
    float at(float blend) const { return glm::mix(before, now, blend); }
  };

  void addPlayer(const SceneBuilder& scene, const std::optional<Finale>& finale) const;
  void addGhost(const SceneBuilder& scene, const Placement& ghost) const;

  SearchPath folder_;
  Warn warn_;
  FileSetWatch watch_;
  FileWatch rigWatch_;
  PlayerRig rig_;
  ChaseCamera camera_;
  HintDirector hints_;
  Reactions reactions_;
  Fade darkness_;
  Fade redness_;
  Fade gaugeShown_;
  std::vector<Fade> presences_;  ///< Of each fixture.
  Fade shadows_;
  ShardTally earlier_;
  float previousTide_ = 0;
  float tide_ = 0;
  /// Made for the first picture, so that a game that nobody watches never pays for them.
  mutable std::optional<Props> props_;
  mutable std::optional<Landscape> landscape_;
};

}  // namespace zygote::mayari
