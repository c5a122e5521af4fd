#include "game/voyage/view/plan_drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "game/voyage/view/hud_shapes.hpp"
#include "game/voyage/view/palette.hpp"

namespace zygote::voyage {
namespace {

constexpr float kPlanSide = 1400;  ///< The cave's longer side, in pixels.
constexpr Vec2 kPlanCorner{64, 104};
constexpr float kLabelSize = 13;
constexpr float kLabelReach = 70;
constexpr float kErrorLineHeight = 22;
constexpr std::size_t kMaxErrorLines = 20;
constexpr std::size_t kMaxLabels = 400;
constexpr float kContourStep = 10;

// Nothing but a mistake is red.
constexpr Colour kMistakeInk{1, 0.1F, 0.1F, 1};
constexpr Colour kRouteInk{1, 0.86F, 0.35F, 1};
constexpr Colour kJetPlanInk{0.45F, 0.9F, 1, 1};
constexpr Colour kShortcutPlanInk{1, 0.66F, 0.25F, 1};
constexpr Colour kMoverPlanInk{0.75F, 0.65F, 1, 1};
constexpr Colour kBarrierPlanInk{0.9F, 0.95F, 0.8F, 1};
constexpr Vec3 kWallInk{0.1F, 0.1F, 0.12F};
constexpr Vec3 kShallowInk{0.3F, 0.62F, 0.66F};
constexpr Vec3 kDeepInk{0.07F, 0.2F, 0.5F};

Colour inkOf(const std::string& call) {
  constexpr Colour kEnemyInk{1, 0.68F, 0.85F, 1};
  const std::map<std::string, Colour> inks{{"start", hue::kWhite},
                                           {"passage", kRouteInk},
                                           {"ovum", kRouteInk},
                                           {"checkpoint", hue::kSelf},
                                           {"glucose", hue::kGlucose},
                                           {"zinc", hue::kEnzyme},
                                           {"mutation", {0.8F, 0.7F, 1, 1}},
                                           {"acid", hue::kAcid},
                                           {"mucus", hue::kAcid},
                                           {"message", ink::kText},
                                           {"ornament", {0.6F, 1, 0.85F, 1}},
                                           {"jet", kJetPlanInk},
                                           {"shortcut", kShortcutPlanInk},
                                           {"mover", kMoverPlanInk},
                                           {"squeeze", kMoverPlanInk},
                                           {"valve", kBarrierPlanInk},
                                           {"plug", kBarrierPlanInk},
                                           {"gate", kBarrierPlanInk},
                                           {"gland", kGlandInk},
                                           {"lamp", {1, 1, 0.75F, 1}},
                                           {"secret", hue::kWhite},
                                           {"atp", hue::of(PickupKind::Atp)},
                                           {"tide", hue::kAcid}};
  return inks.contains(call) ? inks.at(call) : kEnemyInk;
}

class PlanDrawer {
 public:
  PlanDrawer(const Level& level, const Survey& survey)
      : level_(level),
        survey_(survey),
        extent_(level.world->shape().extent),
        scale_(kPlanSide / std::max(extent_.x, extent_.y)) {
    const auto errorLines = static_cast<float>(std::min(survey.errors.size(), kMaxErrorLines + 1));
    canvas_.size = glm::ceil(Vec2(std::max(extent_.x * scale_, 900.0F), extent_.y * scale_) + kPlanCorner +
                             Vec2(64, 48 + errorLines * kErrorLineHeight));
  }

  Diagram run() {
    Image background = drawWater();
    drawGrid();
    for (const Survey::Mark& mark : survey_.marks) taken_.push_back({pixelOf(mark.at) - 4.0F, Vec2(8)});
    drawMechanisms();
    if (level_.boldRoute) drawWay(*level_.boldRoute, level_.start.position, kShortcutPlanInk);
    for (const Gland& gland : level_.glands) {
      if (gland.route) drawWay(*gland.route, level_.start.position, faded(kGlandInk, 0.7F));
    }
    if (level_.route) drawRoute();
    drawThings();
    drawHeading();
    drawErrors();
    return {std::move(background), std::move(canvas_)};
  }

