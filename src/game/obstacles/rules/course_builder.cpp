#include "game/obstacles/rules/course_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "game/common/knock_on.hpp"
#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {
namespace {

constexpr std::size_t kMaxThings = 2000;
constexpr std::size_t kMaxCrates = 400;
constexpr float kMaxArea = 200'000;  ///< Of all platforms together, which bounds the blocks that are drawn.
constexpr float kStarHeight = 1.1F;

}  // namespace

void CourseBuilder::apply(Statement& statement, int lineNumber) {
  constexpr std::array kLayoutKeywords{"size",   "platform",  "biscuit",    "gap",  "island",
                                       "seesaw", "turntable", "skateboard", "fork", "join"};
  lineNumber_ = lineNumber;
  try {
    dispatch(statement);
  } catch (const KnockOn&) {
    return;
  } catch (const Error&) {
    if (std::ranges::count(kLayoutKeywords, statement.keyword()) > 0) layoutLost_ = true;
    throw;
  }
  statement.finish();
}

void CourseBuilder::dispatch(Statement& statement) {
  using Self = CourseBuilder;
  static const std::map<std::string, void (Self::*)(Statement&)> kHandlers{
      {"title", &Self::title},   {"setting", &Self::setting},   {"size", &Self::size},
      {"par", &Self::par},       {"platform", &Self::platform}, {"biscuit", &Self::platform},
      {"gap", &Self::gap},       {"island", &Self::island},     {"ramp", &Self::ramp},
      {"trap", &Self::ramp},     {"crates", &Self::crates},     {"duck", &Self::duck},
      {"stars", &Self::stars},   {"pencil", &Self::pencil},     {"ball", &Self::ball},
      {"hint", &Self::hint},     {"bend", &Self::bend},         {"hill", &Self::hill},
      {"gate", &Self::gate},     {"fork", &Self::fork},         {"join", &Self::join},
      {"spring", &Self::spring}, {"seesaw", &Self::seesaw},     {"turntable", &Self::turntable},
      {"fan", &Self::fan},       {"marbles", &Self::marbles},   {"skateboard", &Self::skateboard},
      {"tower", &Self::tower},   {"drag", &Self::drag}};
  const auto handler = kHandlers.find(statement.keyword());
  if (handler == kHandlers.end()) {
    layoutLost_ = true;
    std::vector<std::string> keywords;
    keywords.reserve(kHandlers.size());
    for (const auto& entry : kHandlers) keywords.push_back(entry.first);
    throw Error(fmt::format("there is no keyword {}{}", inQuotes(statement.keyword()),
                            didYouMean(statement.keyword(), keywords)));
  }
  (this->*handler->second)(statement);
}

void CourseBuilder::refuseLayout(const std::string& cause) const {
  if (layoutLost_) throw KnockOn();
  throw Error(cause);
}

Course CourseBuilder::finish() {
  const std::vector<Platform>& platforms = course_.platforms;
  if (mainLine_) throw Error(file_, mainLine_->lineNumber, "this fork needs its join");
  if (layoutLost_) return course_;
  if (platforms.empty()) throw Error(file_, "the level has no platform");
  const auto last = std::ranges::find_if(platforms, [this](const Platform& platform) {
    return platform.start() <= course_.length && platform.end() >= course_.length + tuning::kRunOut &&
           !platform.moves();
  });
  if (last == platforms.end()) {
    throw Error(file_, sizeLine_,
                fmt::format("the finish line at {} must be on a still platform that goes on for {} more; the course "
                            "ends at {}",
                            course_.length, tuning::kRunOut, end_));
  }
  course_.finishPlatform = static_cast<std::size_t>(last - platforms.begin());
  checkTrack();
  for (Duck& duck : course_.ducks) {
    duck.afloat = std::ranges::none_of(platforms, [&](const Platform& platform) {
      return platform.covers(duck.base) && platform.top.y == duck.base.y;
    });
  }
  return course_;
}

