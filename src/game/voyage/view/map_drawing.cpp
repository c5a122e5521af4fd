#include "game/voyage/view/map_drawing.hpp"

#include <algorithm>

#include "game/voyage/rules/water.hpp"
#include "game/voyage/view/hud_shapes.hpp"
#include "game/voyage/view/palette.hpp"

namespace zygote::voyage {
namespace {

constexpr float kMapInset = 16;
constexpr float kMapKeyHeight = 22;
constexpr float kMinMapSpan = 420;  ///< It is never magnified so far that less than this would fit.
constexpr Colour kMapWaterInk{0.3F, 0.62F, 0.8F, 0.3F};
constexpr Colour kMapWallInk{0.62F, 0.86F, 0.95F, 1};
constexpr Colour kMapJetInk{0.5F, 1, 0.9F, 0.75F};

enum class MapSign { Checkpoint, Gland, Valve, Plug, Gate, Jet, Goal };
constexpr std::array kMapSignNames{"checkpoint", "gland", "valve", "plug", "gate", "current", "goal"};

class MapDrawer {
 public:
  MapDrawer(Canvas& canvas, const FrameState& frameState, const Region& region, const MapContents& contents)
      : canvas_(canvas), frameState_(frameState), level_(frameState.level), region_(region), contents_(contents) {
    const Vec2 room = region.size - 2 * kMapInset - Vec2(0, kMapKeyHeight);
    const Vec2 scales = room / glm::max(contents.framed.to - contents.framed.from, Vec2(kMinMapSpan));
    scale_ = std::min(scales.x, scales.y);
    origin_ = region.corner + kMapInset + room / 2.0F - (contents.framed.from + contents.framed.to) * (scale_ / 2);
  }

  void run() {
    canvas_.add(Canvas::Box{region_.corner, region_.size, faded(ink::kPanel, 0.72F), 18, 3});
    drawCave();
    drawTrail();
    for (const Jet& jet : level_.jets) drawJet(jet);
    drawLandmarks();
    drawRacers();
    drawKey();
  }

 private:
  /// What has only just been seen may lie outside, until the scale has caught up.
  Vec2 at(Vec2 point) const { return glm::clamp(origin_ + point * scale_, region_.corner, region_.at(1, 1)); }
  Vec2 at(Vec3 point) const { return at(onPlan(point)); }
  bool hasSeen(Vec3 point) const { return contents_.exploration.hasSeen(onPlan(point)); }

  void drawCave() {
    const Vec2 half{0, contents_.exploration.spacing() / 2};
    for (const std::vector<Exploration::Line>& row : contents_.exploration.strips()) {
      for (const Exploration::Line& strip : row)
        canvas_.add(Canvas::Box{at(strip.from - half), at(strip.to + half) - at(strip.from - half), kMapWaterInk});
    }
    for (const Exploration::Line& wall : contents_.exploration.walls())
      canvas_.add(Canvas::Stroke{at(wall.from), at(wall.to), 1.1F, kMapWallInk});
  }

  void drawTrail() {
    constexpr float kDotSpacing = 5;
    Vec2 last{-kDotSpacing};
    for (const Vec2 point : contents_.trail) {
      if (glm::distance(at(point), last) < kDotSpacing) continue;
      last = at(point);
      canvas_.add(Canvas::Disc{last, 1.1F, faded(ink::kText, 0.6F)});
    }
  }

  void drawJet(const Jet& jet) {
    const float stride = 14 / scale_;
    if (presenceOf(frameState_.state, jet.phases) <= 0) return;
    for (int step = 0; static_cast<float>(step) * stride < jet.path.length(); ++step) {
      const float along = static_cast<float>(step) * stride;
      mark(MapSign::Jet, jet.path.at(along), jet.path.directionAt(along));
    }
  }

  void drawLandmarks() {
    const State& state = frameState_.state;
    for (std::size_t index = 0; index < level_.barriers.size(); ++index) {
      const Barrier& barrier = level_.barriers[index];
      const MapSign sign = barrier.kind == Barrier::Kind::Valve  ? MapSign::Valve
                           : barrier.kind == Barrier::Kind::Plug ? MapSign::Plug
                                                                 : MapSign::Gate;
      if (sign != MapSign::Gate || state.mechanisms.barriers[index].open < 1)
        mark(sign, barrier.placement.position, barrier.placement.forward());
    }
    for (const Checkpoint& checkpoint : level_.checkpoints) {
      if (!checkpoint.gland) mark(MapSign::Checkpoint, checkpoint.position);
    }
    for (std::size_t index = 0; index < level_.glands.size(); ++index)
      mark(MapSign::Gland, level_.glands[index].body.centre, kForward, (state.person().glands >> index & 1U) != 0);

    // A large goal is seen long before its centre is.
    const Sphere& goal = level_.goal;
    const Vec3 nearSide = goal.centre + directionOr(frameState_.player.position - goal.centre, kUp) * goal.radius;
    if (!hasSeen(goal.centre) && !hasSeen(nearSide)) return;
    canvas_.add(Canvas::Disc{at(goal.centre), goal.radius * scale_, faded(hue::kBeacon, 0.3F)});
    drawSign(MapSign::Goal, at(goal.centre));
  }

