#include "game/voyage/view/rival_hud.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/voyage/rules/barriers.hpp"
#include "game/voyage/rules/race.hpp"
#include "game/voyage/view/chase_camera.hpp"
#include "game/voyage/view/hud_shapes.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

constexpr float kNameRange = 80;
constexpr int kTicksBetweenSightings = 6;
constexpr float kNameFadeSeconds = 0.3F;
constexpr Vec2 kNameRoom{46, 16};  ///< Two names that are closer than this would touch.

constexpr float kChaserRange = 22;
constexpr float kChaserKeptRange = 30;
constexpr double kChaserGraceSeconds = 6;  ///< At the start, somebody always is.
constexpr float kChaserAside = 5;          ///< This far to one side, it is wholly on that side.

constexpr float kGapTableSeconds = 5;
constexpr float kGapRowHeight = 24;

/// Where a rival is, in the person's own space.
Vec3 offsetFromPerson(const State& state, std::size_t rival) {
  const Player& person = state.person();
  return glm::conjugate(person.placement.orientation) * (state.players[rival].position() - person.position());
}

}  // namespace

void RivalHud::watch(const Level& level, const State& state, const Events& events) {
  const Player& person = state.person();
  sightings_.resize(state.players.size());
  for (std::size_t index = 1; index < state.players.size(); ++index) {
    const Player& rival = state.players[index];
    Sighting& sighting = sightings_[index];
    if (state.tick % kTicksBetweenSightings == 0) {
      sighting.inSight = rival.isSwimming() && glm::distance(rival.position(), person.position()) < kNameRange &&
                         inSight(*level.world, person.position(), rival.position()) &&
                         !firstBarrierHit(level, state, person.position(), rival.position() - person.position());
    }
    sighting.opacity = fadedToward(sighting.opacity, sighting.inSight, kNameFadeSeconds);
  }
  watchTail(state);

  sinceGaps_ += kTickSeconds;
  if (state.players.size() == 1 || std::ranges::count(events, EventKind::CheckpointPassed, &Event::kind) == 0) return;
  sinceGaps_ = 0;
  gaps_.clear();
  for (std::size_t index = 0; index < state.players.size(); ++index)
    gaps_.push_back({index, state.players[index].rank, leadOf(state.players[index], person)});
  std::ranges::stable_sort(gaps_, {}, &Gap::rank);
}

void RivalHud::watchTail(const State& state) {
  const auto chases = [&](std::size_t rival, float range) {
    const Vec3 offset = offsetFromPerson(state, rival);
    const Player& player = state.players[rival];
    return sightings_[rival].inSight && offset.z > 1 && glm::length(offset) < range &&
           glm::dot(player.velocity, state.person().forward()) > tuning::energy::kMinSpeed / 2;
  };
  const bool chased = chaser_ != 0 && chases(chaser_, kChaserKeptRange) && state.seconds > kChaserGraceSeconds;
  warning_ = fadedToward(warning_, chased, 0.4F);
  const auto sideOf = [&](std::size_t rival) {
    return std::clamp(offsetFromPerson(state, rival).x / kChaserAside, -1.0F, 1.0F);
  };
  if (warning_ > 0) {
    chaserSide_ = glm::mix(chaserSide_, sideOf(chaser_), easing(4, kTickSeconds));
    return;
  }
  // Another is named only once the last name has faded.
  chaser_ = 0;
  float nearest = kChaserRange;
  for (std::size_t rival = 1; rival < state.players.size(); ++rival) {
    if (!chases(rival, nearest)) continue;
    chaser_ = rival;
    chaserSide_ = sideOf(rival);
    nearest = glm::length(offsetFromPerson(state, rival));
  }
}

