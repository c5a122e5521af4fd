#include "game/voyage/view/cave_map.hpp"

#include <algorithm>
#include <utility>

#include "game/voyage/rules/action.hpp"
#include "game/voyage/view/hud_shapes.hpp"
#include "game/voyage/view/map_drawing.hpp"

namespace zygote::voyage {
namespace {

constexpr int kMapHoldTicks = 21;  ///< A longer press is a hold, and not a tap.
constexpr float kMapFadeSeconds = 0.15F;
constexpr float kMapSight = 110;  ///< Times the level's `view`.
constexpr float kMaxMapSight = 400;
constexpr float kMapZoomRate = 3;
constexpr float kMapTrailStride = 14;
constexpr std::size_t kMaxMapTrail = 1000;

/// A level that is loaded again has a World of its own, so this goes by the heights, at a scatter of places.
bool isSameCave(const World& first, const World& second) {
  constexpr int kSamples = 32;
  if (first.shape().extent != second.shape().extent) return false;
  for (int sample = 0; sample < kSamples * kSamples; ++sample) {
    const Vec2 at =
        (Vec2(glm::ivec2(sample % kSamples, sample / kSamples)) + 0.5F) / float{kSamples} * first.shape().extent;
    if (first.waterAt(at.x, at.y).depth() != second.waterAt(at.x, at.y).depth()) return false;
  }
  return true;
}

}  // namespace

void CaveMap::start(const Level& level, const State& state) {
  const bool retry = exploration_ && (worthKeeping_ || state.checkpoint > 0) && level.name == levelName_ &&
                     isSameCave(exploration_->world(), *level.world);
  if (!retry) {
    exploration_.emplace(level.world);
    worthKeeping_ = false;
  }
  levelName_ = level.name;
  trail_.clear();
  open_ = false;
  ticksHeld_ = 0;
  opacity_ = 0;
  explore(level, state.person());
}

void CaveMap::watch(const Level& level, const State& state) {
  followKey(state.person().lastInput.held(Action::Map));
  explore(level, state.person());
  worthKeeping_ = state.outcome != Outcome::Won && (worthKeeping_ || open_ || state.outcome == Outcome::Lost);
  opacity_ = fadedToward(opacity_, open_, kMapFadeSeconds);
}

void CaveMap::followKey(bool held) {
  if (held) {
    if (ticksHeld_ == 0) openBeforePress_ = std::exchange(open_, true);
    ++ticksHeld_;
  } else if (ticksHeld_ > 0) {
    open_ = !openBeforePress_ && ticksHeld_ <= kMapHoldTicks;
    ticksHeld_ = 0;
  }
}

void CaveMap::explore(const Level& level, const Player& person) {
  if (!exploration_) return;
  const Vec2 here = onPlan(person.position());
  exploration_->lookFrom(here, std::min(kMapSight * level.view, kMaxMapSight));
  if (trail_.empty() || glm::distance(trail_.back(), here) > kMapTrailStride) trail_.push_back(here);
  if (trail_.size() > kMaxMapTrail) trail_.erase(trail_.begin());

  const Exploration::Line seen = exploration_->bounds();
  const float share = opacity_ > 0 ? easing(kMapZoomRate, kTickSeconds) : 1;
  framed_ = {glm::min(glm::mix(framed_.from, seen.from, share), here),
             glm::max(glm::mix(framed_.to, seen.to, share), here)};
}

void CaveMap::draw(Canvas& canvas, const FrameState& frameState, const Region& region) const {
  if (opacity_ <= 0 || !exploration_) return;
  const std::size_t first = canvas.shapes.size();
  drawCaveMap(canvas, frameState, region, {*exploration_, trail_, framed_});
  fadeShapes(canvas, first, opacity_);
}

}  // namespace zygote::voyage
