#include "game/obstacles/view/runner_model.hpp"

#include <algorithm>
#include <utility>

#include "game/obstacles/rules/tuning.hpp"
#include "game/obstacles/view/toy_plans.hpp"

namespace zygote::obstacles {
namespace {

constexpr float kSize = 1.1F;
constexpr int kScarfLinks = 5;
constexpr float kSpinRate = 2 * kTau / 1.15F;  ///< Two turns to a duck's throw.
constexpr float kDivePitch = 1.3F;
constexpr float kTumbleRate = 15;
constexpr float kLeanIntoBends = 5;  ///< Radians, for each unit of curvature at running speed.
constexpr Vec3 kBackward{0, 0, 1};

float effortOf(const Snapshot& snapshot) {
  return std::min(snapshot.gait.effort, 1.0F);
}

/// Where one side is in the run cycle. Its thigh is furthest forward at a quarter of a turn.
float cycleOf(const Snapshot& snapshot, float side) {
  return kTau * snapshot.gait.stride + (side < 0 ? kPi : 0);
}

/// A wave that goes on whether or not the legs are moving.
float flutter(const Snapshot& snapshot, float rate, float lag = 0) {
  return std::sin(kTau * static_cast<float>(std::fmod(snapshot.seconds * rate, 1)) - lag);
}

/// The right-hand one is built, and mirrored for the left.
SceneObject onSide(float side, SceneObject part) {
  return {.transform = scaled({side, 1, 1}), .children = {std::move(part)}};
}

SceneObject buildLeg(const Wardrobe& wardrobe, float side) {
  const auto swing = [side](const Snapshot& now) {
    return effortOf(now) * (0.25F + std::sin(cycleOf(now, side))) + 1.9F * now.gait.tuck + 0.45F * now.gait.ride +
           now.gait.dive * (0.16F * side * flutter(now, 5) - 0.15F);
  };
  const auto spread = [](const Snapshot& now) { return 0.3F * now.gait.dive + 0.35F * now.gait.ride; };
  // The heel kicks up as the leg starts forward, and the knee is straight again when the foot comes down.
  const auto bend = [side](const Snapshot& now) {
    const float kick = 0.5F + 0.5F * std::cos(cycleOf(now, side) + 0.7F);
    return -effortOf(now) * (0.2F + 1.8F * kick * kick) - now.gait.cheer * 0.6F * (1 + flutter(now, 2)) -
           2 * now.gait.tuck - 0.9F * now.gait.ride - 0.35F * now.gait.dive;
  };
  const SceneObject shin{.model = wardrobe.part("shin"), .animations = {hinge(joint::kKnee, kRight, bend)}};
  return onSide(side, {.model = wardrobe.part("thigh"),
                       .animations = {hinge(joint::kHip, kBackward, spread), hinge(joint::kHip, kRight, swing)},
                       .children = {shin}});
}

SceneObject buildArm(const Wardrobe& wardrobe, float side) {
  const auto busy = [](const Snapshot& now) { return std::max({now.gait.flight, now.gait.stumble, now.gait.cheer}); };
  const auto raise = [side](const Snapshot& now) {
    const Gait& gait = now.gait;
    return 0.25F +
           std::max({1.45F * gait.flight, 2.05F * gait.dive, gait.ride * (1.25F + 0.2F * side * flutter(now, 1.5F)),
                     gait.stumble * (1.5F + 0.6F * side * flutter(now, 5)),
                     gait.cheer * (1.95F + 0.3F * flutter(now, 2))});
  };
  const auto swing = [=](const Snapshot& now) {
    return -1.1F * effortOf(now) * (1 - 0.7F * busy(now)) * std::sin(cycleOf(now, side));
  };
  const auto bend = [=](const Snapshot& now) {
    return 0.2F + effortOf(now) * (1 - busy(now)) * (1.15F - 0.35F * std::sin(cycleOf(now, side)));
  };
  const SceneObject forearm{.model = wardrobe.part("forearm"), .animations = {hinge(joint::kElbow, kRight, bend)}};
  return onSide(side,
                {.model = wardrobe.part("arm"),
                 .animations = {hinge(joint::kShoulder, kBackward, raise), hinge(joint::kShoulder, kRight, swing)},
                 .children = {forearm}});
}

SceneObject buildHead(const Wardrobe& wardrobe) {
  const auto lookAhead = [](const Snapshot& now) {
    return 0.2F * effortOf(now) + 0.15F * now.gait.cheer + 0.9F * now.gait.dive - 0.5F * now.gait.tuck;
  };
  const auto tilt = [](const Snapshot& now) {
    return 0.05F * effortOf(now) * std::sin(cycleOf(now, 1)) + 0.12F * now.gait.cheer * flutter(now, 1);
  };
  const auto bounce = [](const Snapshot& now) {
    return 0.7F * now.gait.flight + 0.35F * effortOf(now) * std::sin(2 * cycleOf(now, 1)) +
           0.4F * now.gait.cheer * flutter(now, 2, 2);
  };
  const SceneObject pigtail{.model = wardrobe.part("pigtail"),
                            .animations = {hinge(joint::kPigtail, kBackward, bounce)}};
  const SceneObject propeller{
      .model = wardrobe.part("propeller"),
      .transform = moved(joint::kPropeller),
      .animations = {spin(kUp, 3.3F), [](const Snapshot& /*now*/) { return moved(-joint::kPropeller); }}};
  return {.model = wardrobe.part("head"),
          .animations = {hinge(joint::kNeck, kRight, lookAhead), hinge(joint::kNeck, kBackward, tilt)},
          .children = {onSide(1, pigtail), onSide(-1, pigtail), propeller}};
}

/// Each link hangs on the one before and lags it, so that a wave runs down to the end.
SceneObject buildScarf(const Wardrobe& wardrobe, int link) {
  const auto lag = static_cast<float>(link);
  const auto ripple = [lag](const Snapshot& now) {
    const float droop = lag == 0 ? 1.3F - 0.95F * effortOf(now) : 0.04F;
    return droop + 0.38F * effortOf(now) * flutter(now, 4.2F, 1.2F * lag);
  };
  const auto trail = [lag](const Snapshot& now) {
    return (lag == 0 ? 0.5F * effortOf(now) : 0) + now.gait.bank * 0.7F + 0.2F * flutter(now, 2.3F, lag);
  };
  SceneObject scarf{.model = wardrobe.part("scarf"),
                    .transform = moved(link == 0 ? joint::kScarf : kBackward * joint::kScarfLink),
                    .animations = {hinge(Vec3(0), kRight, ripple), hinge(Vec3(0), kUp, trail)}};
  if (link + 1 < kScarfLinks) scarf.children.push_back(buildScarf(wardrobe, link + 1));
  return scarf;
}

Mat4 carry(const Snapshot& now) {
  const Gait& gait = now.gait;
  const float bounce = 0.075F * effortOf(now) * -std::cos(2 * cycleOf(now, 1));
  const float hop = 0.45F * gait.cheer * std::abs(flutter(now, 1, -kPi / 4));
  const float crouch = 0.4F * gait.dive + 0.1F * std::max(gait.tuck, gait.ride);
  return moved(gait.feet + kUp * (bounce + hop - crouch)) * turned(gait.yaw + gait.spin - 1.2F * gait.ride, kUp) *
         turned(gait.bank, kBackward) * scaled(Vec3(kSize)) * stretched(gait.stretch);
}

void ease(float& value, float target, float rate) {
  value += (target - value) * easing(rate, kTickSeconds);
}

/// A roll takes up the turn from where the dive's pitch leaves off, and goes on until she is upright.
void advanceDive(Gait& gait, const Dive& dive) {
  if (dive.phase() == Dive::Phase::Rolling) gait.tumble += kDivePitch * std::exchange(gait.dive, 0);
  ease(gait.dive, dive.committed() || dive.phase() == Dive::Phase::Sprawled ? 1 : 0, 18);
  const float upright = std::ceil(gait.tumble / kTau - 1e-3F) * kTau;
  gait.tumble = std::min(gait.tumble + kTumbleRate * kTickSeconds, upright);
  ease(gait.tuck, upright - gait.tumble > 1 ? 1 : 0, 30);
}

}  // namespace

SceneObject buildRunner(const Wardrobe& wardrobe) {
  const auto lean = [](const Snapshot& now) {
    return -0.24F * now.gait.effort * (1 - 0.6F * now.gait.flight) - 0.8F * now.gait.tuck;
  };
  const auto twist = [](const Snapshot& now) { return -0.24F * effortOf(now) * std::sin(cycleOf(now, 1)); };
  const auto topple = [](const Snapshot& now) {
    return -0.55F * now.gait.stumble - kDivePitch * now.gait.dive - now.gait.tumble;
  };
  const SceneObject body{.model = wardrobe.part("body"),
                         .animations = {hinge(joint::kWaist, kUp, twist)},
                         .children = {buildArm(wardrobe, 1), buildArm(wardrobe, -1), buildScarf(wardrobe, 0)}};
  const SceneObject upper{.animations = {hinge(joint::kWaist, kRight, lean)}, .children = {body, buildHead(wardrobe)}};
  return {.animations = {carry, hinge(joint::kWaist, kRight, topple)},
          .children = {upper, buildLeg(wardrobe, 1), buildLeg(wardrobe, -1)}};
}

Gait advanceGait(Gait gait, const Race& race, const Events& events) {
  const Runner& runner = race.runner();
  const std::optional<Footing>& footing = runner.footing();
  const Placement& body = runner.body().placement;
  const Vec3 velocity = runner.body().velocity - (footing ? footing->velocity : Vec3(0));
  const float aside = glm::dot(velocity, body.right()) / tuning::kSteerSpeed;
  const float pace = glm::length(Vec2(velocity.x, velocity.z)) / tuning::kRunSpeed;

  gait.feet = runner.feet() - kUp * (footing ? footing->gap : 0);
  const float yaw = std::atan2(-body.forward().x, -body.forward().z) - 0.6F * aside;
  const float curvature = race.course().track.at(distanceOf(runner.place())).curvature;
  advanceDive(gait, runner.dive());
  ease(gait.yaw, gait.yaw + std::remainder(yaw - gait.yaw, kTau), 14);
  ease(gait.bank, -0.2F * aside - kLeanIntoBends * curvature * pace * pace, 10);
  ease(gait.effort, std::min(pace, 1.5F) * (1 - std::max(gait.dive, gait.tuck)), 12);
  ease(gait.ride, runner.riding() ? 1 : 0, 10);
  ease(gait.flight, footing ? 0 : 1, 16);
  ease(gait.stretch, 0, 11);
  ease(gait.stumble, runner.stumbling() ? 1 : 0, 14);
  ease(gait.cheer, race.finished() && pace < 0.3F ? 1 : 0, 9);

  // A leap holds the legs at full stretch. Thrown or falling, they run on in the air.
  if (footing || runner.thrown() || velocity.y < -tuning::kRampLaunchSpeed) {
    gait.stride += kStrideRate * kTickSeconds * (footing ? std::sqrt(pace) : 1.4F);
  } else {
    ease(gait.stride, std::floor(gait.stride * 2) / 2 + 0.25F, 14);
  }
  if (runner.thrown()) {
    gait.spin += kSpinRate * kTickSeconds;
  } else {
    ease(gait.spin, std::round(gait.spin / kTau) * kTau, 18);
  }

  for (const Event& event : events) {
    if (event.kind == Event::Kind::Landed) gait.stretch = -0.26F;
    if (event.kind == Event::Kind::Jumped || event.kind == Event::Kind::Launched) gait.stretch = 0.24F;
    if (event.kind == Event::Kind::Sprung || event.kind == Event::Kind::Stomped) gait.stretch = 0.45F;
    if (event.kind == Event::Kind::Flopped) gait.stretch = -0.4F;
  }
  return gait;
}

}  // namespace zygote::obstacles
