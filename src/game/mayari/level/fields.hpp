// The values that a level file's calls are made of: names, places, strips and moves.
#pragma once

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "game/mayari/level/valley.hpp"
#include "scene/lua_value.hpp"

namespace zygote::mayari {

inline constexpr std::size_t kMaxOfEach = 200;

/// A value of the wrong shape. The reader adds how the call is written.
struct FormError : Error {
  using Error::Error;
};

/// Whether it is a table that starts with so many single values.
bool hasCoordinates(const LuaValue& value, int count);

/// Throws if there are `max` already.
void requireRoom(std::size_t count, std::size_t max);

template <typename Item>
void addTo(std::vector<Item>& items, Item item, std::size_t max = kMaxOfEach) {
  requireRoom(items.size(), max);
  items.push_back(std::move(item));
}

/// `names` are in the order of the enumeration.
template <typename Enumeration, std::size_t Count>
Enumeration readName(const LuaValue& value, const std::array<const char*, Count>& names) {
  const auto found = std::ranges::find(names, value.text());
  if (found == names.end()) value.refuse("one of " + join({names.begin(), names.end()}, ", "));
  return static_cast<Enumeration>(found - names.begin());
}

float numberOr(const LuaValue& value, float fallback, float min, float max);
std::vector<std::string> readTexts(const LuaValue& list);

/// What the file's coordinates and headings are measured from. Everything that it reads is the map's own.
class Origin {
 public:
  Origin() = default;
  /// From `{x, z, turn = degrees}`.
  explicit Origin(const LuaValue& table);

  Vec2 readSpot(const LuaValue& x, const LuaValue& z) const;
  Vec3 readPoint(const LuaValue& table) const;
  float readHeading(const LuaValue& degrees) const;
  Strip readStrip(const LuaValue& table) const;
  /// Nil is none.
  std::vector<Move> readMoves(const LuaValue& list) const;

 private:
  Move readMove(const LuaValue& table) const;

  Vec2 at_{0};
  float turn_ = 0;
};

}  // namespace zygote::mayari
