#include "game/mayari/rules/carriers.hpp"

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"

namespace zygote::mayari {
namespace {

/// Aground, a raft is low enough to walk onto.
constexpr float kBeachedHeight = 0.12F;
constexpr float kCarrierThickness = 1;
constexpr float kCreatureTurnRate = 3.5F;
/// A swan that is stopped tries these turns from her heading, in radians, and so slides along a shore.
constexpr std::array kSwerves{0.0F, 0.5F, -0.5F, 1.0F, -1.0F};

float headingAlong(Vec3 way) {
  return strict::atan2(-way.x, -way.z);
}

float radiusOf(const Carrier& carrier) {
  return carrier.kind == Carrier::Kind::Swan ? carrier::kSwanRadius : carrier::kRadius;
}

}  // namespace

float seaLevel(const Terrain& terrain, float tide) {
  return terrain.sea() ? glm::mix(Sea::kEbb, terrain.sea()->flood, tide) : Terrain::kDry;
}

CarrierState::CarrierState(const Carrier& carrier, const Terrain& terrain, physics::PhysicsWorld& simulation)
    : plan_(&carrier), terrain_(&terrain), distances_{0} {
  for (std::size_t i = 1; i < carrier.route.size(); ++i) {
    distances_.push_back(distances_.back() + glm::distance(carrier.route[i - 1], carrier.route[i]));
  }
  body_ = simulation.add({.shape = physics::Cylinder{radiusOf(carrier), kCarrierThickness},
                          .motion = physics::Motion::Driven,
                          .layer = layer::kCarrier,
                          .collidesWith = layer::kMovers});
  sendHome(simulation, {});
}

void CarrierState::sendHome(physics::PhysicsWorld& simulation, const Conditions& conditions) {
  const std::vector<Vec3>& route = plan_->route;
  Whereabouts home{route[0], headingAlong(route[std::min<std::size_t>(1, route.size() - 1)] - route[0])};
  if (plan_->kind == Carrier::Kind::Swan) home.heading = headingAlong(plan_->range.points.back() - route[0]);
  if (plan_->kind == Carrier::Kind::Swan || plan_->kind == Carrier::Kind::Raft) {
    home.top = afloat(onMap(glm::mix(route.front(), route.back(), conditions.tide)), conditions.tide);
  }
  restore(simulation, home);
}

void CarrierState::restore(physics::PhysicsWorld& simulation, const Whereabouts& whereabouts) {
  now_ = before_ = whereabouts;
  simulation.place(body_, bodyPlacement());
}

void CarrierState::tick(physics::PhysicsWorld& simulation, const Player& player, const Conditions& conditions,
                        bool met) {
  before_ = now_;
  switch (plan_->kind) {
    case Carrier::Kind::Raft:
      now_.top = afloat(onMap(glm::mix(plan_->route.front(), plan_->route.back(), conditions.tide)), conditions.tide);
      break;
    case Carrier::Kind::Swan:
      if (conditions.night && carries(player) && !player.floating()) steer(simulation, player, conditions.tide);
      now_.top = afloat(onMap(now_.top), conditions.tide);
      break;
    case Carrier::Kind::Whale:
    case Carrier::Kind::Puffer: {
      if (!conditions.night || !met || distances_.back() == 0) break;
      now_.swum += plan_->speed * kTickSeconds;
      now_.top = onRoute(now_.swum);
      // It looks ahead, and so has begun to turn before it leaves an end of its route.
      const Vec3 ahead = onRoute(now_.swum + plan_->speed * carrier::kPauseSeconds / 2) - now_.top;
      if (onMap(ahead) == Vec2(0)) break;
      now_.heading +=
          std::remainder(headingAlong(ahead) - now_.heading, kTau) * easing(kCreatureTurnRate, kTickSeconds);
      break;
    }
  }
  simulation.drive(body_, bodyPlacement());
}

Vec3 CarrierState::afloat(Vec2 place, float tide) const {
  const float freeboard = plan_->kind == Carrier::Kind::Swan ? carrier::kSwanFreeboard : carrier::kRaftFreeboard;
  const float aground = terrain_->heightAt(place) + freeboard - carrier::kRaftFreeboard + kBeachedHeight;
  return atHeight(place, std::max(seaLevel(*terrain_, tide) + freeboard, aground));
}

Vec3 CarrierState::onRoute(float swum) const {
  const std::vector<Vec3>& route = plan_->route;
  const float length = distances_.back();
  float along = std::fmod(swum, length);
  if (route.front() != route.back()) {
    // There and back, and each leg starts with a pause.
    const float pause = plan_->speed * carrier::kPauseSeconds;
    const float phase = std::fmod(swum, 2 * (pause + length));
    along = std::clamp(std::min(phase - pause, 2 * (pause + length) - phase), 0.0F, length);
  }
  const auto next = static_cast<std::size_t>(std::ranges::upper_bound(distances_, along) - distances_.begin());
  if (next == route.size()) return route.back();
  return glm::mix(route[next - 1], route[next],
                  (along - distances_[next - 1]) / (distances_[next] - distances_[next - 1]));
}

void CarrierState::steer(const physics::PhysicsWorld& simulation, const Player& player, float tide) {
  now_.heading += std::remainder(player.heading() - now_.heading, kTau) * easing(3 * kCreatureTurnRate, kTickSeconds);
  const Vec2 from = onMap(now_.top);
  // One that the ebb has stranded, or that a wall has closed on, may still get clear.
  const float allowed = std::max(trespass(simulation, from, tide), 0.0F);
  for (const float swerve : kSwerves) {
    const float stride = player.speed() * carrier::kSwanHaste * kTickSeconds * strict::cos(swerve);
    const Vec2 to = from + onMap(strict::angleAxis(player.heading() + swerve, kUp) * kForward) * stride;
    if (trespass(simulation, to, tide) > allowed) continue;
    now_.top = atHeight(to, now_.top.y);
    return;
  }
}

float CarrierState::trespass(const physics::PhysicsWorld& simulation, Vec2 place, float tide) const {
  constexpr int kSoundings = 8;
  const float level = seaLevel(*terrain_, tide);
  float worst = plan_->range.nearest(place).outside;
  for (int i = 0; i < kSoundings; ++i) {
    const float bearing = kTau * static_cast<float>(i) / kSoundings;
    const Vec2 rim = place + Vec2(strict::cos(bearing), strict::sin(bearing)) * carrier::kSwanRadius;
    worst = std::max(worst, terrain_->heightAt(rim) - level);
  }
  const physics::Cylinder hull{carrier::kSwanRadius, kCarrierThickness};
  const bool walled = !simulation.overlaps(hull, {atHeight(place, level + kCarrierThickness)}, layer::kWall).empty();
  return std::max(worst, 0.0F) + (walled ? 1 : 0);
}

Placement CarrierState::bodyPlacement() const {
  return {now_.top - kUp * (kCarrierThickness / 2)};
}

}  // namespace zygote::mayari
