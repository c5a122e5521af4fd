#pragma once

#include "core/file.hpp"
#include "core/search_path.hpp"
#include "game/obstacles/view/block_mesher.hpp"
#include "game/obstacles/view/chase_camera.hpp"
#include "game/obstacles/view/hud.hpp"
#include "stage/particle_eng.hpp"
#include "stage/soundscape.hpp"

namespace zygote::obstacles {

/// Turns a race into pictures and sound. It only watches: nothing here reaches the rules.
class View {
 public:
  View(const SearchPath& data, const Warn& warn);

  /// If it throws, it is as it was.
  void start(const Race& race, RunInfo runInfo);
  /// The same course again, at once.
  void restart(const Race& race, RunInfo runInfo);
  /// After each tick.
  void watch(const Race& race, const Events& events);
  /// After the runner has been put somewhere else.
  void cut(const Race& race, bool greet = false);

  void buildFrame(const Race& race, Frame& frame, const ViewParams& viewParams) const;
  void collectAudio(const Race& race, Soundscape& soundscape);
  std::vector<std::string> takeMessages() { return messages_.take(); }

  /// Call it before `start`, for a level that may bring its own.
  void useModels(const SearchPath& layers);
  /// A file that no longer loads leaves the old models in place, with a warning.
  bool reloadChangedFiles(const Course& course);

  ChaseCamera& camera() { return camera_; }
  const RunInfo& runInfo() const { return runInfo_; }

 private:
  void beginAttempt(const Race& race);
  void copyBodies(const Race& race);
  void react(const Race& race, const Event& event);
  void followRunner(const Race& race);
  void takeSplit(const Race& race);
  void blowFans(const Race& race);
  void say(const std::string& text);
  void drawShade(const Race& race, Frame& frame, Vec3 feet) const;
  void drawLandingRing(const Race& race, Frame& frame) const;
  const SceneObject& runnerFor(const std::optional<ChildLook>& child) const;
  void drawGhost(const Race& race, Frame& frame, Snapshot now, const Placement& ghost, const SceneObject& runner) const;

  /// All that is made from the files of model/obstacles.
  struct Models {
    Models(const SearchPath& folder, const Warn& warn);
    SceneObject buildScene(const Course& course);

    ModelCache toys;
    BlockMesher mesher;
    SceneObject runner;
    std::optional<ChildLook> child;  ///< Whom `runner` was last dressed as.
    std::shared_ptr<const Model> shade;
    std::shared_ptr<const Model> ring;
  };

  SearchPath folder_;
  Warn warn_;
  FileSetWatch watch_;
  std::unique_ptr<Models> models_;
  SceneObject scene_;
  RunInfo runInfo_;

  Snapshot before_;
  Snapshot now_;
  ChaseCamera camera_;
  ParticleEng particles_;
  Random random_;
  Notices notices_;
  float distance_ = 0;  ///< The runner's, along the course.
  int starStreak_ = 0;
  double lastStarSeconds_ = Snapshot::kNever;
  Outbox<Sound> cues_;
  MessageQueue messages_;
};

}  // namespace zygote::obstacles