 private:
  Vec2 pixelOf(Vec2 at) const { return kPlanCorner + glm::clamp(at * scale_, Vec2(-20), extent_ * scale_ + 20.0F); }
  Vec2 pixelOf(Vec3 point) const { return pixelOf(Vec2(point.x, point.z)); }

  void write(const std::string& text, Vec2 place, Colour colour, Canvas::Align align = Canvas::Align::Left,
             float size = kLabelSize) {
    canvas_.add(Canvas::Text{text, place, size, colour, align, Canvas::Font::Mono, canvas_.size.x - 2 * kPlanCorner.x});
  }

  /// Darker is deeper, and a faint line follows the floor at each kContourStep of height.
  Image drawWater() {
    Grid<WaterColumn> water(static_cast<int>(extent_.x * scale_) + 1, static_cast<int>(extent_.y * scale_) + 1);
    for (int y = 0; y < water.height; ++y) {
      for (int x = 0; x < water.width; ++x) {
        water.at(x, y) = level_.world->waterAt(static_cast<float>(x) / scale_, static_cast<float>(y) / scale_);
        deepest_ = std::max(deepest_, water.at(x, y).depth());
      }
    }
    Image image(static_cast<int>(canvas_.size.x), static_cast<int>(canvas_.size.y), {10, 11, 15});
    const auto band = [&](int x, int y) { return std::floor(water.at(x, y).floor / kContourStep); };
    for (int y = 0; y + 1 < water.height; ++y) {
      for (int x = 0; x + 1 < water.width; ++x) {
        const float depth = water.at(x, y).depth();
        const bool onContour = band(x, y) != band(x + 1, y) || band(x, y) != band(x, y + 1);
        const Vec3 wet = glm::mix(kShallowInk, kDeepInk, depth / deepest_) * (onContour ? 0.85F : 1);
        const glm::u8vec3 colour((depth > 0 ? wet : kWallInk) * 255.0F);
        image.at(x + static_cast<int>(kPlanCorner.x), y + static_cast<int>(kPlanCorner.y)) = {colour.r, colour.g,
                                                                                              colour.b};
      }
    }
    return image;
  }

  void drawGrid() {
    int step = 1;
    for (const int round : {2, 5, 10, 20, 50, 100, 200, 500}) {
      if (static_cast<float>(step) * scale_ < 55) step = round;
    }
    const Colour line = faded(ink::kText, 0.14F);
    for (int x = 0; static_cast<float>(x) <= extent_.x; x += step) {
      const Vec2 top = glm::round(pixelOf(Vec2(x, 0)));
      canvas_.add(Canvas::Box{top, {1, extent_.y * scale_}, line});
      for (const float y : {-14.0F, extent_.y * scale_ + 16})
        write(std::to_string(x), top + Vec2(0, y), ink::kQuiet, Canvas::Align::Centre);
    }
    for (int z = 0; static_cast<float>(z) <= extent_.y; z += step) {
      const Vec2 left = glm::round(pixelOf(Vec2(0, z)));
      canvas_.add(Canvas::Box{left, {extent_.x * scale_, 1}, line});
      write(std::to_string(z), left - Vec2(10, 0), ink::kQuiet, Canvas::Align::Right);
    }
  }

  /// A band of this `radius`, or a line, with arrows that show which way it runs.
  void drawPath(const Spline& path, float radius, Colour colour) {
    constexpr float kPixelsBetweenArrows = 44;
    if (path.empty()) return;
    const int pieces = static_cast<int>(path.length() * scale_ / 4) + 1;
    const auto at = [&](int piece) {
      return pixelOf(path.at(path.length() * static_cast<float>(piece) / static_cast<float>(pieces)));
    };
    for (int piece = 0; piece < pieces; ++piece) {
      const Vec2 run = at(piece + 1) - at(piece);
      if (glm::length(run) < 0.01F) continue;
      const Vec2 toward = glm::normalize(run);
      for (const float side : {-1.0F, 1.0F}) {
        const Vec2 edge = Vec2(-toward.y, toward.x) * (side * radius * scale_);
        canvas_.add(Canvas::Stroke{at(piece) + edge, at(piece + 1) + edge, 1.2F, faded(colour, 0.7F)});
      }
      if (piece % static_cast<int>(kPixelsBetweenArrows / 4) == 2) drawChevron(canvas_, at(piece), toward, 5, colour);
    }
  }

