#include "game/voyage/view/hud.hpp"

#include <algorithm>

#include "game/voyage/view/chase_camera.hpp"
#include "game/voyage/view/gait.hpp"
#include "game/voyage/view/gauges.hpp"
#include "game/voyage/view/palette.hpp"
#include "game/voyage/view/player_look.hpp"
#include "game/voyage/view/radar.hpp"

namespace zygote::voyage {
namespace {

constexpr float kWoundSeconds = 1.1F;
constexpr float kSignalSeconds = 0.3F;
constexpr float kMembraneCatchUp = 25;  ///< A second.
constexpr float kWeakPointRange = 70;
constexpr float kTitleSeconds = 4.5F;
constexpr float kHudFadeSeconds = 0.5F;
constexpr float kLetterWidth = 0.5F;  ///< On average, in ems.
/// The oval that pointers keep to, as shares of the canvas: inside everything that has a fixed place.
constexpr Vec2 kPointerOval{0.36F, 0.25F};

float titleOpacity(const FrameState& frameState) {
  return glm::smoothstep(0.0F, 0.7F, frameState.seconds) *
         (1 - glm::smoothstep(kTitleSeconds - 1, kTitleSeconds, frameState.seconds));
}

/// The direction on the canvas that leads toward something. Straight behind reads as down.
Vec2 bearingOf(const Frame& frame, Vec3 direction) {
  const Vec3 seen = glm::conjugate(frame.camera.placement().orientation) * direction;
  const Vec3 flat = directionOr({seen.x, -seen.y, 0}, kUp);
  return {flat.x, flat.y};
}

/// An arrowhead toward a point that is out of view. Returns where, if it drew one.
std::optional<Vec2> drawPointer(Frame& frame, const FrameState& frameState, Vec3 point, Colour colour) {
  const Vec2 middle = frame.canvas.size / 2.0F;
  const std::optional<Vec2> seen = onCanvas(frame, point);
  if (seen && glm::all(glm::lessThan(glm::abs(*seen - middle), middle * 0.94F))) return std::nullopt;
  const Vec2 toward = bearingOf(frame, point - frame.camera.placement().position);
  // The oval flattens to pass under the title.
  const Vec2 oval = kPointerOval * frame.canvas.size * Vec2(1, 1 - 0.52F * titleOpacity(frameState));
  const Vec2 place = middle + toward / glm::length(toward / oval);
  const Vec2 side{-toward.y, toward.x};
  frame.canvas.add(Canvas::Disc{place, 16, faded(colour, 0.25F), 12});
  for (const float sign : {-1.0F, 1.0F}) {
    frame.canvas.add(Canvas::Stroke{place + toward * 20.0F, place + toward * 9.0F + side * (11 * sign), 4, colour});
  }
  return place;
}

void drawPointers(Frame& frame, const FrameState& frameState, Vec3 beacon) {
  if (const auto place = drawPointer(frame, frameState, beacon, hue::kBeacon)) {
    frame.canvas.add(Canvas::Disc{*place, 5 + 2 * frameState.pulse(), hue::kBeacon});
  }
  for (const Enemy& enemy : frameState.state.enemies) {
    if (enemy.mode != Mode::WindUp) continue;
    if (const auto place = drawPointer(frame, frameState, enemy.position(), ink::kDanger)) {
      frame.canvas.add(Canvas::Text{"!", *place, 22, ink::kText, Canvas::Align::Centre, Canvas::Font::Bold});
    }
  }
}

/// Brackets round the enemy that the aim is being helped toward, which empty with its health.
void drawTarget(Frame& frame, const FrameState& frameState) {
  const Enemy* target = findEnemy(frameState.state, frameState.state.person().target);
  if (target == nullptr || target->species == Species::Macrophage) return;
  const Vec3 position = target->blended(frameState.viewParams.blend).position;
  const auto centre = onCanvas(frame, position);
  const auto edge = onCanvas(frame, position + frame.camera.placement().right() * target->radius);
  if (!centre || !edge) return;
  const float radius = std::min(1.4F * glm::distance(*centre, *edge) + 12, 110.0F);
  const float health = std::clamp(target->health / target->fullHealth, 0.0F, 1.0F);
  frame.canvas.add(Canvas::Arc{*centre, radius, 1.2F, faded(ink::kText, 0.35F)});
  frame.canvas.add(Canvas::Arc{*centre, radius, 2.4F, faded(ink::kDanger, 0.9F), 0, kTau * health});
}

/// Shows the macrophage's open weak points that its body hides, so that the player knows which way to circle.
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

/// A fin on each side of the crosshair: each flashes with its stroke, and both grow and turn gold with a steady rhythm.
void drawRhythm(Canvas& canvas, const Tail& tail, Vec2 centre, float wasted) {
  const Colour colour = glm::mix(glm::mix(hue::kSelf, ink::kGold, tail.rhythm * tail.rhythm), ink::kDanger, wasted);
  const float half = 0.2F + 0.35F * tail.rhythm;
  for (const Side side : {Side::Left, Side::Right}) {
    const float kick = side == tail.lastSide ? kickOf(tail) : 0;
    const float angle = side == Side::Left ? 1.5F * kPi : 0.5F * kPi;
    canvas.add(Canvas::Arc{centre, 26 + 4 * kick, 2 + 1.5F * kick, faded(colour, 0.35F + 0.55F * kick), angle - half,
                           angle + half});
  }
}

/// What is holding the player back, under the crosshair.
void drawHindrance(Canvas& canvas, const FrameState& frameState, Vec2 centre) {
  const Player& player = frameState.state.person();
  if (player.latched > 0 && player.rolled > 0) {
    canvas.add(Canvas::Arc{centre, 38, 3, hue::of(Species::Antibody), 0, kTau * std::min(player.rolled, 1.0F)});
  }
  const char* word = player.stuck ? "STUCK: TURN AWAY" : player.latched > 0 ? "ROLL!" : nullptr;
  if (word == nullptr) return;
  canvas.add(Canvas::Text{word, centre + Vec2(0, 54), 15, faded(ink::kText, 0.6F + 0.4F * frameState.wave(1.5F)),
                          Canvas::Align::Centre, Canvas::Font::Bold, 0, 1, 0.14F});
}

/// A blur of dark under text that must be read on any scene.
void drawShade(Canvas& canvas, Vec2 centre, Vec2 size, float opacity) {
  canvas.add(Canvas::Box{centre - size / 2.0F, size, faded(ink::kPanel, 0.8F * opacity), size.y / 2, 18});
}

void drawTitle(Canvas& canvas, const FrameState& frameState, const Region& region) {
  const float opacity = titleOpacity(frameState);
  if (opacity <= 0) return;
  const std::size_t letters = std::max(2 * frameState.level.title.size(), frameState.level.subtitle.size());
  drawShade(canvas, region.centre(), {std::min(15 * static_cast<float>(letters) + 60, region.size.x), region.size.y},
            0.5F * opacity);
  canvas.add(Canvas::Text{frameState.level.title, region.at(0.5F, 0.3F), 52, faded(ink::kText, opacity),
                          Canvas::Align::Centre, Canvas::Font::Regular, region.size.x, 1, 0.06F});
  const Vec2 rule{30 + 90 * glm::smoothstep(0.0F, 2.0F, frameState.seconds), 0};
  canvas.add(Canvas::Stroke{region.at(0.5F, 0.66F) - rule, region.at(0.5F, 0.66F) + rule, 1.5F,
                            faded(ink::kGold, 0.8F * opacity)});
  canvas.add(Canvas::Text{frameState.level.subtitle, region.at(0.5F, 0.87F), 21, faded(ink::kGold, opacity),
                          Canvas::Align::Centre, Canvas::Font::Regular, region.size.x});
}

void drawMessages(Canvas& canvas, const FrameState& frameState, const MessageDirector& messages,
                  const HudLayout& layout) {
  const auto write = [&](const Caption& caption, Vec2 position, float size, int lines) {
    std::string text = withKeyLabels(caption.text, frameState.viewParams.keyLabels);
    const float width = kLetterWidth * size * static_cast<float>(text.size());
    const float below = lines > 1 && width > layout.voice.size.x ? Canvas::kLineSpacing * size : 0;
    drawShade(canvas, position + Vec2(0, below / 2), {std::min(width, layout.voice.size.x) + size, 1.4F * size + below},
              caption.opacity());
    canvas.add(Canvas::Text{std::move(text), position, size,
                            faded(glm::mix(caption.colour, ink::kText, 0.3F), caption.opacity()), Canvas::Align::Centre,
                            Canvas::Font::Bold, layout.voice.size.x, lines});
  };
  // The newest takes the lowest row.
  auto row = static_cast<float>(MessageDirector::kMaxNotices - messages.notices().size());
  for (const Caption& notice : messages.notices()) {
    write(notice, layout.notices.at(0.5F, (row + 0.5F) / MessageDirector::kMaxNotices), 19, 1);
    row += 1;
  }
  if (!messages.voice()) return;
  write(*messages.voice(), layout.voice.at(0.5F, 0.24F), 23, 2);
  const Tutorial& tutorial = frameState.state.tutorial;
  if (tutorial.lesson == Lesson::None || frameState.state.outcome != Outcome::Playing) return;
  const Vec2 from = layout.voice.at(0.5F, 0.96F) - Vec2(60, 0);
  canvas.add(Canvas::Stroke{from, from + Vec2(120, 0), 4, faded(ink::kText, 0.2F)});
  canvas.add(Canvas::Stroke{from, from + Vec2(120 * std::min(tutorial.practice, 1.0F), 0), 4, ink::kGold});
}

void fadeAll(Canvas& canvas, std::size_t first, float opacity) {
  for (std::size_t index = first; index < canvas.shapes.size(); ++index) {
    std::visit([&](auto& shape) { shape.colour.a *= opacity; }, canvas.shapes[index]);
  }
}

}  // namespace

void Hud::watch(const State& state, const Events& events) {
  for (float* signal : {&hit_, &empty_, &wasted_}) *signal = std::max(0.0F, *signal - kTickSeconds / kSignalSeconds);
  for (Wound& wound : wounds_) wound.strength -= kTickSeconds / kWoundSeconds;
  std::erase_if(wounds_, [](const Wound& wound) { return wound.strength <= 0; });
  membraneLately_ = std::max(state.person().membrane, membraneLately_ - kMembraneCatchUp * kTickSeconds);
  for (const Event& event : events) {
    switch (event.kind) {
      case EventKind::PlayerHurt:
      case EventKind::ShieldBroke: wounds_.push_back({event.direction}); break;
      case EventKind::EnemyHurt: hit_ = 1; break;
      case EventKind::OutOfEnzyme: empty_ = 1; break;
      case EventKind::StrokeWasted: wasted_ = 1; break;
      default: break;
    }
  }
}

void Hud::drawSights(Frame& frame, const FrameState& frameState) const {
  Canvas& canvas = frame.canvas;
  drawTarget(frame, frameState);
  for (const Enemy& enemy : frameState.state.enemies) drawHiddenWeakPoints(frame, frameState, enemy);
  const Vec2 centre = onCanvas(frame, aimPoint(frameState.player)).value_or(canvas.size / 2.0F);
  canvas.add(Canvas::Arc{centre, 9, 4, faded(ink::kPanel, 0.45F)});
  canvas.add(Canvas::Arc{centre, 9, 1.6F, faded(ink::kText, 0.9F)});
  canvas.add(Canvas::Disc{centre, 1.7F, ink::kText});
  drawRhythm(canvas, frameState.state.person().tail, centre, wasted_);
  drawHindrance(canvas, frameState, centre);
  if (hit_ > 0) {
    for (const Vec2 corner : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
      canvas.add(Canvas::Stroke{centre + corner * 10.0F, centre + corner * 16.0F, 2.4F, faded(ink::kText, hit_)});
    }
  }
  for (const Wound& wound : wounds_) {
    // As on the radar, ahead is up and behind is down.
    const Vec3 local = glm::conjugate(frameState.player.orientation) * wound.direction;
    const float angle = kTau + std::atan2(local.x, std::abs(local.y) > std::abs(local.z) ? local.y : -local.z);
    const Vec2 middle = canvas.size / 2.0F;
    canvas.add(
        Canvas::Arc{middle, 170, 14, faded(hue::kThreat, 0.6F * wound.strength), angle - 0.36F, angle + 0.36F, 14});
    canvas.add(Canvas::Arc{middle, 170, 4, faded({1, 0.8F, 0.7F, 1}, wound.strength), angle - 0.3F, angle + 0.3F});
  }
}

void Hud::draw(Frame& frame, const FrameState& frameState, const MessageDirector& messages, Vec3 beacon) const {
  Canvas& canvas = frame.canvas;
  const HudLayout layout(canvas.size);
  const float opacity = 1 - frameState.sceneSeconds / kHudFadeSeconds;
  if (opacity > 0) {
    const std::size_t first = canvas.shapes.size();
    drawSights(frame, frameState);
    drawPointers(frame, frameState, beacon);
    drawMembraneGauge(canvas, frameState, layout.membrane, membraneLately_);
    drawEnzymeGauge(canvas, frameState, layout.enzyme, empty_);
    drawRadar(canvas, frameState, layout.radar.centre(), layout.radar.size.x / 2 - 2);
    drawMutations(canvas, frameState, layout.mutations);
    drawShade(canvas, layout.race.centre(), layout.race.size, 0.45F);
    drawRace(canvas, frameState, layout.race);
    drawContest(canvas, frameState, layout.contest);
    drawTitle(canvas, frameState, layout.title);
    fadeAll(canvas, first, opacity);
  }
  drawMessages(canvas, frameState, messages, layout);
}

}  // namespace zygote::voyage
