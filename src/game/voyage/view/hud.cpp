#include "game/voyage/view/hud.hpp"

#include <algorithm>

#include "game/voyage/endless/view/run_view.hpp"
#include "game/voyage/rules/tuning.hpp"
#include "game/voyage/view/chase_camera.hpp"
#include "game/voyage/view/contest_gauge.hpp"
#include "game/voyage/view/gait.hpp"
#include "game/voyage/view/gauges.hpp"
#include "game/voyage/view/hud_pointers.hpp"
#include "game/voyage/view/hud_shapes.hpp"
#include "game/voyage/view/palette.hpp"
#include "game/voyage/view/player_look.hpp"
#include "game/voyage/view/radar.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

constexpr float kWoundSeconds = 1.1F;
constexpr float kSignalSeconds = 0.3F;
constexpr float kMembraneCatchUp = 25;  ///< A second.
constexpr float kShellReach = 45;       ///< From further off, nothing is said of the shell.
constexpr float kTitleSeconds = 4.5F;
constexpr float kHudFadeSeconds = 0.5F;
constexpr float kLetterWidth = 0.5F;  ///< On average, in ems.

float titleOpacity(const FrameState& frameState) {
  return glm::smoothstep(0.0F, 0.7F, frameState.seconds) *
         (1 - glm::smoothstep(kTitleSeconds - 1, kTitleSeconds, frameState.seconds));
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

/// Whether the shell is thin where the person is aiming. Nothing if that is not at a shell with thin spots.
std::optional<bool> aimsAtThinSpot(const FrameState& frameState) {
  const std::vector<Vec3>& spots = frameState.state.ovum.thinSpots;
  const Placement& player = frameState.player;
  const Sphere& shell = frameState.level.goal;
  const Vec3 reach = player.forward() * kShellReach;
  const std::optional<float> time = sweepSpheres({player.position, 0}, reach, shell, Vec3(0));
  if (spots.empty() || !time) return std::nullopt;
  const Vec3 normal = directionOr(player.position + reach * *time - shell.centre, kUp);
  return std::ranges::any_of(
      spots, [normal](Vec3 spot) { return glm::dot(spot, normal) > std::cos(tuning::ovum::kThinSpotAngle); });
}

/// What is holding the person back, or what the shell is like, in a few words over the crosshair.
void drawAdvice(Canvas& canvas, const FrameState& frameState, Vec2 centre) {
  const Player& player = frameState.state.person();
  const auto advise = [&](const char* words, Colour colour) {
    const Vec2 place = centre - Vec2(0, 92);
    std::string text = withKeyLabels(words, frameState.viewParams.keyLabels);
    drawShade(canvas, place, {12 * static_cast<float>(text.size()), 22}, 0.6F);
    canvas.add(Canvas::Text{std::move(text), place, 16, faded(colour, 0.75F + 0.25F * frameState.wave(1.5F)),
                            Canvas::Align::Centre, Canvas::Font::Bold, 0, 1, 0.14F});
  };
  const bool held = player.latched > 0 || player.snared > 0;
  if (held && player.rolled > 0) {
    const Colour colour = hue::of(player.latched > 0 ? Species::Antibody : Species::Caster);
    canvas.add(Canvas::Arc{centre, 35, 3, colour, 0, kTau * std::min(player.rolled, 1.0F)});
  }
  if (player.stuck) return advise("STUCK: TURN AWAY", ink::kText);
  if (held) return advise("ROLL! {roll_left} or {roll_right}", ink::kText);
  if (const std::optional<bool> thin = aimsAtThinSpot(frameState))
    advise(*thin ? "THIN SPOT" : "THICK SHELL", *thin ? hue::kEnzyme : ink::kQuiet);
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

}  // namespace

void Hud::watch(const Level& level, const State& state, const Events& events) {
  energy_.watch(level, state, events);
  rivals_.watch(level, state, events);
  for (float* signal : {&hit_, &empty_, &wasted_}) *signal = std::max(0.0F, *signal - kTickSeconds / kSignalSeconds);
  for (Wound& wound : wounds_) wound.strength -= kTickSeconds / kWoundSeconds;
  std::erase_if(wounds_, [](const Wound& wound) { return wound.strength <= 0; });
  membraneLately_ = std::max(state.person().membrane, membraneLately_ - kMembraneCatchUp * kTickSeconds);
  for (const Event& event : events) {
    switch (event.kind) {
      case EventKind::PlayerHurt:
      case EventKind::ShieldBroke: wounds_.push_back({event.direction}); break;
      case EventKind::EnemyHurt:
      case EventKind::PlugHit: hit_ = event.player == 0 ? 1 : hit_; break;
      case EventKind::OutOfEnzyme: empty_ = 1; break;
      case EventKind::StrokeWasted: wasted_ = 1; break;
      default: break;
    }
  }
}

void Hud::drawSights(Frame& frame, const FrameState& frameState) const {
  Canvas& canvas = frame.canvas;
  drawTargets(frame, frameState);
  const Vec2 centre = onCanvas(frame, aimPoint(frameState.player)).value_or(canvas.size / 2.0F);
  rivals_.drawNames(frame, frameState, centre);
  energy_.draw(frame, frameState, centre);
  canvas.add(Canvas::Arc{centre, 9, 4, faded(ink::kPanel, 0.45F)});
  canvas.add(Canvas::Arc{centre, 9, 1.6F, faded(ink::kText, 0.9F)});
  canvas.add(Canvas::Disc{centre, 1.7F, ink::kText});
  drawRhythm(canvas, frameState.state.person().tail, centre, wasted_);
  drawWayOff(frame, frameState, centre);
  drawAdvice(canvas, frameState, centre);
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

void Hud::draw(Frame& frame, const FrameState& frameState, const MessageDirector& messages, const CaveMap& map,
               Vec3 beacon) const {
  Canvas& canvas = frame.canvas;
  const HudLayout layout(canvas.size);
  const float opacity = 1 - frameState.sceneSeconds / kHudFadeSeconds;
  if (opacity > 0) {
    const std::size_t first = canvas.shapes.size();
    if (!map.isOpen()) rivals_.drawGaps(canvas, frameState, layout.gaps);
    map.draw(canvas, frameState, layout.map);
    drawSights(frame, frameState);
    drawPointers(frame, frameState, beacon, titleOpacity(frameState));
    rivals_.drawTailWarning(canvas, frameState, layout.tail);
    drawSecretTally(canvas, frameState, layout.secrets);
    drawMembraneGauge(canvas, frameState, layout.membrane, membraneLately_);
    drawEnzymeGauge(canvas, frameState, layout.enzyme, empty_);
    drawRadar(canvas, frameState, layout.radar.centre(), layout.radar.size.x / 2 - 2);
    frameState.state.run ? endless::drawRun(frame, frameState, layout, map.isOpen())
                         : drawMutations(canvas, frameState, layout.mutations);
    drawShade(canvas, layout.race.centre(), layout.race.size, 0.45F);
    drawRace(canvas, frameState, layout.race);
    drawContest(canvas, frameState, layout.contest);
    drawTitle(canvas, frameState, layout.title);
    fadeShapes(canvas, first, opacity);
  }
  drawMessages(canvas, frameState, messages, layout);
}

}  // namespace zygote::voyage
