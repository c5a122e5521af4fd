#include "game/voyage/view/player_look.hpp"

#include <algorithm>

#include "game/voyage/view/fusion.hpp"
#include "game/voyage/view/palette.hpp"
#include "scene/transforms.hpp"

namespace zygote::voyage {
namespace {

constexpr float kAimDistance = 45;
constexpr float kKickReach = 0.3F;  ///< How far a stroke throws the body ahead of where it really is.
constexpr float kMinOpacity = 0.25F;

/// How the whole body is drawn, whatever it wears.
struct BodyLook {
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
  return glm::mix(kMinOpacity, 1.0F, glm::smoothstep(0.5F, 1.2F, glm::length(glm::cross(toHead, toAim))));
}

void playLastScene(const SceneBuilder& scene, BodyLook& body) {
  const State& state = scene.state;
  const float seconds = scene.sceneSeconds;
  if (state.defeat == Defeat::Destroyed) {
    body.scale += 0.25F * glm::smoothstep(0.0F, 1.0F, seconds);
    body.opacity *= 1 - glm::smoothstep(0.0F, 1.4F, seconds);
    body.flash = Vec3(std::exp(-4 * seconds));
  } else if (state.outcome == Outcome::Won && scene.level.goalKind == Goal::Ovum) {
    const Fusion fusion(scene.level.goal, state.ovum.breach, seconds);
    body.placement = blend(body.placement, fusion.sperm(), glm::smoothstep(0.0F, 0.8F, seconds));
    body.opacity = 1 - fusion.dissolved;
    body.flash = Vec3(0.5F * fusion.entered);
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

BodyLook bodyOf(const SceneBuilder& scene, const Gait& gait) {
  const Player& player = scene.state.person();
  BodyLook body{gait.leaning(scene.player, scene.lag)};
  const float sinceStroke = std::max(0.0F, player.tail.sinceStroke - scene.lag);
  const float lunge = glm::smoothstep(0.0F, 0.05F, sinceStroke) * std::exp(-9 * sinceStroke);
  body.placement.position += scene.player.forward() * (kKickReach * lunge);
  body.opacity = outOfTheWay(scene) * glm::mix(1.0F, kMinOpacity, player.hidden);
  const float hurt = std::exp(-5 * player.sinceHurt);
  body.tint = glm::mix(Vec3(1), Vec3(hue::kThreat), hurt);
  body.flash =
      Vec3(hue::kThreat) * (0.5F * hurt) + Vec3(hue::kSelf) * (0.1F * kickOf(player.tail) * player.tail.rhythm);
  if (player.inAcid) body.flash += Vec3(hue::kAcid) * (0.4F * scene.wave(2.5F));
  playLastScene(scene, body);
  return body;
}

/// `offset` is how far its clip is ahead of the tail's, in cycles.
void wear(const SceneBuilder& scene, const Figure& figure, const BodyLook& body, const Gait& gait, float offset) {
  Entity entity(scene.state.person(), figure, scene.viewParams.blend);
  entity.placement = body.placement;
  entity.offset = scaled(Vec3(body.scale));
  gait.animate(entity, scene.lag, offset);
  Actor& actor = entity.addTo(scene.frame);
  actor.tint = {body.tint, body.opacity};
  actor.flash = body.flash;
}

/// Each mutation's part moves or lights up with what it does.
void wearMutation(const SceneBuilder& scene, Mutation mutation, const Gait& gait, BodyLook body) {
  const Player& player = scene.state.person();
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
  wear(scene, figure, body, gait, 0.5F);
}

}  // namespace

Vec3 aimPoint(const Placement& player) {
  return player.position + player.forward() * kAimDistance;
}

void paintPlayer(const SceneBuilder& scene, const Gait& gait) {
  const BodyLook body = bodyOf(scene, gait);
  if (body.opacity <= 0) return;
  const Figure& figure = scene.models[Role::Player];
  wear(scene, figure, body, gait, 0);
  for (const Mutation mutation : scene.state.person().mutations.owned()) wearMutation(scene, mutation, gait, body);

  scene.shade({body.placement.position, 0.7F}, 0.8F * body.opacity);
  scene.light(body.placement.position + body.placement.forward() * 2.0F, faded(hue::kSelf, 0.28F * body.opacity), 20);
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
