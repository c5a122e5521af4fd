#include "game/obstacles/view/hud.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"

namespace zygote::obstacles {
namespace {

using Align = Canvas::Align;
using Font = Canvas::Font;

constexpr float kMargin = 22;
constexpr float kRowHeight = 25;
constexpr std::size_t kMaxSplits = 8;
constexpr Colour kGlass{0.06F, 0.09F, 0.28F, 0.52F};
constexpr Colour kPale{0.8F, 0.87F, 1, 1};
constexpr Colour kAhead{0.55F, 1, 0.6F, 1};
constexpr Colour kBehind{1, 0.66F, 0.58F, 1};

class Hud {
 public:
  Hud(Canvas& canvas, const Race& race, const RunInfo& runInfo, const ViewParams& viewParams)
      : canvas_(canvas), race_(race), runInfo_(runInfo), viewParams_(viewParams) {}

  /// Each figure has a place of its own, so that the clock doesn't jitter as it runs.
  void drawClock() {
    constexpr float kFigure = 24;
    constexpr float kMark = 11;
    const std::string text = clockText(runInfo_.earlierSeconds + race_.seconds());
    const auto widthOf = [](char letter) { return letter == ':' || letter == '.' ? kMark : kFigure; };
    float width = 0;
    for (const char letter : text) width += widthOf(letter);
    const float middle = canvas_.size.x / 2;
    const float panel = std::max(width + 50, 250.0F);
    canvas_.add(Canvas::Box{{middle - panel / 2, kMargin}, {panel, 78}, kGlass, 22});
    float x = middle - width / 2;
    for (const char letter : text) {
      write(std::string(1, letter), {x + widthOf(letter) / 2, kMargin + 29}, 40, ink::kText, Align::Centre);
      x += widthOf(letter);
    }
    drawProgress({middle - 100, kMargin + 61}, {middle + 100, kMargin + 61});
  }

  void drawTally() {
    const std::vector<bool>& stars = race_.attempt().starsTaken;
    const float left = canvas_.size.x - kMargin - 150;
    canvas_.add(Canvas::Box{{left, kMargin}, {150, 2 * kRowHeight + 16}, kGlass, 16});
    const auto row = [&](float index, const std::string& name, const std::string& value, Colour colour) {
      const float y = kMargin + 8 + (index + 0.5F) * kRowHeight;
      write(name, {left + 16, y}, 17, kPale);
      write(value, {left + 134, y}, 17, colour, Align::Right);
    };
    row(0, "Stars", fmt::format("{}/{}", std::ranges::count(stars, true), stars.size()), ink::kGold);
    row(1, "Falls", std::to_string(runInfo_.earlierFalls + race_.falls()), ink::kText);
  }

  void drawSplits() {
    constexpr float kWidth = 272;
    const std::size_t earlier = std::min({runInfo_.splits.size(), runInfo_.level.value_or(0), kMaxSplits});
    const bool hasBest = bestOf(runInfo_.level) > 0;
    const float height = static_cast<float>(earlier + (hasBest ? 2 : 1)) * kRowHeight + 16;
    canvas_.add(Canvas::Box{Vec2(kMargin), {kWidth, height}, kGlass, 16});
    float y = kMargin + 8 - kRowHeight / 2;
    const auto row = [&](const std::string& title, double seconds, double best, Colour colour) {
      y += kRowHeight;
      canvas_.add(Canvas::Text{title, {kMargin + 16, y}, 17, colour, Align::Left, Font::Bold, best > 0 ? 128.0F : 176});
      write(clockText(seconds), {kMargin + kWidth - 16, y}, 17, colour, Align::Right);
      // A run that has been continued may itself have set the best.
      if (best > 0 && !isTie(seconds - best))
        write(fmt::format("{:+.1f}", seconds - best), {kMargin + kWidth - 76, y}, 15, colourOf(seconds - best),
              Align::Right);
    };
    for (std::size_t back = earlier; back > 0; --back) {
      const std::size_t level = *runInfo_.level - back;
      row(runInfo_.titles[level], runInfo_.splits[runInfo_.splits.size() - back], bestOf(level), kPale);
    }
    row(race_.course().title, race_.seconds(), 0, ink::kText);
    if (hasBest) row("Your best", bestOf(runInfo_.level), 0, ink::kGold);
  }

