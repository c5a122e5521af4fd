#include "game/mayari/level/valley.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "game/common/action_check.hpp"
#include "game/common/knock_on.hpp"
#include "game/mayari/actions.hpp"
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

/// How a call is written, for a message. Empty for one that takes no table.
std::string_view formOf(std::string_view call) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 13> kForms{{
      {"ground crag water path island upland", "{{x, y, z}, ..., radius = R}"},
      {"plant bramble door bridge stairs raft", "{{x, z}, {x, z}}"},
      {"blossom moonstone rock pillar sunstele moonstele dial", "{{x, y, z}}"},
      {"sunflower", "{{x, y, z}, {x, y, z}}"},
      {"statue", "{{x, z}}"},
      {"whale puffer", "{{x, y, z}, ...}"},
      {"swan", "{{x, z}, range = {{x, y, z}, ..., radius = R}}"},
      {"lantern", "{at = {x, z}}"},
      {"rockery",
       "{boulders = {{x, z}, ...}, range = {{x, y, z}, ..., radius = R}, mouth = {x, y, z}, radius = R, "
       "seats = {{x, y, z}, ...}}"},
      {"tree", R"({"pine", {x, z}})"},
      {"portal shard", "{x, z}"},
      {"origin", "{x, z, turn = DEGREES}"},
      {"sea", "{flood = HEIGHT}"},
  }};
  for (const auto& [calls, form] : kForms) {
    if (std::ranges::count(splitWords(calls), call) > 0) return form;
  }
  return "";
}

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

  Reader(const Path& file, Pass pass, const Warn& warn, const Warn& report)
      : sandbox_(file, warn), pass_(pass), checking_(report != nullptr) {
    sandbox_.carryOnAfterErrors(report);
    valley_.name = valley_.title = file.stem().string();
    define("title", Pass::Title, [this](const LuaValue& text) { valley_.title = text.text(); });
    define("origin", Pass::Land, [this](const LuaValue& table) {
      if (!hasCoordinates(table, 2)) throw FormError("an origin is two numbers");
      origin_ = Origin(table);
    });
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

  struct Land {
    Terrain terrain;
    bool isWhole = true;  ///< No call that shapes it was refused.
  };

  /// In a check, it is the land up to the first fatal mistake, which the next pass will meet again.
  Land readLand() {
    try {
      sandbox_.run();
    } catch (const Error&) {
      if (!checking_) throw;
      return {{landforms_, sea_}, false};
    }
    if (sea_) refused_.erase("sea");  // A second one changes nothing.
    return {{landforms_, sea_}, refused_.empty()};
  }

  Valley readThings(Land land) {
    valley_.terrain = std::move(land.terrain);
    landIsWhole_ = land.isWhole;
    sandbox_.run();
    if (valley_.sections.empty() && !refused_.contains("lantern"))
      throw Error(sandbox_.file(), "has no lantern to start from");
    if (!portal_ && !refused_.contains("portal")) throw Error(sandbox_.file(), "has no portal");
    valley_.portal = portal_.value_or(Vec3(0));
    return std::move(valley_);
  }

 private:
  /// The call does nothing in the passes before `first`.
  void define(const char* name, Pass first, const std::function<void(const LuaValue&)>& add) {
    sandbox_.define(name, [this, name, first, add](const LuaCall& call) {
      if (pass_ < first) return;
      try {
        const LuaValue value = call.argument(1, name);
        if (!value.isTable() && !formOf(name).empty()) throw FormError("it takes one table");
        add(value);
      } catch (const KnockOn&) {
        noteRefused(name);
      } catch (const FormError& error) {
        noteRefused(name);
        throw Error(fmt::format("{}; write {} {}", error.what(), name, formOf(name)));
      } catch (const Error&) {
        noteRefused(name);
        throw;
      }
    });
  }

  void noteRefused(const char* call) {
    if (checking_) refused_.insert(call);
  }

  /// For the want of another call, which is a knock-on if that call was made and refused.
  [[noreturn]] void refuseWithout(const char* call, const std::string& cause) const {
    if (refused_.contains(call)) throw KnockOn();
    throw Error(cause);
  }

  /// For where a thing is on the land, which is a knock-on if part of the land was refused.
  [[noreturn]] void refuseSite(const std::string& cause) const {
    if (!landIsWhole_) throw KnockOn();
    throw Error(cause);
  }

  /// Of a text that the player is told.
  void checkActions(const std::string& text) {
    if (!checking_) return;
    for (const std::string& cause : unknownActionsIn(text, makeActions())) sandbox_.warn(cause);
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
    thing("farewell", [this](const LuaValue& text) {
      valley_.farewell = text.text();
      checkActions(valley_.farewell);
    });
    thing("ending", [this](const LuaValue& pages) {
      valley_.ending = readTexts(pages);
      for (const std::string& page : valley_.ending) checkActions(page);
    });
  }

  /// {x, y, z}, or {x, z} for a place on the ground.
  Vec3 readPlace(const LuaValue& value) const {
    if (!hasCoordinates(value, 2)) throw FormError("a place is {x, z} or {x, y, z}");
    if (!value.item(3).isNil()) return origin_.readPoint(value);
    const Vec2 place = origin_.readSpot(value.item(1), value.item(2));
    return atHeight(place, valley_.terrain.heightAt(place));
  }

  const Sea& requireSea(std::string_view why) const {
    if (!valley_.terrain.sea()) refuseSite(fmt::format("{}, and the level has none: add sea {{flood = HEIGHT}}", why));
    return *valley_.terrain.sea();
  }

  /// The one that is being written.
  std::size_t requireSection(std::string_view thing) const {
    if (valley_.sections.empty()) refuseWithout("lantern", fmt::format("{} must follow a lantern", thing));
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
      if (valley_.puzzles.empty()) refuseWithout("rockery", "a door must follow the rockery that opens it");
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
      refuseSite(fmt::format("it would lie on land that the sea never covers, at {:.0f}, {:.0f} on the map", place->x,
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
      refuseSite(fmt::format("its route runs into the land, at {:.0f}, {:.0f} on the map", place->x, place->y));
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
    if (valley_.terrain.heightAt(onMap(home)) >= sea.flood) refuseSite("a swan must start where the sea comes");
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
    if (terrain.isWild(onMap(section.at))) refuseSite("a lantern must stand on dry ground that the level has made");
    if (const float water = terrain.highWaterAt(onMap(section.at)); water > section.at.y) {
      const bool isFlood = terrain.sea() && water == terrain.sea()->flood;
      refuseSite(fmt::format("a lantern must stand on dry ground, but this is {:.1f} high and the {} comes up to {:g}",
                             section.at.y, isFlood ? "sea's flood" : "water", water));
    }
    checkActions(section.story);
    for (const std::string& hint : section.hints) checkActions(hint);
    section.solution = origin_.readMoves(table.field("solution"));
    addTo(valley_.sections, std::move(section));
  }

  void addPuzzle(const LuaValue& table) {
    table.allowOnly({"boulders", "range", "mouth", "radius", "seats"});
    const std::size_t section = requireSection("a rockery");
    if (!table.field("boulders").isTable() || !table.field("seats").isTable()) {
      throw FormError("it needs lists of boulders and seats");
    }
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
  bool checking_;                  ///< It reads on past mistakes.
  std::set<std::string> refused_;  ///< The calls that have had one.
  bool landIsWhole_ = true;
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
  Reader::Land land = Reader(file, Reader::Pass::Land, nullptr, leaveForLater).readLand();
  return Reader(file, Reader::Pass::Things, warn, report).readThings(std::move(land));
}

std::string titleOfValley(const Path& file) {
  return Reader(file, Reader::Pass::Title, nullptr, nullptr).readTitle();
}

}  // namespace zygote::mayari
