#include "game/mayari/level/valley.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "scene/lua_sandbox.hpp"

namespace zygote::mayari {
namespace {

constexpr std::size_t kMaxOfEach = 200;
constexpr std::size_t kMaxShards = 20;
constexpr std::size_t kMaxLandformPoints = 1500;
constexpr float kShardHeight = 1.1F;

// In the order of their enumerations.
constexpr std::array kLandformNames{"ground", "crag", "water", "path"};
constexpr std::array kPartNames{"plant",   "bramble",   "door",      "bridge", "stairs",
                                "blossom", "moonstone", "sunflower", "statue"};
constexpr std::array kSpeciesNames{"round", "pine", "cherry"};
constexpr std::array kMoveNames{"go", "hop", "day", "night", "roll", "wait"};

template <typename Enumeration, std::size_t Count>
Enumeration readName(const LuaValue& value, const std::array<const char*, Count>& names) {
  const auto found = std::ranges::find(names, value.text());
  if (found == names.end()) value.refuse("one of " + join({names.begin(), names.end()}, ", "));
  return static_cast<Enumeration>(found - names.begin());
}

float readCoordinate(const LuaValue& value) {
  return value.number(-Terrain::kReach, Terrain::kReach);
}

Vec3 readPoint(const LuaValue& value) {
  return {readCoordinate(value.item(1)), readCoordinate(value.item(2)), readCoordinate(value.item(3))};
}

float numberOr(const LuaValue& value, float fallback, float min, float max) {
  return value.isNil() ? fallback : value.number(min, max);
}

template <typename Item>
void addTo(std::vector<Item>& items, Item item, std::size_t max = kMaxOfEach) {
  if (items.size() == max) throw Error(fmt::format("a level holds at most {} of these", max));
  items.push_back(std::move(item));
}

Strip readStrip(const LuaValue& table) {
  Strip strip{.radius = table.field("radius").number(0.5F, 80)};
  for (const LuaValue& point : table.items()) addTo(strip.points, readPoint(point));
  if (strip.points.empty()) table.refuse("a list of at least one point");
  return strip;
}

Move readMove(const LuaValue& table) {
  Move move{readName<Move::Kind>(table.item(1), kMoveNames)};
  if (move.kind == Move::Kind::Go || move.kind == Move::Kind::Hop || move.kind == Move::Kind::Roll) {
    move.target = {readCoordinate(table.item(2)), readCoordinate(table.item(3))};
  }
  table.allowOnly({"switch", "via"});
  if (!table.field("via").isNil()) move.via = table.field("via").vec2();
  move.switchInAir = !table.field("switch").isNil() && table.field("switch").boolean();
  return move;
}

/// The functions that a level file calls. Each takes one table.
class Reader {
 public:
  Reader(const Path& file, const Warn& warn, const Warn& report) : sandbox_(file, warn) {
    sandbox_.carryOnAfterErrors(report);
    valley_.name = valley_.title = file.stem().string();
    for (std::size_t kind = 0; kind < kLandformNames.size(); ++kind) {
      define(kLandformNames[kind], [this, kind](const LuaValue& table) { addLandform(Landform::Kind(kind), table); });
    }
    for (std::size_t part = 0; part < kPartNames.size(); ++part) {
      define(kPartNames[part], [this, part](const LuaValue& table) { addFixture(Part(part), table); });
    }
    define("title", [this](const LuaValue& text) { valley_.title = text.text(); });
    define("lantern", [this](const LuaValue& table) { addSection(table); });
    define("rockery", [this](const LuaValue& table) { addPuzzle(table); });
    define("tree", [this](const LuaValue& table) { addTree(table); });
    define("shard",
           [this](const LuaValue& at) { addTo(valley_.shards, readPlace(at) + kUp * kShardHeight, kMaxShards); });
    define("portal", [this](const LuaValue& at) { portal_ = readPlace(at); });
  }

  Valley read() {
    sandbox_.run();
    if (valley_.sections.empty()) throw Error(sandbox_.file(), "has no lantern to start from");
    if (!portal_) throw Error(sandbox_.file(), "has no portal");
    valley_.portal = *portal_;
    return std::move(valley_);
  }

  std::string readTitle() {
    onlyTitle_ = true;
    sandbox_.run();
    return valley_.title;
  }

 private:
  void define(const char* name, const std::function<void(const LuaValue&)>& add) {
    sandbox_.define(name, [this, name, add](const LuaCall& call) {
      if (!onlyTitle_ || name == std::string_view("title")) add(call.argument(1, name));
    });
  }

  const Terrain& terrain() {
    if (!shaped_) valley_.terrain = Terrain(landforms_);
    shaped_ = true;
    return valley_.terrain;
  }

