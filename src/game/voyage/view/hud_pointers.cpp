#include "game/voyage/view/hud_pointers.hpp"

#include <algorithm>

#include "game/voyage/rules/tuning.hpp"
#include "game/voyage/view/chase_camera.hpp"
#include "game/voyage/view/hud_shapes.hpp"
#include "game/voyage/view/palette.hpp"
#include "game/voyage/view/situation.hpp"

namespace zygote::voyage {
namespace {

constexpr float kWeakPointRange = 70;
constexpr float kNoticeableAlarm = 0.04F;
/// The oval that pointers keep to, as shares of the canvas: inside everything that has a fixed place.
constexpr Vec2 kPointerOval{0.36F, 0.25F};

/// An arrowhead toward a point that is out of view. Returns where, if it drew one.
std::optional<Vec2> drawPointer(Frame& frame, Vec2 oval, Vec3 point, Colour colour) {
  const Vec2 middle = frame.canvas.size / 2.0F;
  const std::optional<Vec2> seen = onCanvas(frame, point);
  if (seen && glm::all(glm::lessThan(glm::abs(*seen - middle), middle * 0.94F))) return std::nullopt;
  const Vec2 toward = bearingOf(frame, point - frame.camera.placement().position);
  const Vec2 place = middle + toward / glm::length(toward / oval);
  frame.canvas.add(Canvas::Disc{place, 16, faded(colour, 0.25F), 12});
  drawChevron(frame.canvas, place + toward * 22.0F, toward, 11, colour);
  return place;
}

/// An eye, which is shut at 0 and wide at 1.
void drawOpeningEye(Canvas& canvas, Vec2 centre, float opening, Colour colour) {
  constexpr float kHalfWidth = 15;
  const float half = glm::mix(0.2F, 1.15F, opening);
  const float radius = kHalfWidth / std::sin(half);
  const Vec2 inset{0, radius * std::cos(half)};
  canvas.add(Canvas::Disc{centre, kHalfWidth, faded(ink::kPanel, 0.6F * colour.a), 8});
  canvas.add(Canvas::Arc{centre + inset, radius, 2.2F, colour, -half, half});
  canvas.add(Canvas::Arc{centre - inset, radius, 2.2F, colour, kPi - half, kPi + half});
  canvas.add(Canvas::Disc{centre, 1 + 4.5F * opening, colour});
}

/// Only the one that is nearest to waking, so that a crypt full of them is not a field of eyes.
void drawStirringSleeper(Frame& frame, const FrameState& frameState, Vec2 oval) {
  const Enemy* sleeper = nullptr;
  for (const Enemy& enemy : frameState.state.enemies) {
    if (enemy.mode == Mode::Asleep && enemy.alarm > (sleeper != nullptr ? sleeper->alarm : kNoticeableAlarm) &&
        glm::distance(enemy.position(), frameState.player.position) < 1.5F * tuning::sleeper::kHearing)
      sleeper = &enemy;
  }
  if (sleeper == nullptr) return;
  const Colour colour = faded(glm::mix(ink::kText, ink::kDanger, sleeper->alarm), std::min(6 * sleeper->alarm, 1.0F));
  const Vec3 over = sleeper->position() + frame.camera.placement().up() * (1.5F * sleeper->radius);
  std::optional<Vec2> place = drawPointer(frame, oval, over, colour);
  if (!place) place = onCanvas(frame, over);
  if (place) drawOpeningEye(frame.canvas, *place, sleeper->alarm, colour);
}

/// Brackets round the enemy that the aim is being helped toward, which empty with its health.
void drawTargetRing(Frame& frame, const FrameState& frameState) {
  const Enemy* target = findEnemy(frameState.state, frameState.state.person().target);
  if (target == nullptr || isBoss(target->species)) return;
  const Vec3 position = target->blended(frameState.viewParams.blend).position;
  const auto centre = onCanvas(frame, position);
  const auto edge = onCanvas(frame, position + frame.camera.placement().right() * target->radius);
  if (!centre || !edge) return;
  const float radius = std::min(1.4F * glm::distance(*centre, *edge) + 12, 110.0F);
  const float health = std::clamp(target->health / target->fullHealth, 0.0F, 1.0F);
  frame.canvas.add(Canvas::Arc{*centre, radius, 1.2F, faded(ink::kText, 0.35F)});
  frame.canvas.add(Canvas::Arc{*centre, radius, 2.4F, faded(ink::kDanger, 0.9F), 0, kTau * health});
}

/// Shows a boss's open weak points that its body hides, so that the player knows which way to circle.
void drawHiddenWeakPoints(Frame& frame, const FrameState& frameState, const Enemy& enemy) {
  const Placement placement = enemy.blended(frameState.viewParams.blend);
  const Vec3 toEye = frame.camera.placement().position - placement.position;
  if (glm::length(toEye) > kWeakPointRange || !enemy.seesPlayer) return;
  for (const WeakPoint& point : enemy.weakPoints) {
    const Vec3 offset = placement.orientation * point.offset;
    const auto centre = onCanvas(frame, placement.position + offset);
    if (!point.open || !centre || glm::dot(offset, toEye) > 0) continue;
    for (const float quarter : {0.0F, 1.0F, 2.0F, 3.0F}) {
      const float from = quarter * kPi / 2 + std::fmod(frameState.seconds, kPi / 2);
      frame.canvas.add(Canvas::Arc{*centre, 13, 2.2F, faded(ink::kGold, 0.9F), from, from + 0.9F});
    }
  }
}

}  // namespace

void drawPointers(Frame& frame, const FrameState& frameState, Vec3 beacon, float squash) {
  const State& state = frameState.state;
  const Vec2 oval = kPointerOval * frame.canvas.size * Vec2(1, 1 - 0.52F * squash);
  const Enemy* boss = bossAtHand(state);
  const bool fighting = boss != nullptr && boss->mode != Mode::Idle;
  // A boss takes the place of the beacon, and neither vies with the arrows that lead off a wall.
  if (!state.person().stuck && (fighting || !isUnguided(frameState.level, state.person()))) {
    const Colour colour = fighting ? hue::of(boss->species) : hue::kBeacon;
    if (const auto place = drawPointer(frame, oval, fighting ? boss->position() : beacon, colour))
      frame.canvas.add(Canvas::Disc{*place, 5 + 2 * frameState.pulse(), colour});
  }
  for (const Enemy& enemy : state.enemies) {
    if (enemy.mode != Mode::WindUp || enemy.quarry != 0) continue;
    if (const auto place = drawPointer(frame, oval, enemy.position(), ink::kDanger)) {
      frame.canvas.add(Canvas::Text{"!", *place, 22, ink::kText, Canvas::Align::Centre, Canvas::Font::Bold});
    }
  }
  drawStirringSleeper(frame, frameState, oval);
}

void drawTargets(Frame& frame, const FrameState& frameState) {
  drawTargetRing(frame, frameState);
  for (const Enemy& enemy : frameState.state.enemies) drawHiddenWeakPoints(frame, frameState, enemy);
}

void drawWayOff(Frame& frame, const FrameState& frameState, Vec2 crosshair) {
  constexpr int kArrows = 3;
  constexpr float kPullOfRoute = 0.25F;  // It settles which way to turn from a wall that is met head on.
  const Player& person = frameState.state.person();
  if (!person.stuck) return;
  Vec3 way = person.wallNormal;
  if (!isUnguided(frameState.level, person))
    way += guidingRoute(frameState.level, person).directionAt(person.position()) * kPullOfRoute;
  const Vec2 toward = bearingOf(frame, way - person.forward() * glm::dot(way, person.forward()));
  for (int arrow = 0; arrow < kArrows; ++arrow) {
    const auto step = static_cast<float>(arrow);
    const Vec2 tip = crosshair + toward * (128 + 20 * step);
    frame.canvas.add(Canvas::Disc{tip - toward * 8.0F, 20, faded(ink::kPanel, 0.35F), 10});
    drawChevron(frame.canvas, tip, toward, 16, faded(ink::kText, 0.6F + 0.4F * frameState.wave(1.5F, -step / 4)));
  }
}

}  // namespace zygote::voyage
