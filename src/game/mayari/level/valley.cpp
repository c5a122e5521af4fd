#include "game/mayari/level/valley.hpp"

#include <fmt/format.h>

#include "game/mayari/level/fields.hpp"
#include "scene/lua_sandbox.hpp"

namespace zygote::mayari {
namespace {

constexpr std::size_t kMaxShards = 20;
constexpr std::size_t kMaxMovers = 60;
constexpr std::size_t kMaxLandformPoints = 1500;
constexpr float kShardHeight = 1.1F;
constexpr float kLowestCaster = 2;
constexpr float kTallestCaster = 50;
constexpr float kUsualSwimSpeed = 6;

// In the order of their enumerations.
constexpr std::array kLandformNames{"ground", "crag", "water", "path", "island", "upland"};
constexpr std::array kPartNames{"plant",   "bramble",   "door",      "bridge", "stairs",
                                "blossom", "moonstone", "sunflower", "statue", "rock"};
constexpr std::array kCasterNames{"pillar", "sunstele", "moonstele", "dial"};
constexpr std::array kSpeciesNames{"round", "pine", "cherry", "palm", "cactus", "fir"};
constexpr std::array kLookNames{"meadow", "shore", "desert", "snow"};

/// Chaikin's corner cutting. The ends stay where they are.
std::vector<Vec3> rounded(std::vector<Vec3> line) {
  for (int pass = 0; pass < 3 && line.size() > 2; ++pass) {
    std::vector<Vec3> finer{line.front()};
    for (std::size_t i = 1; i < line.size(); ++i) {
      for (const float share : {0.25F, 0.75F}) finer.push_back(glm::mix(line[i - 1], line[i], share));
    }
    finer.push_back(line.back());
    line = std::move(finer);
  }
  return line;
}

/// The first place along a line where the land is above it.
std::optional<Vec2> whereItRunsAground(const std::vector<Vec3>& line, const Terrain& terrain) {
  for (std::size_t i = 0; i < line.size(); ++i) {
    const Vec3 next = line[std::min(i + 1, line.size() - 1)];
    const int steps = 1 + static_cast<int>(glm::distance(line[i], next));
    for (int step = 0; step < steps; ++step) {
      const Vec3 point = glm::mix(line[i], next, static_cast<float>(step) / static_cast<float>(steps));
      if (terrain.heightAt(onMap(point)) > point.y) return onMap(point);
    }
  }
  return std::nullopt;
}

/// The functions that a level file calls. Each takes one value.
///
/// A file is run twice, first for its land and then for what stands on it, so that it may give the two in any order.
class Reader {
 public:
  enum class Pass { Title, Land, Things };

  Reader(const Path& file, Pass pass, const Warn& warn, const Warn& report) : sandbox_(file, warn), pass_(pass) {
    sandbox_.carryOnAfterErrors(report);
    valley_.name = valley_.title = file.stem().string();
    define("title", Pass::Title, [this](const LuaValue& text) { valley_.title = text.text(); });
    define("origin", Pass::Land, [this](const LuaValue& table) { origin_ = Origin(table); });
    define("sea", Pass::Land, [this](const LuaValue& table) { setSea(table); });
    for (std::size_t kind = 0; kind < kLandformNames.size(); ++kind) {
      define(kLandformNames[kind], Pass::Land,
             [this, kind](const LuaValue& table) { addLandform(Landform::Kind(kind), table); });
    }
    defineThings();
  }

  std::string readTitle() {
    sandbox_.run();
    return valley_.title;
  }

  /// If `forgiving`, it is the land up to the first fatal mistake, which the next pass will meet again.
  Terrain readLand(bool forgiving) {
    try {
      sandbox_.run();
    } catch (const Error&) {
      if (!forgiving) throw;
    }
    return {landforms_, sea_};
  }

  Valley readThings(Terrain terrain) {
    valley_.terrain = std::move(terrain);
    sandbox_.run();
    if (valley_.sections.empty()) throw Error(sandbox_.file(), "has no lantern to start from");
    if (!portal_) throw Error(sandbox_.file(), "has no portal");
    valley_.portal = *portal_;
    return std::move(valley_);
  }

 private:
  /// The call does nothing in the passes before `first`.
  void define(const char* name, Pass first, const std::function<void(const LuaValue&)>& add) {
    sandbox_.define(name, [this, name, first, add](const LuaCall& call) {
      if (pass_ >= first) add(call.argument(1, name));
    });
  }