  void drawMechanisms() {
    for (const Shortcut& shortcut : level_.shortcuts) drawPath(shortcut.line, shortcut.radius, kShortcutPlanInk);
    for (const Jet& jet : level_.jets) drawPath(jet.path, jet.radius, kJetPlanInk);
    for (const Mover& mover : level_.movers) drawPath(mover.path, 0, kMoverPlanInk);
    for (const Barrier& barrier : level_.barriers) {
      const Vec3 across = barrier.placement.right() * barrier.radius;
      const Vec3 middle = barrier.placement.position;
      canvas_.add(Canvas::Stroke{pixelOf(middle - across), pixelOf(middle + across), 3, kBarrierPlanInk});
    }
    for (const PickupSpawn& pickup : level_.pickups) {
      if (pickup.kind == PickupKind::Atp)
        canvas_.add(Canvas::Disc{pixelOf(pickup.position), 2.2F, hue::of(pickup.kind)});
      if (pickup.kind == PickupKind::Secret) canvas_.add(Canvas::Arc{pixelOf(pickup.position), 9, 2, hue::kWhite});
    }
  }

  /// A dashed line along a route, to its end.
  void drawWay(const FlowField& route, Vec3 from, Colour colour) {
    const float dash = 5 / scale_;
    const int dashes = static_cast<int>(route.distanceFrom(from).value_or(0) / dash);
    const auto at = [&](int step) { return pixelOf(route.ahead(from, dash * static_cast<float>(step))); };
    for (int step = 0; step < dashes; step += 2) canvas_.add(Canvas::Stroke{at(step), at(step + 1), 1.4F, colour});
  }

  void drawRoute() {
    constexpr int kSteps = 400;
    const auto along = [&](int step) {
      return pixelOf(level_.route->ahead(level_.start.position, level_.length * static_cast<float>(step) / kSteps));
    };
    for (int step = 0; step < kSteps; ++step)
      canvas_.add(Canvas::Stroke{along(step), along(step + 1), 1.6F, kRouteInk});
    for (int step = kSteps / 20; step < kSteps; step += kSteps / 20) {
      if (along(step) == along(kSteps)) break;  // With glands to call at, the level is longer than its route.
      canvas_.add(Canvas::Disc{along(step), 3, kRouteInk});
      if (step % (kSteps / 10) == 0)
        label(fmt::format("{:.1f}", static_cast<float>(step) / kSteps), along(step), kRouteInk);
    }
  }

  void drawThings() {
    for (const EnemySpawn& enemy : level_.enemies) {
      for (std::size_t leg = 0; leg < enemy.patrol.size(); ++leg) {
        canvas_.add(Canvas::Stroke{pixelOf(enemy.patrol[leg]), pixelOf(enemy.patrol[(leg + 1) % enemy.patrol.size()]),
                                   1, faded(inkOf(""), 0.5F)});
      }
    }
    std::vector<Survey::Mark> marks = survey_.marks;
    std::ranges::stable_sort(marks, std::greater(), &Survey::Mark::wrong);
    for (const Survey::Mark& mark : marks) {
      const Vec2 place = pixelOf(mark.at);
      const Colour colour = mark.wrong ? kMistakeInk : inkOf(mark.call);
      const bool hasOwnShape = colour == kBarrierPlanInk || colour == kJetPlanInk || colour == kShortcutPlanInk;
      if (mark.radius > 0 && !hasOwnShape)
        canvas_.add(Canvas::Arc{place, mark.radius * scale_, 1.2F, faded(colour, 0.7F)});
      if (mark.wrong) canvas_.add(Canvas::Arc{place, 11, 3, colour});
      canvas_.add(Canvas::Disc{place, 5.5F, ink::kPanel});
      canvas_.add(Canvas::Disc{place, 4, colour});
    }
    std::vector<const Survey::Mark*> labelled;
    for (std::size_t index = 0; index < std::min(marks.size(), kMaxLabels); ++index) {
      const Survey::Mark& mark = marks[index];
      // A loop in the level's file may make a crowd, which needs only one label.
      const bool repeats = std::ranges::any_of(labelled, [&](const Survey::Mark* other) {
        return other->line == mark.line && other->call == mark.call &&
               glm::distance(other->at, mark.at) * scale_ < kLabelReach;
      });
      if (repeats && !mark.wrong) continue;
      labelled.push_back(&mark);
      if (mark.line > 0)
        label(fmt::format("{}:{}", mark.call, mark.line), pixelOf(mark.at),
              mark.wrong ? kMistakeInk : inkOf(mark.call));
    }
  }

