#include <fmt/format.h>

#include <algorithm>

#include "game/voyage/endless/fork.hpp"
#include "game/voyage/endless/view/run_view.hpp"
#include "game/voyage/view/chase_camera.hpp"
#include "game/voyage/view/hud_shapes.hpp"
#include "game/voyage/view/palette.hpp"
#include "world/collision.hpp"

namespace zygote::voyage::endless {
namespace {

constexpr std::array kExitColours{Colour{0.4F, 0.85F, 1, 1}, Colour{1, 0.5F, 0.2F, 1}};
constexpr std::array kExitNames{"CALM EXIT", "DARING EXIT"};
constexpr Vec2 kSignSize{290, 116};
constexpr float kSignTop = 96;
constexpr float kSignGap = 16;
constexpr Vec2 kSignRanges{80, 105};  ///< From the fork: the signs are whole within one, and gone beyond the other.

void paintExit(const SceneBuilder& scene, const Sphere& body, Colour colour) {
  constexpr int kRipples = 3;
  scene.sprite({.position = body.centre, .radius = 2.2F * body.radius, .colour = faded(colour, 0.7F)});
  scene.light(body.centre, faded(colour, 0.8F), 5 * body.radius);
  scene.glow(body.centre, 0.7F * body.radius, colour);
  const Placement hoop{body.centre, facing(directionOr(body.centre - scene.eye().position, kForward))};
  scene.hoop(hoop, 1.2F * body.radius, 0.5F, colour);
  for (int ripple = 0; ripple < kRipples; ++ripple) {
    const float share = glm::fract(0.4F * scene.seconds + static_cast<float>(ripple) / kRipples);
    scene.hoop(hoop, 1.2F * body.radius * (1 - share), 0.25F, faded(colour, 4 * share * (1 - share)));
  }
}

void drawSignRow(Canvas& canvas, Vec2 left, const char* label, std::string_view text, Colour colour) {
  constexpr float kLabelRoom = 70;
  canvas.add(Canvas::Text{label, left, 12, colour, Canvas::Align::Left, Canvas::Font::Bold, 0, 1, 0.1F});
  canvas.add(Canvas::Text{std::string(text), left + Vec2(kLabelRoom, 0), 17, ink::kText, Canvas::Align::Left,
                          Canvas::Font::Regular, kSignSize.x - kLabelRoom - 26});
}

void drawSign(Frame& frame, const FrameState& frameState, std::size_t index, float side) {
  Canvas& canvas = frame.canvas;
  const Exit& exit = frameState.level.fork->exits.at(index);
  const Colour colour = kExitColours.at(index);
  const Vec2 top{canvas.size.x / 2 + side * (kSignSize.x + kSignGap) / 2, kSignTop};
  const Vec2 corner = top - Vec2(kSignSize.x / 2, 0);
  const bool toBoss = frameState.state.run && bossAt(frameState.state.run->depth + 1);
  const std::string heading = fmt::format("{}{}", kExitNames.at(index), toBoss ? ", TO A BOSS" : "");
  const Vec2 foot = top + Vec2(0, kSignSize.y);
  const std::optional<Vec2> seen = onCanvas(frame, exit.body.centre);
  if (seen && seen->y > foot.y && inSight(*frameState.level.world, frameState.player.position, exit.body.centre))
    canvas.add(Canvas::Stroke{foot, glm::mix(foot, *seen, 0.8F), 2, faded(colour, 0.7F)});
  canvas.add(Canvas::Box{corner - 2.0F, kSignSize + 4.0F, faded(colour, 0.8F), 16});
  canvas.add(Canvas::Box{corner, kSignSize, Colour(Vec3(ink::kPanel), 0.94F), 14});
  canvas.add(
      Canvas::Text{heading, top + Vec2(0, 20), 17, colour, Canvas::Align::Centre, Canvas::Font::Bold, 0, 1, 0.15F});
  drawSignRow(canvas, corner + Vec2(14, 48), "RISK", termInfo(exit.terms.risk).text, ink::kDanger);
  drawSignRow(canvas, corner + Vec2(14, 73), "REWARD", termInfo(exit.terms.reward).text, hue::kEnzyme);
  if (index == kDaringExit) drawSignRow(canvas, corner + Vec2(14, 96), "", "and +1 multiplier", hue::kEnzyme);
}

}  // namespace

void paintExits(const SceneBuilder& scene) {
  for (const std::size_t exit : {kCalmExit, kDaringExit}) {
    const Sphere& body = scene.level.fork->exits.at(exit).body;
    if (scene.isNear(body)) paintExit(scene, body, kExitColours.at(exit));
  }
}

void drawExitSigns(Frame& frame, const FrameState& frameState) {
  const State& state = frameState.state;
  const float opacity = 1 - glm::smoothstep(kSignRanges[0], kSignRanges[1], state.person().remaining);
  if (opacity <= 0 || !state.goalOpen) return;
  const auto& exits = frameState.level.fork->exits;
  const Vec3 apart = exits[kDaringExit].body.centre - exits[kCalmExit].body.centre;
  const float daringSide = glm::dot(apart, frame.camera.placement().right()) > 0 ? 1 : -1;
  const std::size_t first = frame.canvas.shapes.size();
  drawSign(frame, frameState, kCalmExit, -daringSide);
  drawSign(frame, frameState, kDaringExit, daringSide);
  fadeShapes(frame.canvas, first, opacity);
}

}  // namespace zygote::voyage::endless