  void drawCaption(const Caption& caption) {
    if (!race_.finished()) drawCaptionText(caption.text, caption.opacity());
  }

  void drawCaptionText(std::string_view message, float opacity) {
    if (opacity <= 0) return;
    const std::string text = withKeyLabels(message, viewParams_.keyLabels);
    const float width =
        std::min(static_cast<float>(decodeUtf8(text).size()) * 11.6F + 60, canvas_.size.x - 2 * kMargin);
    const Vec2 centre{canvas_.size.x / 2, canvas_.size.y - 52};
    canvas_.add(Canvas::Box{centre - Vec2(width / 2, 24), {width, 48}, faded(kGlass, opacity * 1.25F), 24});
    canvas_.add(Canvas::Text{text, centre, 23, faded(ink::kText, opacity), Align::Centre, Font::Bold, width - 36});
  }

  void drawVerdict(const Caption& verdict) {
    if (verdict.opacity() == 0 || race_.finished()) return;
    const Vec2 place = canvas_.size * Vec2(0.5F, 0.44F) - Vec2(0, 40 * verdict.age);
    write(verdict.text, place, 34, faded(verdict.colour, verdict.opacity()), Align::Centre);
  }

  /// Against the ghost, or with none the time alone. A course that has no gates then shows nothing.
  void drawGateSplit(const Split& split) {
    constexpr float kShownSeconds = 2.5F;
    const auto age = static_cast<float>(race_.seconds() - split.seconds);
    const float opacity = Caption{.secondsLeft = kShownSeconds - age, .fadeIn = 0.1F, .age = age}.opacity();
    if (opacity == 0 || race_.finished()) return;
    const std::optional<double> ghost = ghostSecondsAt(race_.course(), split.distance, viewParams_);
    const bool isGate = !race_.course().gates.empty();
    if (!ghost && !isGate) return;
    const Vec2 centre{canvas_.size.x / 2, kMargin + 110};
    canvas_.add(Canvas::Box{centre - Vec2(125, 25), {250, 50}, faded(kGlass, 1.4F * opacity), 22});
    write(fmt::format("{} {}", isGate ? "Gate" : "Split", split.index + 1), centre - Vec2(105, 0), 20,
          faded(kPale, opacity));
    write(ghost ? differenceText(split.seconds - *ghost) : clockText(split.seconds), centre + Vec2(105, 0), 32,
          faded(ghost ? colourOf(split.seconds - *ghost) : ink::kText, opacity), Align::Right);
  }

  void drawTitle() {
    const float opacity = Caption{.secondsLeft = 1.95F - secondsOf(race_.ticks()), .age = 1}.opacity();
    if (opacity == 0 || race_.finished()) return;
    const std::string place =
        runInfo_.level ? fmt::format("Course {} of {}", *runInfo_.level + 1, runInfo_.titles.size()) : "Go!";
    announce(race_.course().title, viewParams_.child ? place + ": " + viewParams_.child->name : place, kPale, opacity);
  }