  /// At the first place on a spiral round its thing that covers no other, with a line back to it.
  void label(const std::string& text, Vec2 thing, Colour colour) {
    constexpr int kTries = 64;
    const Vec2 size(static_cast<float>(text.size()) * kLabelSize * Canvas::kMonoAdvance + 6, kLabelSize + 4);
    Canvas::Box box{thing, size, ink::kPanel, 4};
    const auto covers = [&box](const Canvas::Box& other) {
      return glm::all(glm::lessThan(box.corner, other.corner + other.size)) &&
             glm::all(glm::lessThan(other.corner, box.corner + box.size));
    };
    for (int attempt = 0; attempt < kTries; ++attempt) {
      const float angle = kTau / 8 * static_cast<float>(attempt - 1);
      const Vec2 away =
          Vec2(std::cos(angle), std::sin(angle)) * (size / 2.0F + 12.0F + 2.0F * static_cast<float>(attempt));
      box.corner = glm::clamp(thing + away - size / 2.0F, Vec2(0), canvas_.size - size);
      if (std::ranges::none_of(taken_, covers)) break;
    }
    taken_.push_back(box);
    canvas_.add(Canvas::Stroke{thing, glm::clamp(thing, box.corner, box.corner + size), 1, faded(colour, 0.7F)});
    canvas_.add(box);
    write(text, box.corner + size / 2.0F, colour, Canvas::Align::Centre);
  }

  void drawHeading() {
    write(level_.title, {kPlanCorner.x, 28}, ink::kText, Canvas::Align::Left, 22);
    const std::string route =
        level_.route ? fmt::format("Gold: the route, {:.0f} long, marked with `along`. ", level_.length) : "";
    write(fmt::format("x runs right, z down. {}Darker water is deeper, up to {:.0f}. Things are CALL:LINE.", route,
                      deepest_),
          {kPlanCorner.x, 52}, ink::kQuiet);
    drawKey({kPlanCorner.x, 71});
  }

  /// Names each kind of line that the level has, in its ink.
  void drawKey(Vec2 place) {
    const auto entry = [&](bool present, const std::string& text, Colour colour) {
      if (!present) return;
      write(text, place, colour);
      place.x += static_cast<float>(text.size() + 3) * kLabelSize * Canvas::kMonoAdvance;
    };
    entry(level_.boldRoute != nullptr, "- - route by the shortcuts", kShortcutPlanInk);
    entry(!level_.glands.empty(), "- - to a gland", kGlandInk);
    entry(!level_.shortcuts.empty(), "=> shortcut", kShortcutPlanInk);
    entry(!level_.jets.empty(), "=> jet", kJetPlanInk);
    entry(!level_.movers.empty(), "-> mover", kMoverPlanInk);
    entry(!level_.barriers.empty(), "| valve, plug or gate", kBarrierPlanInk);
  }

  void drawErrors() {
    Vec2 place = kPlanCorner + Vec2(0, extent_.y * scale_ + 46);
    for (std::size_t index = 0; index < std::min(survey_.errors.size(), kMaxErrorLines + 1); ++index) {
      const std::string more = fmt::format("and {} more", survey_.errors.size() - index);
      write(index < kMaxErrorLines ? survey_.errors[index] : more, place, kMistakeInk, Canvas::Align::Left, 15);
      place.y += kErrorLineHeight;
    }
  }

  const Level& level_;
  const Survey& survey_;
  Vec2 extent_;
  float scale_;  ///< Pixels to a unit.
  float deepest_ = 1;
  Canvas canvas_;
  std::vector<Canvas::Box> taken_;
};

}  // namespace

Diagram drawLevelPlan(const Level& level, const Survey& survey) {
  return PlanDrawer(level, survey).run();
}

}  // namespace zygote::voyage
