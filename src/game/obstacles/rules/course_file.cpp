#include "game/obstacles/rules/course_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/file.hpp"
#include "core/text.hpp"
#include "game/obstacles/rules/statement.hpp"
#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {
namespace {

constexpr std::size_t kMaxLineLength = 400;
constexpr std::size_t kMaxThings = 2000;
constexpr std::size_t kMaxCrates = 400;
constexpr float kMaxArea = 200'000;  ///< Of all platforms together, which bounds the blocks that are drawn.
constexpr float kStarHeight = 1.1F;
constexpr Statement::Range kAlong{0, 5000};
constexpr Statement::Range kAside{-100, 100};

/// Lays a course down statement by statement. Platforms and gaps are stretches, each starting where the last ended,
/// and everything else is placed from the start of the latest stretch, in line with the latest platform.
class Builder {
 public:
  void apply(Statement& statement) {
    using Handler = void (Builder::*)(Statement&);
    static const std::map<std::string, Handler> kHandlers{
        {"title", &Builder::title}, {"setting", &Builder::setting},   {"size", &Builder::size},
        {"par", &Builder::par},     {"platform", &Builder::platform}, {"biscuit", &Builder::platform},
        {"gap", &Builder::gap},     {"island", &Builder::island},     {"ramp", &Builder::ramp},
        {"trap", &Builder::ramp},   {"crates", &Builder::crates},     {"duck", &Builder::duck},
        {"stars", &Builder::stars}, {"pencil", &Builder::pencil},     {"ball", &Builder::ball},
        {"hint", &Builder::hint}};
    const auto handler = kHandlers.find(statement.keyword());
    if (handler == kHandlers.end()) {
      std::vector<std::string> keywords;
      keywords.reserve(kHandlers.size());
      for (const auto& entry : kHandlers) keywords.push_back(entry.first);
      throw Error(fmt::format("there is no keyword {}{}", inQuotes(statement.keyword()),
                              didYouMean(statement.keyword(), keywords)));
    }
    (this->*handler->second)(statement);
    statement.finish();
  }

  Course finish() {
    const std::vector<Platform>& platforms = course_.platforms;
    if (platforms.empty()) throw Error("the level has no platform");
    const auto last = std::ranges::find_if(platforms, [this](const Platform& platform) {
      return platform.start() <= course_.length && platform.end() >= course_.length + tuning::kRunOut &&
             platform.slide == 0 && !platform.biscuit;
    });
    if (last == platforms.end()) {
      throw Error(
          fmt::format("the finish line at {} must be on a still platform that goes on for {} more; the course "
                      "ends at {}",
                      course_.length, tuning::kRunOut, end_));
    }
    course_.finishPlatform = static_cast<std::size_t>(last - platforms.begin());
    for (Duck& duck : course_.ducks) {
      duck.afloat = std::ranges::none_of(platforms, [&](const Platform& platform) {
        return platform.covers(duck.base) && platform.top.y == duck.base.y;
      });
    }
    return course_;
  }

 private:
  void title(Statement& statement) { course_.title = statement.text("text"); }
  void par(Statement& statement) { course_.par = statement.number("seconds", {1, 3600}); }
  void setting(Statement& statement) {
    course_.setting = static_cast<Setting>(statement.choice("time of day", {"day", "night"}));
    course_.hue = static_cast<Hue>(statement.choiceOption("sky", {"blue", "rose", "mint"}, 0));
  }

  void size(Statement& statement) {
    if (course_.width > 0) throw Error("the size is given twice");
    course_.width = statement.number("width", {2, 200});
    course_.length = statement.number("length", {10, kAlong.high});
  }

  void platform(Statement& statement) {
    if (course_.width == 0) throw Error("the size must come before the first platform");
    line_ = readPlatform(statement, end_);
    line_.biscuit = statement.keyword() == "biscuit";
    course_.platforms.push_back(line_);
    advance(line_.length);
  }

  void gap(Statement& statement) {
    needPlatform(statement);
    advance(statement.number("length", {0, 500}));
  }

  void island(Statement& statement) {
    const float start = along(statement);
    course_.platforms.push_back(readPlatform(statement, start));
  }

  void ramp(Statement& statement) {
    Ramp ramp{.foot = place(statement), .trap = statement.keyword() == "trap"};
    ramp.size = {statement.option("width", {1, 50}, ramp.size.x), statement.option("height", {0.25F, 20}, ramp.size.y),
                 statement.option("length", {1, 50}, ramp.size.z)};
    if (ramp.size.y > ramp.size.z) throw Error("a ramp that is higher than it is long can't be run up");
    course_.ramps.push_back(ramp);
  }