  void defineThings() {
    const auto thing = [this](const char* name, const auto& add) { define(name, Pass::Things, add); };
    for (std::size_t part = 0; part < kPartNames.size(); ++part) {
      thing(kPartNames[part], [this, part](const LuaValue& table) { addFixture(Part(part), table); });
    }
    for (std::size_t kind = 0; kind < kCasterNames.size(); ++kind) {
      thing(kCasterNames[kind], [this, kind](const LuaValue& table) { addCaster(Caster::Kind(kind), table); });
    }
    thing("raft", [this](const LuaValue& table) { addRaft(table); });
    thing("whale", [this](const LuaValue& table) { addSwimmer(Carrier::Kind::Whale, table); });
    thing("puffer", [this](const LuaValue& table) { addSwimmer(Carrier::Kind::Puffer, table); });
    thing("swan", [this](const LuaValue& table) { addSwan(table); });
    thing("lantern", [this](const LuaValue& table) { addSection(table); });
    thing("rockery", [this](const LuaValue& table) { addPuzzle(table); });
    thing("tree", [this](const LuaValue& table) { addTree(table); });
    thing("shard", [this](const LuaValue& table) { addShard(table); });
    thing("portal", [this](const LuaValue& at) { portal_ = readPlace(at); });
    thing("look", [this](const LuaValue& name) { valley_.look = readName<Look>(name, kLookNames); });
    thing("farewell", [this](const LuaValue& text) { valley_.farewell = text.text(); });
    thing("ending", [this](const LuaValue& pages) { valley_.ending = readTexts(pages); });
  }

  /// {x, y, z}, or {x, z} for a place on the ground.
  Vec3 readPlace(const LuaValue& value) const {
    if (!value.item(3).isNil()) return origin_.readPoint(value);
    const Vec2 place = origin_.readSpot(value.item(1), value.item(2));
    return atHeight(place, valley_.terrain.heightAt(place));
  }

  const Sea& requireSea(std::string_view why) const {
    if (!valley_.terrain.sea()) throw Error(fmt::format("{}, and the level has none: add sea{{}}", why));
    return *valley_.terrain.sea();
  }

  /// The one that is being written.
  std::size_t requireSection(std::string_view thing) const {
    if (valley_.sections.empty()) throw Error(fmt::format("{} must follow a lantern", thing));
    return valley_.sections.size() - 1;
  }

  void setSea(const LuaValue& table) {
    if (sea_) throw Error("a level has only one sea");
    table.allowOnly({"flood", "seconds"});
    sea_ = Sea{numberOr(table.field("flood"), 0, 0, 20), numberOr(table.field("seconds"), Sea().seconds, 1, 30)};
  }

