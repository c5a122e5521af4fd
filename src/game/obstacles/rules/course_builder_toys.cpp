// The statements of toys.
#include <fmt/format.h>

#include <array>

#include "core/error.hpp"
#include "game/obstacles/rules/course_builder.hpp"
#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {
namespace {

constexpr std::size_t kMaxToys = 200;
constexpr Statement::Range kToySide{2, 30};
constexpr Statement::Range kNotice{1, 200};

/// One of the four level ways.
Vec3 wayOption(Statement& statement, const std::string& name, Vec3 fallback) {
  const std::array ways{kForward, -kForward, -kRight, kRight, fallback};
  return ways.at(statement.choiceOption(name, {"ahead", "back", "left", "right"}, ways.size() - 1));
}

}  // namespace

void CourseBuilder::spring(Statement& statement) {
  Toy toy{.kind = Toy::Kind::Spring, .place = place(statement)};
  toy.width = statement.option("width", kToySide, 4);
  toy.length = statement.option("length", kToySide, 4);
  toy.place += kForward * (toy.length / 2);
  addToy(toy);
}

void CourseBuilder::seesaw(Statement& statement) {
  Toy toy = layToy(statement, Toy::Kind::Seesaw, {8, 40});
  toy.way = statement.choiceOption("tip", {"ahead", "aside"}, 0) == 0 ? kRight : kForward;
  if (!toy.tipsAside())
    toy.length /= strict::cos(tuning::kSeesawTilt);  // So that it spans its stretch when it is down.
  addToy(toy);
}

void CourseBuilder::turntable(Statement& statement) {
  Toy toy = layToy(statement, Toy::Kind::Turntable, {4, 40});
  const float period = statement.option("period", {-60, 60}, 7);
  if (std::abs(period) < 3) throw Error("period must be at least 3 seconds, forward or backward");
  toy.speed = kTau / period;
  admit(toy.place, toy.discRadius());
  addToy(toy);
}

void CourseBuilder::fan(Statement& statement) {
  Toy toy{.kind = Toy::Kind::Fan, .place = place(statement)};
  toy.way = std::array{kUp, -kRight, kRight}.at(statement.choiceOption("blow", {"up", "left", "right"}, 0));
  toy.width = statement.option("width", kToySide, 8);
  toy.length = statement.option("length", kToySide, 8);
  toy.reach = statement.option("reach", kToySide, 8);
  toy.place += kForward * (toy.length / 2);
  addToy(toy);
}

void CourseBuilder::marbles(Statement& statement) {
  const Vec3 middle = place(statement);
  const int across = statement.wholeOption("across", 10, 1);
  const float step = statement.option("step", {2 * tuning::kMarbleRadius, 20}, 3);
  Toy toy{
      .kind = Toy::Kind::Marble, .width = 2 * tuning::kMarbleRadius, .way = wayOption(statement, "roll", -kForward)};
  toy.speed = statement.option("speed", {0, 30}, 8);
  toy.notice = statement.option("notice", kNotice, 45);
  const Vec3 row = glm::abs(glm::cross(toy.way, kUp));
  for (int index = 0; index < across; ++index) {
    toy.place = middle + row * ((static_cast<float>(index) - static_cast<float>(across - 1) / 2) * step);
    addToy(toy);
  }
}

void CourseBuilder::skateboard(Statement& statement) {
  Toy toy = layToy(statement, Toy::Kind::Skateboard, {6, 20});
  toy.reach = statement.option("travel", {5, 200}, 30);
  keepStraight("a skateboard's rail", end_, end_ + toy.reach);
  end_ += toy.reach;
  addToy(toy);
}

void CourseBuilder::tower(Statement& statement) {
  Toy toy{.kind = Toy::Kind::Tower, .place = place(statement), .length = statement.number("height", {5, 30})};
  toy.width = statement.option("width", kToySide, 2.7F);
  toy.way = wayOption(statement, "fall", kForward);
  toy.notice = statement.option("notice", kNotice, 32);
  const float tip = distanceOf(toy.place + toy.way * toy.length);
  const float foot = distanceOf(toy.place);
  if (toy.way.x == 0) keepStraight("a tower that is a bridge", std::min(foot, tip), std::max(foot, tip));
  addToy(toy);
}

Toy CourseBuilder::layToy(Statement& statement, Toy::Kind kind, Statement::Range lengths) {
  needPlatform(statement);
  line_ = readGround(statement, end_, lengths);
  advance(line_.length);
  keepStraight("a " + statement.keyword(), start_, end_);
  return {.kind = kind, .place = line_.top, .width = line_.width, .length = line_.length};
}

void CourseBuilder::addToy(Toy toy) {
  if (course_.toys.size() == kMaxToys) throw Error(fmt::format("a level holds at most {} toys", kMaxToys));
  admit(toy.place, toy.width / 2);
  toy.risky = inFork();
  course_.toys.push_back(toy);
}

}  // namespace zygote::obstacles