  /// A wall that narrows by one crate with each layer, down to a single column.
  void crates(Statement& statement) {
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

  void duck(Statement& statement) { course_.ducks.push_back({place(statement)}); }

  void stars(Statement& statement) {
    const Vec3 first = place(statement) + kUp * kStarHeight;
    const int count = statement.wholeOption("count", 50, 1);
    const float step = statement.option("step", {0.5F, 50}, 3);
    const float drift = statement.option("drift", kAside, 0);
    const float arc = statement.option("arc", {0, 50}, 0);
    for (int index = 0; index < count; ++index) {
      const float share = static_cast<float>(index) / static_cast<float>(std::max(1, count - 1));
      const Vec3 offset{drift * share, 4 * arc * share * (1 - share), -step * static_cast<float>(index)};
      course_.stars.push_back(admit(first + offset));
    }
  }

  void pencil(Statement& statement) {
    course_.spinners.push_back({place(statement), statement.option("reach", {1, 20}, 4), readCycle(statement)});
  }

  void ball(Statement& statement) {
    course_.pendulums.push_back({place(statement), statement.option("reach", {0, 9}, 4), readCycle(statement)});
  }

  void hint(Statement& statement) { course_.hints.push_back({along(statement), statement.text("text")}); }

  Platform readPlatform(Statement& statement, float start) {
    static const std::vector<std::string> kPaintNames{"red",  "orange", "yellow", "green",
                                                      "teal", "blue",   "violet", "pink"};
    Platform platform{.length = statement.number("length", {2, 500})};
    platform.width = statement.option("width", {1, 100}, line_.width);
    platform.top = {statement.option("x", kAside, line_.top.x), statement.option("y", kAside, line_.top.y),
                    -(start + platform.length / 2)};
    platform.paint =
        static_cast<Paint>(statement.choiceOption("paint", kPaintNames, static_cast<std::size_t>(line_.paint)));
    platform.slide = statement.option("slide", {0, 50}, 0);
    platform.cycle = readCycle(statement);
    admit(platform.top, platform.width / 2 + platform.slide);
    area_ += std::max(platform.width, 3.0F) * platform.length;
    if (area_ > kMaxArea) throw Error(fmt::format("the platforms cover more than {} square units", kMaxArea));
    return platform;
  }

  static Cycle readCycle(Statement& statement) {
    const Cycle cycle{statement.option("period", {-60, 60}, Cycle{}.period), statement.option("phase", {0, 1}, 0)};
    if (std::abs(cycle.period) < 1) throw Error("period must be at least 1 second, forward or backward");
    return cycle;
  }

  void advance(float length) {
    start_ = end_;
    end_ += length;
  }

  void needPlatform(const Statement& statement) const {
    if (course_.platforms.empty()) throw Error(statement.keyword() + " must come after the first platform");
  }

  float along(Statement& statement) const {
    needPlatform(statement);
    return start_ + statement.number("distance", kAlong);
  }

  Vec3 place(Statement& statement) {
    const float distance = along(statement);
    const float aside = statement.option("x", kAside, 0);
    return admit({line_.top.x + aside, line_.top.y + statement.option("y", kAside, 0), -distance});
  }

  /// Counts one more thing, and checks that it lies within the level's width.
  Vec3 admit(Vec3 position, float reach = 0) {
    if (++things_ > kMaxThings) throw Error(fmt::format("a level holds at most {} things", kMaxThings));
    if (std::abs(position.x) + reach > course_.width / 2) {
      throw Error(fmt::format("this reaches {} to the side, and the level's width of {} allows {}",
                              std::abs(position.x) + reach, course_.width, course_.width / 2));
    }
    return position;
  }

  Course course_;
  Platform line_;    ///< The latest platform that is a stretch. The next inherits from it.
  float start_ = 0;  ///< Of the latest stretch.
  float end_ = 0;
  std::size_t things_ = 0;
  float area_ = 0;
};

}  // namespace

Course loadCourse(const Path& file, const Warn& report) {
  const std::string text = readText(file, kMebibyte);
  Builder builder;
  int number = 0;
  for (const std::string_view whole : splitLines(text)) {
    ++number;
    std::string_view line = withoutComment(whole);
    if (line.empty()) continue;
    const std::string keyword = lowercase(splitWords(line).front());
    if (keyword == "title" || keyword == "hint") line = withoutCommentAfterText(whole);
    try {
      if (line.size() > kMaxLineLength) throw Error(fmt::format("the line is over {} characters long", kMaxLineLength));
      Statement statement(line);
      builder.apply(statement);
    } catch (const Error& error) {
      if (!report) throw Error(file, number, error.what());
      report(located(file, number, error.what()));
    }
  }
  try {
    Course course = builder.finish();
    course.name = file.stem().string();
    if (course.title.empty()) course.title = course.name;
    return course;
  } catch (const Error& error) {
    throw Error(file, error.what());
  }
}

}  // namespace zygote::obstacles