  void drawResult() {
    if (!race_.finished()) return;
    const std::array<const char*, 4> medals{"Finished", "Bronze", "Silver", "Gold"};
    const double best = bestOf(runInfo_.level);
    std::string detail = medals.at(static_cast<std::size_t>(race_.medal()));
    const double lead = race_.seconds() - best;
    if (best > 0 && (lead < 0 || isTie(lead)) && viewParams_.maySetBest && !race_.cheated()) {
      detail += isTie(lead) ? ", and level with your best" : ", and your best yet";
    } else if (race_.medal() != Medal::Gold && race_.course().par > 0) {
      detail += fmt::format(". Gold is {}", clockText(race_.course().par));
    }
    const float opacity = std::min(1.0F, secondsOf(race_.ticksSinceFinish()) * 4);
    const bool compares = best > 0 && viewParams_.ghostAt;
    announce(clockText(race_.seconds()) + (compares ? "  " + differenceText(lead) : ""), detail, ink::kGold, opacity);
    drawCaptionText("{restart} to try again", opacity);
  }

 private:
  float secondsOf(std::int64_t ticks) const {
    return (static_cast<float>(ticks) + viewParams_.blend - 1) * kTickSeconds;
  }
  static bool isTie(double difference) { return std::abs(difference) < 0.005; }
  static std::string differenceText(double seconds) {
    return isTie(seconds) ? "0.00" : fmt::format("{:+.2f}", seconds);
  }
  static Colour colourOf(double difference) { return difference <= 0 ? kAhead : kBehind; }

  double bestOf(std::optional<std::size_t> level) const {
    return level && *level < viewParams_.bestSeconds.size() ? viewParams_.bestSeconds[*level] : 0;
  }

  void write(std::string text, Vec2 position, float size, Colour colour, Align align = Align::Left) {
    canvas_.add(Canvas::Text{std::move(text), position, size, colour, align, Font::Bold});
  }

  void announce(const std::string& headline, const std::string& detail, Colour detailColour, float opacity) {
    const Vec2 centre{canvas_.size.x / 2, kMargin + 140 + 14 * (1 - opacity)};
    canvas_.add(Canvas::Box{centre - Vec2(178, 48), {356, 104}, faded(kGlass, opacity), 28});
    canvas_.add(
        Canvas::Text{headline, centre - Vec2(0, 11), 46, faded(ink::kText, opacity), Align::Centre, Font::Bold, 320});
    canvas_.add(
        Canvas::Text{detail, centre + Vec2(0, 31), 20, faded(detailColour, opacity), Align::Centre, Font::Bold, 320});
  }

  void drawProgress(Vec2 from, Vec2 to) {
    const Course& course = race_.course();
    const auto placeOf = [&](Vec3 place) {
      return glm::mix(from, to, std::clamp(distanceOf(place) / course.length, 0.0F, 1.0F));
    };
    const Vec2 runner = placeOf(race_.runner().place());
    for (const Gate& gate : course.gates) {
      canvas_.add(Canvas::Stroke{placeOf(gate.foot) - Vec2(0, 6), placeOf(gate.foot) + Vec2(0, 6), 2, kPale});
    }
    canvas_.add(Canvas::Stroke{from, to, 5, faded(kPale, 0.35F)});
    canvas_.add(Canvas::Stroke{from, runner, 5, ink::kGold});
    if (viewParams_.ghost)
      canvas_.add(
          Canvas::Arc{placeOf(course.track.locate(viewParams_.ghost->position, course.length)), 7, 2, ink::kAccent});
    canvas_.add(Canvas::Disc{runner, 5.5F, ink::kText});
  }

  Canvas& canvas_;
  const Race& race_;
  const RunInfo& runInfo_;
  const ViewParams& viewParams_;
};

}  // namespace

void drawHud(Canvas& canvas, const Race& race, const RunInfo& runInfo, const Notices& notices,
             const ViewParams& viewParams) {
  Hud hud(canvas, race, runInfo, viewParams);
  hud.drawClock();
  hud.drawSplits();
  hud.drawTally();
  hud.drawCaption(notices.caption);
  hud.drawVerdict(notices.verdict);
  if (notices.split) hud.drawGateSplit(*notices.split);
  if (notices.showsTitle) hud.drawTitle();
  hud.drawResult();
}

}  // namespace zygote::obstacles