  void addLandform(Landform::Kind kind, const LuaValue& table) {
    table.allowOnly({"radius", "cliff", "wobble", "roll"});
    Landform landform{kind, origin_.readStrip(table)};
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
    const bool isOnePoint =
        part == Part::Blossom || part == Part::Moonstone || part == Part::Statue || part == Part::Rock;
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

  void addCaster(Caster::Kind kind, const LuaValue& table) {
    table.allowOnly({});
    requireSea("a shadow reaches down to the sea");
    const Vec3 top = origin_.readPoint(table.item(1));
    if (top.y < kLowestCaster || top.y > kTallestCaster) {
      throw Error(fmt::format("its top must be from {} to {} above the sea", kLowestCaster, kTallestCaster));
    }
    addTo(valley_.casters, Caster{kind, top}, kMaxMovers);
  }

  void addRaft(const LuaValue& table) {
    table.allowOnly({});
    const Sea& sea = requireSea("a raft floats on the sea");
    Carrier raft{Carrier::Kind::Raft};
    for (const LuaValue& place : table.items()) raft.route.push_back(readPlace(place));
    if (raft.route.empty() || raft.route.size() > 2) table.refuse("one place, or its places at the ebb and the flood");
    const std::vector atFlood{atHeight(onMap(raft.route.front()), sea.flood),
                              atHeight(onMap(raft.route.back()), sea.flood)};
    if (const std::optional<Vec2> place = whereItRunsAground(atFlood, valley_.terrain)) {
      throw Error(fmt::format("it would lie on land that the sea never covers, at {:.0f}, {:.0f} on the map", place->x,
                              place->y));
    }
    addTo(valley_.carriers, std::move(raft), kMaxMovers);
  }

  void addSwimmer(Carrier::Kind kind, const LuaValue& table) {
    table.allowOnly({"speed"});
    Carrier creature{.kind = kind,
                     .speed = numberOr(table.field("speed"), kUsualSwimSpeed, 1, 12),
                     .section = requireSection("a creature")};
    for (const LuaValue& point : table.items()) addTo(creature.route, origin_.readPoint(point), kMaxMovers);
    if (creature.route.empty()) throw Error("a creature needs at least one point");
    creature.route = rounded(std::move(creature.route));
    if (const std::optional<Vec2> place = whereItRunsAground(creature.route, valley_.terrain)) {
      throw Error(fmt::format("its route runs into the land, at {:.0f}, {:.0f} on the map", place->x, place->y));
    }
    addTo(valley_.carriers, std::move(creature), kMaxMovers);
  }

  void addSwan(const LuaValue& table) {
    table.allowOnly({"range"});
    const Sea& sea = requireSea("a swan floats on the sea");
    const Vec3 home = readPlace(table.item(1));
    Carrier swan{.kind = Carrier::Kind::Swan,
                 .route = {home},
                 .range = origin_.readStrip(table.field("range")),
                 .section = requireSection("a creature")};
    if (valley_.terrain.heightAt(onMap(home)) >= sea.flood) throw Error("a swan must start where the sea comes");
    if (swan.range.nearest(onMap(home)).outside > 0) throw Error("a swan must start within its range");
    addTo(valley_.carriers, std::move(swan), kMaxMovers);
  }

  void addSection(const LuaValue& table) {
    table.allowOnly({"at", "heading", "title", "story", "hints", "hint", "nudge", "solution"});
    const auto textOf = [&](const char* key) { return table.field(key).isNil() ? "" : table.field(key).text(); };
    Section section{readPlace(table.field("at")), origin_.readHeading(table.field("heading")), textOf("title"),
                    textOf("story")};
    if (!table.field("hints").isNil()) section.hints = readTexts(table.field("hints"));
    for (const char* key : {"hint", "nudge"}) section.hints.push_back(textOf(key));
    std::erase(section.hints, "");
    const Terrain& terrain = valley_.terrain;
    if (terrain.isWild(onMap(section.at)) || terrain.highWaterAt(onMap(section.at)) > section.at.y) {
      throw Error("a lantern must stand on dry ground that the level has made");
    }
    section.solution = origin_.readMoves(table.field("solution"));
    addTo(valley_.sections, std::move(section));
  }

  void addPuzzle(const LuaValue& table) {
    table.allowOnly({"boulders", "range", "mouth", "radius", "seats"});
    const std::size_t section = requireSection("a rockery");
    BoulderPuzzle puzzle{.range = origin_.readStrip(table.field("range")),
                         .mouth = {origin_.readPoint(table.field("mouth")), table.field("radius").number(1, 80)},
                         .section = section};
    for (const LuaValue& home : table.field("boulders").items()) addTo(puzzle.homes, readPlace(home), 10);
    for (const LuaValue& seat : table.field("seats").items()) addTo(puzzle.seats, origin_.readPoint(seat), 10);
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

  void addShard(const LuaValue& table) {
    addTo(valley_.shards, readPlace(table) + kUp * kShardHeight, kMaxShards);
    if (table.field("solution").isNil()) return;
    const std::size_t section = requireSection("a shard with a solution");
    valley_.detours.push_back({valley_.shards.size() - 1, section, origin_.readMoves(table.field("solution"))});
  }

  LuaSandbox sandbox_;
  Pass pass_;
  Valley valley_;
  Origin origin_;
  std::optional<Sea> sea_;
  std::vector<Landform> landforms_;
  std::size_t landformPoints_ = 0;
  std::optional<Vec3> portal_;
};

}  // namespace

Valley loadValley(const Path& file, const Warn& warn, const Warn& report) {
  // The second pass reports the land's mistakes, in their order among the rest.
  const Warn leaveForLater = report ? Warn([](const std::string& /*mistake*/) {}) : nullptr;
  Terrain terrain = Reader(file, Reader::Pass::Land, nullptr, leaveForLater).readLand(report != nullptr);
  return Reader(file, Reader::Pass::Things, warn, report).readThings(std::move(terrain));
}

std::string titleOfValley(const Path& file) {
  return Reader(file, Reader::Pass::Title, nullptr, nullptr).readTitle();
}

}  // namespace zygote::mayari