void RivalHud::drawNames(Frame& frame, const FrameState& frameState, Vec2 crosshair) const {
  struct Tag {
    std::size_t player = 0;
    Vec2 place{0};
    float distance = 0;
  };
  const Placement& eye = frame.camera.placement();
  std::vector<Tag> tags;
  for (std::size_t index = 1; index < std::min(sightings_.size(), frameState.state.players.size()); ++index) {
    const Vec3 head = frameState.state.players[index].blended(frameState.viewParams.blend).position;
    const std::optional<Vec2> place = onCanvas(frame, head + eye.up());
    if (place && sightings_[index].opacity > 0)
      tags.push_back({index, *place - Vec2(0, 12), glm::distance(head, eye.position)});
  }
  std::ranges::sort(tags, {}, &Tag::distance);
  for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
    float opacity = sightings_[tag->player].opacity * glm::smoothstep(4.0F, 7.0F, tag->distance) *
                    glm::mix(0.75F, 1.0F, glm::smoothstep(20.0F, 60.0F, glm::distance(tag->place, crosshair)));
    for (auto nearer = tags.begin(); nearer != tag; ++nearer) {
      const Vec2 apart = glm::abs(tag->place - nearer->place) / kNameRoom;
      opacity *= glm::smoothstep(0.8F, 1.2F, std::max(apart.x, apart.y));
    }
    const Player& rival = frameState.state.players[tag->player];
    if (opacity <= 0) continue;
    frame.canvas.add(Canvas::Text{racerName(rival), tag->place, 17, faded(racerInk(rival), opacity),
                                  Canvas::Align::Centre, Canvas::Font::Bold});
  }
}

void RivalHud::drawTailWarning(Canvas& canvas, const FrameState& frameState, const Region& region) const {
  constexpr Vec2 kSize{170, 24};
  if (warning_ <= 0 || chaser_ >= frameState.state.players.size()) return;
  const Player& rival = frameState.state.players[chaser_];
  const Colour colour = faded(racerInk(rival), warning_);
  const Vec2 place = region.at(0.5F, 0.25F) + Vec2(chaserSide_ * (region.size.x - kSize.x) / 2, 0);
  const Vec2 toward = clockwise(kPi - chaserSide_ * kPi / 4);
  drawShade(canvas, place, kSize, 0.9F * warning_);
  canvas.add(Canvas::Text{racerName(rival) + " on your tail", place, 17, colour, Canvas::Align::Centre,
                          Canvas::Font::Bold, kSize.x});
  const Vec2 tip = place + Vec2(0, 20) + toward * (9 + 2 * frameState.wave(2));
  canvas.add(Canvas::Stroke{tip - toward * 17.0F, tip, 2.5F, colour});
  drawChevron(canvas, tip, toward, 6.5F, colour);
}

void RivalHud::drawGaps(Canvas& canvas, const FrameState& frameState, const Region& region) const {
  const float opacity = std::min({sinceGaps_ / 0.25F, (kGapTableSeconds - sinceGaps_) / 0.6F, 1.0F});
  if (gaps_.empty() || gaps_.size() > frameState.state.players.size() || opacity <= 0) return;
  const std::size_t first = canvas.shapes.size();
  const Vec2 size{region.size.x, kGapRowHeight * static_cast<float>(gaps_.size()) + 12};
  canvas.add(Canvas::Box{region.corner, size, faded(ink::kPanel, 0.8F), 12, 3});
  Vec2 row = region.corner + Vec2(0, 6 + kGapRowHeight / 2);
  for (const Gap& gap : gaps_) {
    const Player& player = frameState.state.players[gap.player];
    if (!player.opponent) {
      canvas.add(
          Canvas::Box{row + Vec2(5, -kGapRowHeight / 2), {size.x - 10, kGapRowHeight}, faded(ink::kText, 0.16F), 8});
    }
    canvas.add(Canvas::Text{std::to_string(gap.rank), row + Vec2(18, 0), 16, ink::kQuiet, Canvas::Align::Centre});
    canvas.add(Canvas::Text{racerName(player), row + Vec2(32, 0), 17, racerInk(player), Canvas::Align::Left,
                            Canvas::Font::Bold});
    if (player.opponent) {
      canvas.add(Canvas::Text{fmt::format("{:+.1f} s", -gap.lead), row + Vec2(size.x - 12, 0), 16, ink::kText,
                              Canvas::Align::Right, Canvas::Font::Regular, size.x / 2 - 10});
    }
    row.y += kGapRowHeight;
  }
  fadeShapes(canvas, first, opacity);
}

}  // namespace zygote::voyage