void CourseBuilder::warnOfStrays(const Warn& warn) const {
  for (const auto& [lineNumber, distance] : marks_) {
    if (layoutLost_ || distance <= course_.length + tuning::kRunOut) continue;
    warn(located(
        file_, lineNumber,
        fmt::format("this is at {:g}, where no run comes: the finish line is at {}", distance, course_.length)));
  }
}

void CourseBuilder::title(Statement& statement) {
  course_.title = statement.text("text");
}

void CourseBuilder::par(Statement& statement) {
  course_.par = statement.number("seconds", {1, 3600});
}

void CourseBuilder::drag(Statement& statement) {
  course_.drag = statement.choice("switch", {"off", "on"}) == 1;
}

void CourseBuilder::setting(Statement& statement) {
  course_.setting = static_cast<Setting>(statement.choice("time of day", {"day", "night"}));
  course_.hue = static_cast<Hue>(statement.choiceOption("sky", {"blue", "rose", "mint", "amber"}, 0));
}

void CourseBuilder::size(Statement& statement) {
  if (course_.width > 0) throw Error("the size is given twice");
  sizeLine_ = lineNumber_;
  course_.width = statement.number("width", {2, 200});
  course_.length = statement.number("length", {10, kAlong.high});
}

void CourseBuilder::platform(Statement& statement) {
  if (course_.width == 0) refuseLayout("the size must come before the first platform");
  line_ = readPlatform(statement, end_);
  line_.biscuit = statement.keyword() == "biscuit";
  course_.platforms.push_back(line_);
  advance(line_.length);
  if (line_.moves()) keepStraight("a platform that moves", start_, end_);
}

void CourseBuilder::gap(Statement& statement) {
  needPlatform(statement);
  const float length = statement.number("length", {0, 500});
  start_ = std::exchange(end_, end_ + length);
}

void CourseBuilder::island(Statement& statement) {
  const float start = along(statement);
  course_.platforms.push_back(readPlatform(statement, start));
  const Platform& island = course_.platforms.back();
  if (island.moves()) keepStraight("a platform that moves", island.start(), island.end());
}

void CourseBuilder::ramp(Statement& statement) {
  Ramp ramp{.foot = place(statement), .trap = statement.keyword() == "trap", .risky = inFork()};
  ramp.size = {statement.option("width", {1, 50}, ramp.size.x), statement.option("height", {0.25F, 20}, ramp.size.y),
               statement.option("length", {1, 50}, ramp.size.z)};
  if (ramp.size.y > ramp.size.z) throw Error("a ramp that is higher than it is long can't be run up");
  course_.ramps.push_back(ramp);
}

/// A wall that narrows by one crate with each layer, down to a single column.
void CourseBuilder::crates(Statement& statement) {
  constexpr float kSpacing = tuning::kCrateSide * 1.06F;
  const Vec3 base = place(statement);
  const int across = statement.wholeOption("across", 20, 1);
  const int layers = statement.wholeOption("high", 6, 1);
  for (int layer = 0; layer < layers; ++layer) {
    const int count = std::max(1, across - layer);
    for (int index = 0; index < count; ++index) {
      const float aside = (static_cast<float>(index) - static_cast<float>(count - 1) / 2) * kSpacing;
      course_.crates.push_back(admit(base + Vec3(aside, (static_cast<float>(layer) + 0.5F) * tuning::kCrateSide, 0)));
    }
  }
  if (course_.crates.size() > kMaxCrates) throw Error(fmt::format("a level holds at most {} crates", kMaxCrates));
}

void CourseBuilder::duck(Statement& statement) {
  course_.ducks.push_back({.base = place(statement), .risky = inFork()});
}

