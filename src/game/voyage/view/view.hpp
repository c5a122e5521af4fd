// What is seen and heard of the voyage. It reads the rules' State and Events, and nothing here reaches back.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/search_path.hpp"
#include "game/view_params.hpp"
#include "game/voyage/rules/event.hpp"
#include "stage/soundscape.hpp"

namespace zygote::voyage {

/// `watch` does only what needs memory of earlier ticks, and is cheap enough to run with no window. The rest is worked
/// out in `buildFrame`, as a function of the time.
class View {
 public:
  /// Loads the models and their KEY files. A broken one is an Error.
  View(const SearchPath& data, Warn warn);
  ~View();

  /// Everything below needs a level to have been started.
  void start(std::shared_ptr<const Level> level, const State& state);
  /// Call it after each tick.
  void watch(const State& state, const Events& all);
  /// Call it when the player has been moved or turned between ticks.
  void cut(const State& state);

  void buildFrame(const State& state, Frame& frame, const ViewParams& viewParams) const;
  void collectAudio(const State& state, Soundscape& soundscape);
  /// The messages since the last call, in which "{action}" stands for that action's key.
  std::vector<std::string> takeMessages();
  /// Whether any had changed. A file that no longer loads leaves its old model in place, and a message says why.
  bool reloadChangedFiles();
  std::size_t particleCount() const;

 private:
  struct Persistent;
  struct LevelView;

  std::unique_ptr<Persistent> persistent_;  ///< What lasts from level to level.
  std::unique_ptr<LevelView> levelView_;    ///< What each level begins afresh.
};

}  // namespace zygote::voyage