  void mark(MapSign sign, Vec3 place, Vec3 facing = kForward, bool done = false) {
    if (hasSeen(place)) drawSign(sign, at(place), onPlan(directionOr({facing.x, 0, facing.z}, kForward)), done);
  }

  void drawSign(MapSign sign, Vec2 place, Vec2 facing = {1, 0}, bool done = false) {
    shown_[static_cast<std::size_t>(sign)] = true;
    const auto bar = [&](Colour colour) {
      const Vec2 across = Vec2(-facing.y, facing.x) * 5.0F;
      canvas_.add(Canvas::Stroke{place - across, place + across, 3.2F, colour});
    };
    switch (sign) {
      case MapSign::Checkpoint: return canvas_.add(Canvas::Arc{place, 4.2F, 2, {0.4F, 0.7F, 1, 1}});
      case MapSign::Gland: return drawGlandIcon(canvas_, place, 9, done);
      case MapSign::Valve: return bar(kGlandInk);
      case MapSign::Plug: return bar(hue::kAcid);
      case MapSign::Gate: return bar(ink::kDanger);
      case MapSign::Jet: return drawChevron(canvas_, place + facing * 2.0F, facing, 3.6F, kMapJetInk);
      default:
        canvas_.add(Canvas::Arc{place, 7, 2.2F, hue::kBeacon});
        canvas_.add(Canvas::Disc{place, 3, hue::kBeacon});
    }
  }

  void drawRacers() {
    for (const Player& player : frameState_.state.players) {
      if (!player.opponent || !player.isSwimming() || !hasSeen(player.position())) continue;
      canvas_.add(Canvas::Disc{at(player.position()), 5, ink::kPanel});
      canvas_.add(Canvas::Disc{at(player.position()), 3.6F, racerInk(player)});
    }
    const Vec3 forward = frameState_.player.forward();
    const Vec2 place = at(frameState_.player.position);
    const Vec2 ahead = onPlan(directionOr({forward.x, 0, forward.z}, kForward));
    const Vec2 side{-ahead.y, ahead.x};
    const auto ripple = static_cast<float>(glm::fract(frameState_.heartbeats));
    canvas_.add(Canvas::Arc{place, 8 + 10 * ripple, 1.5F, faded(ink::kText, 0.7F * (1 - ripple))});
    for (const auto& [size, colour] : {std::pair{8.0F, ink::kPanel}, {5.5F, ink::kText}}) {
      canvas_.add(Canvas::Triangle{place + ahead * (1.7F * size), place + (side - ahead) * size,
                                   place - (side + ahead) * size, colour});
    }
  }

  /// Names only the signs that are on the map, so that it gives nothing away.
  void drawKey() {
    constexpr float kLetterAdvance = 6.6F;
    Vec2 place = region_.at(0, 1) + Vec2(kMapInset + 6, -kMapInset);
    for (std::size_t sign = 0; sign < shown_.size(); ++sign) {
      const std::string name = kMapSignNames[sign];
      const float width = kLetterAdvance * static_cast<float>(name.size()) + 12;
      if (!shown_[sign] || place.x + width > region_.at(1, 0).x) continue;
      drawSign(static_cast<MapSign>(sign), place);
      canvas_.add(Canvas::Text{name, place + Vec2(12, 0), 14, ink::kText});
      place.x += width + 20;
    }
  }

  Canvas& canvas_;
  const FrameState& frameState_;
  const Level& level_;
  const Region& region_;
  const MapContents& contents_;
  float scale_ = 1;
  Vec2 origin_{0};
  std::array<bool, kMapSignNames.size()> shown_{};
};

}  // namespace

void drawCaveMap(Canvas& canvas, const FrameState& frameState, const Region& region, const MapContents& contents) {
  MapDrawer(canvas, frameState, region, contents).run();
}

}  // namespace zygote::voyage
