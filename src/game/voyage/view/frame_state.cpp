#include "game/voyage/view/frame_state.hpp"

#include <algorithm>

namespace zygote::voyage {
namespace {

constexpr float kBriskSpeed = 20;
constexpr float kMaxCamera = 12;
constexpr float kEndingView = 6;  ///< In the ovum's radii.

float farPlaneOf(const Level& level, const State& state, float usual, float sceneSeconds) {
  const float far = usual * level.view;
  if (!isOvumTaken(level, state)) return far;
  return glm::mix(far, std::max(far, kEndingView * level.goal.radius), glm::smoothstep(0.0F, 2.0F, sceneSeconds));
}

}  // namespace

FrameState::FrameState(const Level& shownLevel, const State& shownState, const ViewParams& how)
    : level(shownLevel),
      state(shownState),
      viewParams(how),
      lag((1 - how.blend) * kTickSeconds),
      seconds(std::max(0.0F, static_cast<float>(state.tick) * kTickSeconds - lag)),
      sceneSeconds(std::max(0.0F, sceneSecondsOf(state) - lag)),
      heartbeats(std::max(0.0, state.heart.beats + double{state.heart.phase - lag / level.heartbeatSeconds})),
      player(state.person().blended(how.blend)),
      farPlane(farPlaneOf(level, state, how.farPlane, sceneSeconds)) {}

float FrameState::pulse() const {
  const auto phase = static_cast<float>(glm::fract(heartbeats));
  return glm::smoothstep(0.0F, 0.04F, phase) * std::exp(-4 * phase);
}

bool FrameState::isNear(const Sphere& sphere) const {
  return glm::distance(sphere.centre, player.position) < farPlane + kMaxCamera + sphere.radius;
}

bool isOvumTaken(const Level& level, const State& state) {
  return level.goalKind == Goal::Ovum && (state.outcome == Outcome::Won || state.defeat == Defeat::Outraced);
}

float presenceBesideFusion(const FrameState& frameState) {
  const bool fusing = frameState.state.outcome == Outcome::Won && frameState.level.goalKind == Goal::Ovum;
  return fusing ? 1 - glm::smoothstep(1.5F, 4.0F, frameState.sceneSeconds) : 1;
}

float sceneSecondsOf(const State& state) {
  return static_cast<float>(state.ticksSinceOutcome) * kTickSeconds;
}

bool reaches(const State& state, float sceneSeconds) {
  return state.ticksSinceOutcome == std::lround(sceneSeconds * kTicksPerSecond);
}

float paceOf(const Body& body) {
  return std::min(glm::length(body.velocity) / kBriskSpeed, 1.5F);
}

}  // namespace zygote::voyage