  /// {x, y, z}, or {x, z} for a place on the ground.
  Vec3 readPlace(const LuaValue& value) {
    const Terrain& land = terrain();
    if (!value.item(3).isNil()) return readPoint(value);
    const Vec2 place(readCoordinate(value.item(1)), readCoordinate(value.item(2)));
    return atHeight(place, land.heightAt(place));
  }

  void addLandform(Landform::Kind kind, const LuaValue& table) {
    if (shaped_) throw Error("the land must be shaped before anything is put on it");
    table.allowOnly({"radius", "cliff", "wobble", "roll"});
    Landform landform{kind, readStrip(table)};
    landform.cliff = numberOr(table.field("cliff"), landform.cliff, 1, 40);
    landform.wobble = numberOr(table.field("wobble"), landform.wobble, 0, 10);
    landform.roll = numberOr(table.field("roll"), landform.roll, 0, 10);
    landformPoints_ += landform.strip.points.size();
    if (landformPoints_ > kMaxLandformPoints) {
      throw Error(fmt::format("the land has more than {} points", kMaxLandformPoints));
    }
    addTo(landforms_, std::move(landform));
  }

  void addFixture(Part part, const LuaValue& table) {
    table.allowOnly({});
    Fixture fixture{part, readPlace(table.item(1))};
    const bool isOnePoint = part == Part::Blossom || part == Part::Moonstone || part == Part::Statue;
    fixture.to = isOnePoint ? fixture.at : readPlace(table.item(2));
    if (part == Part::Sunflower) {
      if (onMap(fixture.to) != onMap(fixture.at) || fixture.to.y < fixture.at.y + 1) {
        throw Error("a sunflower's second point must be straight above its first");
      }
    } else if (!isOnePoint && glm::distance(onMap(fixture.at), onMap(fixture.to)) < 1) {
      throw Error("its two ends must be apart");
    }
    if (part == Part::Door) {
      if (valley_.puzzles.empty()) throw Error("a door must follow the rockery that opens it");
      fixture.puzzle = valley_.puzzles.size() - 1;
    }
    addTo(valley_.fixtures, fixture);
  }

  void addSection(const LuaValue& table) {
    table.allowOnly({"at", "heading", "title", "hint", "nudge", "solution"});
    const auto textOf = [&](const char* key) { return table.field(key).isNil() ? "" : table.field(key).text(); };
    Section section{readPlace(table.field("at")), glm::radians(numberOr(table.field("heading"), 0, -360, 360)),
                    textOf("title"), textOf("hint"), textOf("nudge")};
    if (terrain().isWild(onMap(section.at)) || terrain().waterLevelAt(onMap(section.at)) > section.at.y) {
      throw Error("a lantern must stand on dry ground that the level has made");
    }
    if (!table.field("solution").isNil()) {
      for (const LuaValue& move : table.field("solution").items()) addTo(section.solution, readMove(move));
    }
    addTo(valley_.sections, std::move(section));
  }

  void addPuzzle(const LuaValue& table) {
    table.allowOnly({"boulders", "range", "mouth", "radius", "seats"});
    if (valley_.sections.empty()) throw Error("a rockery must follow a lantern");
    BoulderPuzzle puzzle{.range = readStrip(table.field("range")),
                         .mouth = {readPoint(table.field("mouth")), table.field("radius").number(1, 80)},
                         .section = valley_.sections.size() - 1};
    for (const LuaValue& home : table.field("boulders").items()) addTo(puzzle.homes, readPlace(home), 10);
    for (const LuaValue& seat : table.field("seats").items()) addTo(puzzle.seats, readPoint(seat), 10);
    if (puzzle.homes.empty() || puzzle.homes.size() != puzzle.seats.size()) {
      throw Error("a rockery needs at least one boulder, and a seat for each");
    }
    addTo(valley_.puzzles, std::move(puzzle), 10);
  }

  void addTree(const LuaValue& table) {
    table.allowOnly({"size"});
    addTo(valley_.trees, Tree{readName<Species>(table.item(1), kSpeciesNames), readPlace(table.item(2)),
                              numberOr(table.field("size"), 1, 0.3F, 4)});
  }

  LuaSandbox sandbox_;
  Valley valley_;
  std::vector<Landform> landforms_;
  std::size_t landformPoints_ = 0;
  bool onlyTitle_ = false;
  bool shaped_ = false;
  std::optional<Vec3> portal_;
};

}  // namespace

Valley loadValley(const Path& file, const Warn& warn, const Warn& report) {
  return Reader(file, warn, report).read();
}

std::string titleOfValley(const Path& file) {
  return Reader(file, nullptr, nullptr).readTitle();
}

}  // namespace zygote::mayari
