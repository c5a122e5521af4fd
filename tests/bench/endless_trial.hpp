// A pilot plays a run of Endless to its end, with no window.
#pragma once

#include <map>

#include "bench/trial.hpp"

namespace zygote::voyage {

/// Keeps each cave that it generates, for runs of the same seed to share.
class CaveCache {
 public:
  std::shared_ptr<const Level> caveFor(const StartState& start);
  double slowestSeconds() const { return slowestSeconds_; }

 private:
  std::map<std::string, std::shared_ptr<const Level>> caves_;
  double slowestSeconds_ = 0;  ///< Of processor time, over all threads.
};

struct RunTrial {
  Trial trial;
  bool keepsLoadout = false;  ///< It always rests. Otherwise it takes the first offer, as `next` does.
};

struct RunEnd {
  int depth = 0;
  double score = 0;
  bool stalled = false;  ///< It was neither destroyed nor through in kTrialTicks.
};

RunEnd playRun(CaveCache& caves, StartState start, const RunTrial& how);

}  // namespace zygote::voyage
