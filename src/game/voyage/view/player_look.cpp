#include "game/voyage/view/player_look.hpp"

#include <algorithm>

#include "game/voyage/rules/tuning.hpp"
#include "game/voyage/view/fusion.hpp"
#include "game/voyage/view/palette.hpp"
#include "scene/transforms.hpp"

namespace zygote::voyage {
namespace {

constexpr float kAimDistance = 45;
constexpr float kKickReach = 0.3F;  ///< How far a stroke throws the body ahead of where it really is.
constexpr float kMinOpacity = 0.25F;
constexpr float kHiddenRivalOpacity = 0.6F;
constexpr float kRivalScale = 1.2F;
constexpr float kMutationRange = 60;  ///< A rival's are too small to see from further off.
constexpr float kTailMiddle = 3.5F;   ///< Behind the head.
constexpr float kBarrelRadius = 0.9F;
constexpr float kSnareRadius = 1.9F;

/// How the whole body is drawn, whatever it wears.
struct BodyLook {
  const Player* player = nullptr;
  Gait gait;
  Placement placement;
  float scale = 1;
  float opacity = 1;
  Vec3 tint{1};
  Vec3 flash{0};
};

/// Thins the body where a wall has forced the camera so low or so near that it would cover the crosshair.
float outOfTheWay(const SceneBuilder& scene) {
  const Vec3 toHead = scene.player.position - scene.eye().position;
  const Vec3 toAim = glm::normalize(aimPoint(scene.player) - scene.eye().position);
  const float offAim = glm::smoothstep(0.5F, 1.2F, glm::length(glm::cross(toHead, toAim)));
  return glm::mix(kMinOpacity, 1.0F, offAim) * glm::smoothstep(1.2F, 3.2F, glm::length(toHead));
}

void enterOvum(const SceneBuilder& scene, BodyLook& body) {
  const Fusion fusion(scene.level.goal, scene.state.ovum.breach, scene.sceneSeconds);
  body.placement = blend(body.placement, fusion.sperm(), glm::smoothstep(0.0F, 0.8F, fusion.seconds));
  body.scale *= fusion.spermScale();
  body.opacity = 1 - fusion.dissolved;
  body.flash = Vec3(hue::of(*body.player)) * (0.5F * fusion.entered);
}

void playLastScene(const SceneBuilder& scene, BodyLook& body) {
  const State& state = scene.state;
  const float seconds = scene.sceneSeconds;
  if (state.defeat == Defeat::Destroyed) {
    body.scale += 0.25F * glm::smoothstep(0.0F, 1.0F, seconds);
    body.opacity *= 1 - glm::smoothstep(0.0F, 1.4F, seconds);
    body.flash = Vec3(std::exp(-4 * seconds));
  } else if (state.outcome == Outcome::Won && scene.level.goalKind == Goal::Ovum) {
    enterOvum(scene, body);
  } else if (state.outcome == Outcome::Won) {
    // The whirlpool draws the body in.
    const float drawn = glm::smoothstep(0.0F, kPassageSceneTicks * kTickSeconds, seconds);
    body.placement.position = glm::mix(body.placement.position, scene.level.goal.centre, drawn);
    body.placement.orientation *= glm::angleAxis(kTau * drawn, kForward);
    body.scale = 1 - 0.8F * drawn * drawn;
    body.opacity = 1 - glm::smoothstep(0.8F, 1.0F, drawn);
    body.flash = Vec3(hue::kBeacon) * (0.5F * drawn);
  }
}

/// How far through a dodge's barrel roll the body is, as an angle. It is quickest at first.
float barrelRollOf(const Drive& drive, float lag) {
  if (drive.dodgeLeft <= 0) return 0;
  const float left = std::min(1.0F, (drive.dodgeLeft + lag) / tuning::dash::kDodgeSeconds);
  return -drive.dodgeSide * kTau * (1 - left * left);
}

/// What the person and the rivals have in common.
BodyLook bodyOf(const SceneBuilder& scene, const Player& player, const Gait& gait) {
  BodyLook body{&player, gait, gait.leaning(player.blended(scene.viewParams.blend), scene.lag)};
  const float sinceStroke = std::max(0.0F, player.tail.sinceStroke - scene.lag);
  const float lunge = glm::smoothstep(0.0F, 0.05F, sinceStroke) * std::exp(-9 * sinceStroke);
  body.placement.position += body.placement.forward() * (kKickReach * lunge);
  // A body this thin would hardly be seen to roll about its own line, so it goes round a barrel.
  const Vec3 toAxis = body.placement.up() * kBarrelRadius;
  const Quat roll = glm::angleAxis(barrelRollOf(player.drive, scene.lag), body.placement.forward());
  body.placement = {body.placement.position + toAxis - roll * toAxis, roll * body.placement.orientation};

  const float hurt = std::exp(-5 * player.sinceHurt);
  body.tint = glm::mix(player.colour ? Vec3(hue::of(player)) : Vec3(1), Vec3(hue::kThreat), hurt);
  body.flash = Vec3(hue::kThreat) * (0.5F * hurt) +
               Vec3(hue::of(player)) * (0.1F * kickOf(player.tail) * player.tail.rhythm + 0.4F * player.drive.dashLeft);
  if (player.inAcid) body.flash += Vec3(hue::kAcid) * (0.4F * scene.wave(2.5F));
  return body;
}

/// `offset` is how far its clip is ahead of the tail's, in cycles.
void wear(const SceneBuilder& scene, const Figure& figure, const BodyLook& body, float offset) {
  Entity entity(*body.player, figure, scene.viewParams.blend);
  entity.placement = body.placement;
  entity.offset = scaled(Vec3(body.scale));
  body.gait.animate(entity, scene.lag, offset);
  Actor& actor = entity.addTo(scene.frame);
  actor.tint = {body.tint, body.opacity};
  actor.flash = body.flash;
}

/// Each mutation's part moves or lights up with what it does.
void wearMutation(const SceneBuilder& scene, Mutation mutation, BodyLook body) {
  const Player& player = *body.player;
  const Figure& figure = scene.models[mutation];
  // Light added to every layer would burn the whole body out to white.
  if (scene.state.outcome == Outcome::Playing) body.flash = Vec3(0);
  switch (mutation) {
    case Mutation::Shield:
      body.opacity *= player.shield >= 1 ? 1 : 0.3F * player.shield;
      body.scale *= glm::mix(0.5F, 1.0F, player.shield);
      break;
    case Mutation::Ram: body.flash += Vec3(hue::kBeacon) * (player.ramming ? 0.35F : 0); break;
    case Mutation::Whirl: body.placement.orientation *= glm::angleAxis(5 * scene.seconds, kForward); break;
    case Mutation::Mitochondria: body.flash += Vec3(hue::kBeacon) * (0.3F * player.tail.rhythm); break;
    case Mutation::SpreadShot:
    case Mutation::HomingShot:
    case Mutation::Lance:
    case Mutation::BurstShot: body.flash += Vec3(hue::kEnzyme) * (0.4F * std::exp(-10 * player.sinceShot)); break;
    default: break;
  }
  wear(scene, figure, body, 0.5F);
}

/// Two nets wrap the head, and strain and fray until they let go.
void paintSnare(const SceneBuilder& scene, const BodyLook& body) {
  const float snared = body.player->snared;
  if (snared <= 0) return;
  const float size = kSnareRadius * (1 + 0.08F * scene.wave(3));
  for (const float side : {-1.0F, 1.0F}) {
    const Quat lie = glm::angleAxis(0.6F * side, kUp) * glm::angleAxis(side * scene.seconds, kForward);
    Actor& net = scene.actor(scene.models[Role::Net], {body.placement.position, body.placement.orientation * lie},
                             Vec3(size, size, 2.5F * size));
    net.tint.a = body.opacity * std::min(1.0F, 2 * snared);
    net.castsShadow = false;
  }
}

void paintBody(const SceneBuilder& scene, const BodyLook& body) {
  const Player& player = *body.player;
  wear(scene, scene.models[player.colour ? Role::Rival : Role::Player], body, 0);
  BodyLook parts = body;
  if (player.opponent) parts.opacity *= scene.within(kMutationRange, body.placement.position);
  if (parts.opacity > 0) {
    for (const Mutation mutation : player.mutations.owned()) wearMutation(scene, mutation, parts);
  }
  paintSnare(scene, body);
  scene.shade({body.placement.position, 0.7F}, 0.8F * body.opacity);
}

/// From 0 to 1, for a swimmer whose head or tail may be in the camera's way.
float unobtrusive(const SceneBuilder& scene, const Placement& swimmer) {
  const Vec3 tail = swimmer.position - swimmer.forward() * kTailMiddle;
  return std::min(scene.clearOfView({swimmer.position, 1.5F}), scene.clearOfLens({tail, 1.5F}));
}

void paintRival(const SceneBuilder& scene, BodyLook body) {
  const Player& rival = *body.player;
  const Vec3 head = body.placement.position;
  body.opacity *= unobtrusive(scene, body.placement) * glm::mix(1.0F, kHiddenRivalOpacity, rival.hidden);
  if (body.opacity <= 0) return;
  paintBody(scene, body);
  // From afar the body is a few pixels, and its halo says who it is.
  const float range = scene.rangeTo(head);
  const float strength = glm::mix(0.15F, 0.85F, glm::smoothstep(15.0F, 50.0F, range));
  scene.signal({.position = head,
                .radius = 1.4F + range / 36,
                .colour = faded(hue::of(rival), strength * body.opacity),
                .radiance = 0.4F});
}

}  // namespace

Vec3 aimPoint(const Placement& player) {
  return player.position + player.forward() * kAimDistance;
}

void paintPlayer(const SceneBuilder& scene, const Gait& gait) {
  const Player& person = scene.state.person();
  BodyLook body = bodyOf(scene, person, gait);
  body.opacity = outOfTheWay(scene) * glm::mix(1.0F, kMinOpacity, person.hidden);
  playLastScene(scene, body);
  if (body.opacity <= 0) return;
  paintBody(scene, body);
  scene.light(body.placement.position + body.placement.forward() * 2.0F, faded(hue::kSelf, 0.28F * body.opacity), 20);
}

void paintRivals(const SceneBuilder& scene, const Gaits& gaits) {
  const State& state = scene.state;
  for (std::size_t index = 1; index < state.players.size(); ++index) {
    const Player& rival = state.players[index];
    const bool entering = rival.status == Player::Status::Finished && isOvumTaken(scene.level, state);
    if (!entering && !(rival.isSwimming() && scene.isInView({rival.position(), 3 * kTailMiddle}))) continue;
    BodyLook body = bodyOf(scene, rival, gaits.ofPlayer(index));
    body.scale = kRivalScale;
    body.opacity = presenceBesideFusion(scene);
    if (entering) enterOvum(scene, body);
    paintRival(scene, body);
  }
}

void paintGhost(const SceneBuilder& scene) {
  const std::optional<Placement>& ghost = scene.viewParams.ghost;
  if (!ghost || !scene.isNear({ghost->position, 0}) || scene.state.outcome != Outcome::Playing) return;
  Entity entity(Body::restingAt(*ghost), scene.models[Role::Player], 1);
  entity.playCycles(3 * scene.seconds);
  Actor& actor = entity.addTo(scene.frame);
  const float apart = glm::smoothstep(0.5F, 3.0F, glm::distance(ghost->position, scene.player.position));
  actor.tint = faded(hue::kBeacon, 0.4F * apart * scene.clearOfView({ghost->position, 1}));
  actor.castsShadow = false;
}

}  // namespace zygote::voyage