void CourseBuilder::stars(Statement& statement) {
  const Vec3 first = place(statement) + kUp * kStarHeight;
  const int count = statement.wholeOption("count", 50, 1);
  const float step = statement.option("step", {0.5F, 50}, 3);
  const float drift = statement.option("drift", kAside, 0);
  const float arc = statement.option("arc", {0, 50}, 0);
  for (int index = 0; index < count; ++index) {
    const float share = static_cast<float>(index) / static_cast<float>(std::max(1, count - 1));
    const Vec3 offset{drift * share, 4 * arc * share * (1 - share), -step * static_cast<float>(index)};
    course_.stars.push_back({admit(first + offset), inFork()});
  }
}

void CourseBuilder::pencil(Statement& statement) {
  course_.spinners.push_back({place(statement), statement.option("reach", {1, 20}, 4), readCycle(statement)});
}

void CourseBuilder::ball(Statement& statement) {
  course_.pendulums.push_back({place(statement), statement.option("reach", {0, 9}, 4), readCycle(statement)});
}

void CourseBuilder::hint(Statement& statement) {
  course_.hints.push_back({along(statement), statement.text("text"), lineNumber_});
}

Platform CourseBuilder::readGround(Statement& statement, float start, Statement::Range lengths) const {
  Platform ground{.length = statement.number("length", lengths),
                  .paint = line_.paint,
                  .risky = inFork(),
                  .lineNumber = lineNumber_};
  ground.width = statement.option("width", {1, 100}, line_.width);
  ground.top = {statement.option("x", kAside, line_.top.x), statement.option("y", kAside, line_.top.y),
                -(start + ground.length / 2)};
  return ground;
}

Platform CourseBuilder::readPlatform(Statement& statement, float start) {
  static const std::vector<std::string> kPaintNames{"red",  "orange", "yellow", "green",
                                                    "teal", "blue",   "violet", "pink"};
  Platform platform = readGround(statement, start, {2, 500});
  platform.paint =
      static_cast<Paint>(statement.choiceOption("paint", kPaintNames, static_cast<std::size_t>(line_.paint)));
  platform.slide = statement.option("slide", {0, 50}, 0);
  platform.cycle = readCycle(statement);
  admit(platform.top, platform.width / 2 + platform.slide);
  area_ += std::max(platform.width, 3.0F) * platform.length;
  if (area_ > kMaxArea) throw Error(fmt::format("the platforms cover more than {} square units", kMaxArea));
  return platform;
}

Cycle CourseBuilder::readCycle(Statement& statement) {
  const Cycle cycle{statement.option("period", {-60, 60}, Cycle{}.period), statement.option("phase", {0, 1}, 0)};
  if (std::abs(cycle.period) < 1) throw Error("period must be at least 1 second, forward or backward");
  return cycle;
}

void CourseBuilder::advance(float length) {
  marks_.push_back({lineNumber_, end_});
  if (inFork() && course_.forks.back().width == 0) {
    course_.forks.back() = {.entry = {line_.top.x, line_.top.y, -end_}, .width = line_.width};
  }
  start_ = std::exchange(end_, end_ + length);
}

void CourseBuilder::needPlatform(const Statement& statement) const {
  if (course_.platforms.empty()) refuseLayout(statement.keyword() + " must come after the first platform");
}

float CourseBuilder::along(Statement& statement) {
  needPlatform(statement);
  marks_.push_back({lineNumber_, start_ + statement.number("distance", kAlong)});
  return marks_.back().distance;
}

Vec3 CourseBuilder::place(Statement& statement) {
  const float distance = along(statement);
  const float aside = statement.option("x", kAside, 0);
  return admit({line_.top.x + aside, line_.top.y + statement.option("y", kAside, 0), -distance});
}

Vec3 CourseBuilder::admit(Vec3 position, float reach) {
  if (++things_ > kMaxThings) throw Error(fmt::format("a level holds at most {} things", kMaxThings));
  if (std::abs(position.x) + reach > course_.width / 2) {
    throw Error(fmt::format("this reaches {} to the side, and the level's width of {} allows {}",
                            std::abs(position.x) + reach, course_.width, course_.width / 2));
  }
  return position;
}

}  // namespace zygote::obstacles
