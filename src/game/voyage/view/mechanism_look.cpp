#include "game/voyage/view/mechanism_look.hpp"

#include <algorithm>

#include "game/common/entity.hpp"
#include "game/voyage/rules/barriers.hpp"
#include "game/voyage/rules/movers.hpp"
#include "game/voyage/view/palette.hpp"
#include "scene/transforms.hpp"

namespace zygote::voyage {
namespace {

constexpr float kScreeningOpacity = 0.3F;  ///< Of a thing that hides the player from the camera.
constexpr float kValveNotice = 0.6F;       ///< A valve warns this long before it is too tight to pass.
constexpr float kValveFogShare = 0.75F;
constexpr float kShudderRate = 5;
constexpr float kBloomRate = 2.5F;
constexpr float kLampModelRange = 90;
constexpr float kLampLightReach = 64;
constexpr Vec2 kLobeAngles{-0.1F, 0.75F};  ///< Of a gland asleep, and woken.

bool isWoken(const State& state, std::size_t gland) {
  return (state.person().glands >> gland & 1U) != 0;
}

/// Holds the model in any pose that its clip is likely to give it.
Sphere roughBoundsOf(const Model& model, Vec3 position, float scale) {
  return {position, 1.3F * (model.bounds.radius + glm::length(model.bounds.centre)) * scale};
}

/// From 0, if one of its balls lies between the camera and the player, to 1.
float clearOfSightLine(const SceneBuilder& scene, const Mover& mover, const MechanismPose& pose) {
  const Vec3 eye = scene.eye().position;
  const Vec3 line = (scene.player.position - eye) * 0.8F;
  if (scene.rangeTo(pose.placement.position) > mover.colliders->reach() * pose.scale + glm::length(line) + 1) return 1;
  float clear = 1;
  for (std::size_t each = 0; each < mover.colliders->size(); ++each) {
    const Sphere ball = pose.ball(*mover.colliders, each);
    const float share = std::clamp(glm::dot(ball.centre - eye, line) / (glm::dot(line, line) + 1e-4F), 0.0F, 1.0F);
    clear = std::min(clear, glm::smoothstep(-0.7F, 0.3F, glm::distance(eye + line * share, ball.centre) - ball.radius));
  }
  return clear;
}

/// Streaks race through it the way that it fires, and it flares as it clenches.
void paintSqueezeLight(const SceneBuilder& scene, const Mover& squeeze, const MechanismPose& pose) {
  constexpr int kStreaks = 20;
  const float hole = squeeze.colliders->aperture(pose.cycle) * pose.scale;
  const float clench = contractionOf(squeeze, pose.cycle);
  const Colour colour = glm::mix(hue::kOpen, hue::kEnergy, clench);
  const Vec3 axis = pose.placement.forward();
  scene.hoop(pose.placement, 0.92F * hole, 0.09F * hole, faded(colour, 0.25F + 0.75F * clench));
  scene.light(pose.placement.position, faded(colour, 0.3F + 0.6F * clench), 4 * hole);
  Random random(kStreaks);
  for (int streak = 0; streak < kStreaks; ++streak) {
    const float through = glm::fract(random.unit() + 1.2F * scene.seconds);
    const Vec3 place = onHoop(pose.placement, hole * (0.95F - 0.6F * through), kTau * random.unit()) +
                       axis * (hole * (4 * through * through - 1));
    scene.comet(place, place - axis * (1 + 5 * through), 0.2F, faded(colour, std::sin(kPi * through)));
  }
}

void paintMover(const SceneBuilder& scene, std::size_t index) {
  const Mover& mover = scene.level.movers[index];
  const MechanismPose pose = poseOfMover(scene.level, scene.state, index, -scene.lag);
  const Figure& figure = scene.models.look(mover.look);
  if (pose.scale <= 0 || !scene.isInView(roughBoundsOf(*figure, pose.placement.position, pose.scale))) return;
  Actor& actor = scene.animated(figure, pose.placement, pose.scale, pose.cycle);
  actor.tint.a = glm::mix(kScreeningOpacity, 1.0F, clearOfSightLine(scene, mover, pose));
  actor.castsShadow = mover.boost == 0;
  if (mover.boost > 0) paintSqueezeLight(scene, mover, pose);
}

/// Thins a barrier while the camera is passing through it, anywhere but well inside its hole.
float barrierOpacity(const SceneBuilder& scene, const Barrier& barrier, float hole) {
  const Vec3 axis = barrier.placement.forward();
  const Vec3 toEye = scene.eye().position - barrier.placement.position;
  const float playerDepth = glm::dot(scene.player.position - barrier.placement.position, axis);
  const float eyeDepth = glm::dot(toEye, axis);
  const float offAxis = glm::length(toEye - axis * eyeDepth);
  if (playerDepth * eyeDepth >= 0 || offAxis > barrier.radius) return 1;
  const float screening =
      glm::smoothstep(0.0F, 2.0F, std::abs(playerDepth)) * glm::smoothstep(-3.0F, -1.0F, offAxis - hole);
  return glm::mix(1.0F, kScreeningOpacity, screening);
}

/// Adds light to the parts of the last actor that have this name.
void highlightPart(Frame& frame, std::string_view name, Vec3 light) {
  const Actor& actor = frame.actors.back();
  frame.highlights.resize(frame.placedNodes.size(), Vec3(0));
  for (std::size_t node = 0; node < actor.model->nodes.size(); ++node) {
    if (actor.model->nodes[node].name == name) frame.highlights[actor.firstNode + node] = light;
  }
}

/// A traffic light: a green hoop while it is open, amber and blinking as it is about to shut, and a red knot after.
void paintValveLight(const SceneBuilder& scene, std::size_t index, float hole) {
  const Barrier& valve = scene.level.barriers[index];
  const float widest = valve.colliders->widest() * valve.scale;
  const auto holeIn = [&](float later) { return holeOf(scene.level, scene.state, index, later - scene.lag); };
  const bool closing = std::min(holeIn(kValveNotice), holeIn(kValveNotice / 2)) < std::min(hole, widest / 2);
  const float open = glm::smoothstep(0.1F * widest, 0.35F * widest, hole);
  const Colour colour = glm::mix(hue::kShut, closing ? hue::kClosing : hue::kOpen, open);
  const float blink = closing ? 0.55F + 0.45F * scene.wave(3) : 1;
  highlightPart(scene.frame, "lips", Vec3(colour) * (0.7F * blink));

  const Vec3 axis = valve.placement.forward();
  const float side = glm::dot(scene.eye().position - valve.placement.position, axis) < 0 ? -1.0F : 1.0F;
  const Placement face{valve.placement.position + axis * (side * 1.7F * thicknessOf(valve)),
                       valve.placement.orientation};
  const float afar = glm::smoothstep(widest, 5 * widest, scene.rangeTo(face.position));
  scene.hoop(face, hole + 0.36F * widest, (0.1F + 0.2F * afar) * widest, faded(colour, blink * afar));
  scene.signal({.position = face.position,
                .radius = 1.5F * widest,
                .colour = faded(colour, afar * glm::mix(0.9F, 0.25F, open)),
                .radiance = 0.5F});
  scene.light(face.position + axis * (side * widest / 2), faded(colour, 0.8F * blink), 4.5F * widest);
}

void paintBarrier(const SceneBuilder& scene, std::size_t index, float shudder) {
  const Barrier& barrier = scene.level.barriers[index];
  const BarrierState& state = scene.state.mechanisms.barriers[index];
  if (state.open >= 1 || !scene.isInView({barrier.placement.position, 1.2F * barrier.radius})) return;
  const float hole = holeOf(scene.level, scene.state, index, -scene.lag);
  Placement placement = barrier.placement;
  placement.position += placement.forward() * (1.2F * shudder * std::sin(45 * scene.seconds));
  // A plug or a gate opens by flying apart into the walls, and thinning as it goes.
  const float scale = barrier.scale * (1 + 1.5F * state.open * state.open + 0.04F * shudder);
  Actor& actor = scene.animated(scene.models.look(barrier.look), placement, scale,
                                barrier.cycleAt(heartbeatsAt(scene.level, scene.state, -scene.lag)));
  actor.tint.a = (1 - state.open) * barrierOpacity(scene, barrier, hole);
  actor.flash = Vec3(hue::kEnzyme) * (0.25F * shudder);
  actor.castsShadow = false;
  actor.fogShare = kValveFogShare;
  if (barrier.kind == Barrier::Kind::Valve) return paintValveLight(scene, index, hole);

  const bool plug = barrier.kind == Barrier::Kind::Plug;
  const Colour colour = plug ? glm::mix(hue::kBeacon, hue::kWhite, state.wear) : hue::kShut;
  const float throb = 0.55F + 0.25F * scene.wave(1 + 2 * std::ceil(state.wear));
  scene.signal({.position = placement.position + directionOr(scene.eye().position - placement.position, kUp) * 3.0F,
                .radius = barrier.radius * (0.25F + 0.08F * state.wear),
                .colour = faded(colour, throb * (1 - state.open))});
}

void paintLamp(const SceneBuilder& scene, Vec3 lamp, float secondsLeft, float quirk) {
  const float lit = glm::smoothstep(0.0F, 1.5F, secondsLeft);
  const Vec3 position = lamp + kUp * (0.6F * scene.wave(0.15F, quirk));
  if (lit > 0) scene.light(position, faded(hue::kLamplight, 3 * lit), kLampLightReach);
  if (!scene.isInView({position, 12})) return;
  const Colour colour =
      glm::mix(Colour(0.3F, 0.75F, 0.7F, 0.4F + 0.15F * scene.wave(0.3F, quirk)), hue::kLamplight, lit);
  scene.signal({.position = position, .radius = glm::mix(2.6F, 10.0F, lit), .colour = colour});
  const float opacity = scene.within(kLampModelRange, position) * scene.clearOfView({position, 2});
  if (opacity <= 0) return;
  Actor& actor = scene.animated(scene.models[Role::Lamp], {position, glm::angleAxis(kTau * quirk, kUp)},
                                1 + 0.15F * lit, 0.25F * scene.seconds + quirk);
  actor.tint = {glm::mix(Vec3(0.16F, 0.4F, 0.55F), Vec3(1.1F), lit), opacity};
  actor.castsShadow = false;
}

/// Asleep it is a shut blue bud that calls with slow rings. Woken it is open and gold, and gives off pollen.
void paintGland(const SceneBuilder& scene, const Sphere& body, float bloom) {
  constexpr int kPollen = 40;
  if (!scene.isInView({body.centre, 4 * body.radius})) return;
  Entity entity(Body::restingAt({body.centre, glm::angleAxis(0.1F * scene.seconds, kUp)}), scene.models[Role::Gland],
                1);
  entity.offset = scaled(Vec3(body.radius));
  entity.playCycles(0.25F * scene.seconds);
  for (const Joint& joint : entity.model->joints) {
    if (!entity.pose.empty()) entity.pose[joint.node].angles.x += glm::mix(kLobeAngles.x, kLobeAngles.y, bloom);
  }
  Actor& actor = entity.addTo(scene.frame);
  actor.tint = {glm::mix(Vec3(0.55F, 0.7F, 1), Vec3(1.6F, 1.1F, 0.55F), bloom),
                glm::mix(kScreeningOpacity, 1.0F, scene.clearOfLens(body))};
  actor.fogShare = kValveFogShare;

  const Colour colour = glm::mix(hue::kSelf, hue::kBeacon, bloom);
  const float call = glm::fract(0.45F * scene.seconds);
  scene.light(body.centre, faded(colour, 0.5F + 0.8F * bloom), 6 * body.radius);
  scene.signal({body.centre, 2.6F * body.radius, faded(colour, 0.5F), SpriteImage::Cloud});
  scene.signal(
      {body.centre, body.radius * (1.2F + 2 * call), faded(colour, (1 - bloom) * (1 - call)), SpriteImage::Ring});
  Random random(kPollen);
  for (int grain = 0; grain < kPollen; ++grain) {
    const float risen = glm::fract(random.unit() + 0.2F * scene.seconds);
    scene.sprite({.position = body.centre + (random.direction() + kUp * 1.2F) * (body.radius * (0.3F + 1.6F * risen)),
                  .radius = 0.09F * body.radius,
                  .colour = faded(colour, bloom * (1 - risen)),
                  .image = SpriteImage::Star});
  }
}

}  // namespace

MechanismLook::MechanismLook(const Level& level, const State& state) : shudders_(level.barriers.size()) {
  for (std::size_t index = 0; index < level.glands.size(); ++index) blooms_.push_back(isWoken(state, index) ? 1 : 0);
}

void MechanismLook::watch(const State& state, const Events& events) {
  for (float& shudder : shudders_) shudder *= 1 - easing(kShudderRate, kTickSeconds);
  for (const Event& event : events) {
    if (event.kind == EventKind::PlugHit) shudders_[static_cast<std::size_t>(event.index)] = 1;
  }
  for (std::size_t index = 0; index < blooms_.size(); ++index)
    blooms_[index] = glm::mix(blooms_[index], isWoken(state, index) ? 1.0F : 0.0F, easing(kBloomRate, kTickSeconds));
}

void MechanismLook::paint(const SceneBuilder& scene) const {
  const Level& level = scene.level;
  for (std::size_t index = 0; index < level.movers.size(); ++index) paintMover(scene, index);
  for (std::size_t index = 0; index < level.barriers.size(); ++index) paintBarrier(scene, index, shudders_[index]);
  Random quirks;
  for (std::size_t index = 0; index < level.lamps.size(); ++index)
    paintLamp(scene, level.lamps[index], scene.state.mechanisms.lamps[index], quirks.unit());
  for (std::size_t index = 0; index < level.glands.size(); ++index)
    paintGland(scene, level.glands[index].body, blooms_[index]);
}

void paintMechanismShapes(const SceneBuilder& scene) {
  constexpr int kSegments = 32;
  const Level& level = scene.level;
  for (std::size_t index = 0; index < level.movers.size(); ++index) {
    const Mover& mover = level.movers[index];
    const MechanismPose pose = poseOfMover(level, scene.state, index, -scene.lag);
    if (pose.scale <= 0 || !scene.isNear({pose.placement.position, mover.colliders->reach() * pose.scale})) continue;
    for (std::size_t each = 0; each < mover.colliders->size(); ++each)
      scene.frame.addOutline(pose.ball(*mover.colliders, each), mover.damage > 0 ? hue::kThreat : hue::kWhite);
  }
  for (std::size_t index = 0; index < level.barriers.size(); ++index) {
    const Barrier& barrier = level.barriers[index];
    if (!scene.isNear({barrier.placement.position, barrier.radius})) continue;
    for (const float radius : {holeOf(level, scene.state, index, -scene.lag), barrier.radius}) {
      const auto at = [&](int step) {
        return onHoop(barrier.placement, radius, kTau * static_cast<float>(step) / kSegments);
      };
      for (int step = 0; step < kSegments; ++step)
        scene.frame.lines.push_back({at(step), at(step + 1), hue::kWhite, true});
    }
  }
  for (const Gland& gland : level.glands) {
    if (scene.isNear(gland.body)) scene.frame.addOutline(gland.body, hue::kBeacon);
  }
}

}  // namespace zygote::voyage
