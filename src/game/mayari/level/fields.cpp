#include "game/mayari/level/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace zygote::mayari {
namespace {

constexpr std::array kMoveNames{"go", "hop", "day", "night", "roll", "wait", "await", "bounce", "watch"};
constexpr std::size_t kMaxSwitches = 4;
constexpr float kLongestLeap = 60;

float readCoordinate(const LuaValue& value) {
  return value.number(-Terrain::kReach, Terrain::kReach);
}

float readAngle(const LuaValue& degrees) {
  return glm::radians(numberOr(degrees, 0, -360, 360));
}

bool hasTarget(Move::Kind kind) {
  return kind != Move::Kind::Day && kind != Move::Kind::Night && kind != Move::Kind::Wait && kind != Move::Kind::Watch;
}

}  // namespace

bool hasCoordinates(const LuaValue& value, int count) {
  if (!value.isTable()) return false;
  for (int position = 1; position <= count; ++position) {
    const LuaValue item = value.item(position);
    if (item.isNil() || item.isTable()) return false;
  }
  return true;
}

void requireRoom(std::size_t count, std::size_t max) {
  if (count == max) throw Error(fmt::format("a level holds at most {} of these", max));
}

float numberOr(const LuaValue& value, float fallback, float min, float max) {
  return value.isNil() ? fallback : value.number(min, max);
}

std::vector<std::string> readTexts(const LuaValue& list) {
  constexpr std::size_t kMaxTexts = 10;
  if (!list.isTable()) list.refuse(R"(a list of texts, such as {"One.", "Two."})");
  std::vector<std::string> texts;
  for (const LuaValue& text : list.items()) addTo(texts, text.text(), kMaxTexts);
  return texts;
}

Origin::Origin(const LuaValue& table)
    : at_(readCoordinate(table.item(1)), readCoordinate(table.item(2))), turn_(readAngle(table.field("turn"))) {
  table.allowOnly({"turn"});
}

Vec2 Origin::readSpot(const LuaValue& x, const LuaValue& z) const {
  Vec2 spot{readCoordinate(x), readCoordinate(z)};
  if (turn_ != 0) spot = onMap(strict::angleAxis(turn_, kUp) * atHeight(spot, 0));
  if (at_ != Vec2(0)) spot += at_;
  if (std::max(std::abs(spot.x), std::abs(spot.y)) > Terrain::kReach) {
    throw Error(fmt::format("from the origin, that is {:.0f}, {:.0f}, which is off the map", spot.x, spot.y));
  }
  return spot;
}

Vec3 Origin::readPoint(const LuaValue& table) const {
  if (!hasCoordinates(table, 3)) throw FormError("a point is three numbers, {x, y, z}");
  const float height = readCoordinate(table.item(2));
  return atHeight(readSpot(table.item(1), table.item(3)), height);
}

float Origin::readHeading(const LuaValue& degrees) const {
  return readAngle(degrees) + turn_;
}

Strip Origin::readStrip(const LuaValue& table) const {
  if (!table.isTable() || table.field("radius").isNil()) throw FormError("it needs points and a radius");
  Strip strip{.radius = table.field("radius").number(0.5F, 80)};
  for (const LuaValue& point : table.items()) addTo(strip.points, readPoint(point));
  if (strip.points.empty()) throw FormError("it needs at least one point");
  return strip;
}

std::vector<Move> Origin::readMoves(const LuaValue& list) const {
  std::vector<Move> moves;
  if (list.isNil()) return moves;
  for (const LuaValue& move : list.items()) addTo(moves, readMove(move));
  return moves;
}

Move Origin::readMove(const LuaValue& table) const {
  if (!table.isTable()) table.refuse(R"(a move in braces of its own, such as {"go", x, z})");
  Move move{readName<Move::Kind>(table.item(1), kMoveNames)};
  if (hasTarget(move.kind)) move.target = readSpot(table.item(2), table.item(3));
  table.allowOnly({"switch", "via", "now", "within", "height"});
  if (const LuaValue via = table.field("via"); !via.isNil()) move.via = readSpot(via.item(1), via.item(2));
  if (const LuaValue height = table.field("height"); !height.isNil()) move.height = readCoordinate(height);
  if (const LuaValue within = table.field("within"); !within.isNil()) move.within = within.number(0.2F, 10);
  move.atOnce = !table.field("now").isNil() && table.field("now").boolean();
  const LuaValue switches = table.field("switch");
  if (switches.isTable()) {
    for (const LuaValue& left : switches.items()) addTo(move.switchAt, left.number(0, kLongestLeap), kMaxSwitches);
    std::ranges::sort(move.switchAt, std::greater());
  } else {
    move.switchInAir = !switches.isNil() && switches.boolean();
  }
  return move;
}

}  // namespace zygote::mayari
