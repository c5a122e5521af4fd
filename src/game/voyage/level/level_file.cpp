#include "game/voyage/level/level_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "game/voyage/rules/mutation.hpp"
#include "game/voyage/rules/tuning.hpp"
#include "scene/lua_sandbox.hpp"

namespace zygote::voyage {
namespace {

constexpr int kMaxThings = 5000;  ///< In one level, counting each of a shoal and each place of a patrol.
constexpr std::size_t kMaxLooks = 32;
constexpr int kMaxSolids = 256;
constexpr std::size_t kMaxTextLength = 400;
constexpr float kMaxSide = 4000;
constexpr float kMaxBrightness = 8;

/// The table of one call. A field that is left out keeps its default.
class Fields {
 public:
  Fields(LuaValue table, const std::vector<std::string>& names) : table_(std::move(table)) { table_.allowOnly(names); }

  LuaValue operator[](const std::string& name) const { return table_.field(name); }
  bool has(const std::string& name) const { return !table_.field(name).isNil(); }

  void read(const std::string& name, float& value, float min, float max) const {
    if (has(name)) value = table_.field(name).number(min, max);
  }
  void read(const std::string& name, int& value, int min, int max) const {
    if (has(name)) value = table_.field(name).integer(min, max);
  }
  void read(const std::string& name, std::string& value) const {
    if (has(name)) value = text(name);
  }
  void readColour(const std::string& name, Vec3& colour) const {
    if (!has(name)) return;
    for (int part = 0; part < 3; ++part) colour[part] = table_.field(name).item(part + 1).number(0, kMaxBrightness);
  }
  std::string text(const std::string& name) const {
    std::string value = table_.field(name).text();
    if (value.size() > kMaxTextLength) table_.field(name).refuse(fmt::format("at most {} bytes long", kMaxTextLength));
    return value;
  }

 private:
  LuaValue table_;
};

/// Where a word is in a list of names.
std::size_t choose(const LuaValue& word, const std::vector<std::string>& names) {
  const auto found = std::ranges::find(names, word.text());
  if (found == names.end()) word.refuse("one of " + join(names, ", "));
  return static_cast<std::size_t>(found - names.begin());
}

Vec2 readPoint(const LuaValue& point) {
  if (point.isTable() && !point.item(3).isNil()) throw Error("a place is {x, z}; give its height with `height`");
  return point.vec2();
}

HeightRange readHeights(const LuaValue& pair) {
  return {pair.item(1).number(-kMaxSide, kMaxSide), pair.item(2).number(-kMaxSide, kMaxSide)};
}

std::vector<std::string> placeAnd(std::vector<std::string> names) {
  names.insert(names.begin(), {"at", "along", "aside", "height"});
  return names;
}

class LevelReader {
 public:
  LevelReader(const Path& file, const Warn& warn, Survey* survey) : survey_(survey), sandbox_(file, warn) {
    sandbox_.carryOnAfterErrors(Survey::reportTo(survey));
    draft_.file = file;
    draft_.level.name = file.string();
    draft_.level.title = file.stem().string();
    draft_.level.music = "shallows";
    defineSettings();
    defineThings();
  }

  LevelFile run() {
    try {
      sandbox_.run();
      for (const std::string part : {"cave", "start", "goal"}) {
        if (firstLines_.contains(part) || (survey_ && tried_.contains(part))) continue;
        const std::string missing =
            located(draft_.file, std::max(sandbox_.line(), 1),
                    fmt::format("the level ends with no {}", part == "goal" ? "passage{} or ovum{}" : part + "{}"));
        if (!survey_) throw Error(missing);
        survey_->errors.push_back(missing);
      }
    } catch (const Error& error) {
      if (!survey_) throw;
      survey_->errors.emplace_back(error.what());
    }
    return {std::move(draft_), std::move(cave_), std::move(looks_), musicLine_};
  }

 private:
  using Reader = std::function<void(const Fields& fields)>;

  void define(const std::string& name, const std::vector<std::string>& fieldNames, const Reader& read) {
    sandbox_.define(name, [this, name, fieldNames, read](const LuaCall& call) {
      count(1);
      call_ = name;
      tried_.insert(name == "passage" || name == "ovum" ? "goal" : name);
      const LuaValue table = call.argument(1, name);
      try {
        read(Fields(table, fieldNames));
      } catch (const Error&) {
        if (survey_) markMistake(table);
        throw;
      }
    });
  }

  void markMistake(const LuaValue& table) try {
    survey_->marks.push_back({call_, sandbox_.line(), table.field("at").vec2(), 0, true});
  } catch (const Error&) {
    // It has no place to mark.
  }

  /// For a call that a level makes once. `part` is what it gives the level.
  void defineOnce(const std::string& name, const std::string& part, const std::vector<std::string>& fieldNames,
                  const Reader& read) {
    define(name, fieldNames, [this, part, read](const Fields& fields) {
      if (const auto first = firstLines_.find(part); first != firstLines_.end()) {
        throw Error(fmt::format("the {} is already given, on line {}", part, first->second));
      }
      read(fields);
      firstLines_[part] = sandbox_.line();
    });
  }

  void count(int things) {
    things_ += things;
    if (things_ > kMaxThings) refuseMoreThan(kMaxThings, "things");
  }

  void refuseMoreThan(std::size_t limit, std::string_view things) {
    sandbox_.abort(fmt::format("a level holds at most {} {}", limit, things));
  }

  void defineSettings() {
    defineOnce("level", "level", {"title", "subtitle", "music", "gold", "race", "crowd"},
               [this](const Fields& fields) { readLevel(fields); });
    defineOnce("cave", "cave", {"floor", "ceiling", "extent", "floor_heights", "ceiling_heights", "sketch"},
               [this](const Fields& fields) { readCave(fields); });
    defineOnce("flow", "flow", {"heartbeat", "surge", "current"}, [this](const Fields& fields) {
      fields.read("heartbeat", draft_.level.heartbeatSeconds, 0.3F, 10);
      fields.read("surge", draft_.level.surge, 0, 30);
      fields.read("current", draft_.level.current, 0, 15);
    });
    defineOnce("water", "water", {"fog_below", "fog_above", "fog_onset", "ambient", "lamp", "light", "toward_light"},
               [this](const Fields& fields) { readWater(fields); });
    defineOnce("tissue", "tissue", {"floor", "ceiling", "vein", "glow", "villi", "villus_length"},
               [this](const Fields& fields) { readTissue(fields); });
    defineOnce("start", "start", {"at", "height"}, [this](const Fields& fields) { draft_.start = readEnd(fields); });
    for (const Goal goal : {Goal::Passage, Goal::Ovum}) {
      defineOnce(goal == Goal::Ovum ? "ovum" : "passage", "goal", {"at", "height", "radius"},
                 [this, goal](const Fields& fields) {
                   draft_.level.goalKind = goal;
                   draft_.goal = {readEnd(fields), 10};
                   fields.read("radius", draft_.goal.radius, 2, 40);
                 });
    }
  }

  void defineThings() {
    define("checkpoint", placeAnd({"radius"}), [this](const Fields& fields) {
      draft_.checkpoints.push_back({readPlace(fields), readReach(fields)});
    });
    define("ornament", placeAnd({"model", "keys", "heading", "scale", "solid", "count", "drift"}),
           [this](const Fields& fields) { readOrnament(fields); });
    defineEnemy("fighter", Species::Fighter, {"count", "patrol", "range"});
    defineEnemy("racer", Species::Racer, {"pace"});
    defineEnemy("neutrophil", Species::Neutrophil, {"count", "patrol", "range"});
    defineEnemy("antibody", Species::Antibody, {"count", "patrol", "range"});
    defineEnemy("macrophage", Species::Macrophage, {});
    definePickup("glucose", PickupKind::Glucose, {});
    definePickup("zinc", PickupKind::Zinc, {});
    definePickup("mutation", PickupKind::Mutation, {"name"});
    define("acid", placeAnd({"radius"}), [this](const Fields& fields) { draft_.acid.push_back(readPatch(fields)); });
    define("mucus", placeAnd({"radius"}), [this](const Fields& fields) { draft_.mucus.push_back(readPatch(fields)); });
    define("message", {"at", "along", "text", "lesson", "radius"}, [this](const Fields& fields) {
      MessageDraft message{readPlace(fields), fields.text("text"), Lesson::None, readReach(fields)};
      if (fields.has("lesson")) {
        message.lesson = static_cast<Lesson>(1 + choose(fields["lesson"], {"stroke", "yaw", "pitch", "roll", "fire"}));
      }
      draft_.messages.push_back(std::move(message));
    });
  }

  void defineEnemy(const std::string& name, Species species, std::vector<std::string> fieldNames) {
    fieldNames.insert(fieldNames.end(), {"model", "keys", "scale"});
    define(name, placeAnd(std::move(fieldNames)), [this, name, species](const Fields& fields) {
      EnemyDraft enemy{readPlace(fields), species};
      fields.read("count", enemy.count, 1, 100);
      fields.read("pace", enemy.pace, 0.1F, 2);
      fields.read("range", enemy.range, 0, 1000);
      fields.read("scale", enemy.scale, 0.05F, 20);
      if (fields.has("model") || fields.has("keys")) {
        const bool isSperm = species == Species::Fighter || species == Species::Racer;
        enemy.look =
            readLook(fields, {.model = "model/" + name + ".lua", .usualKeys = isSperm ? "sperm.key" : name + ".key"});
      }
      if (fields.has("patrol")) {
        if (fields.has("range")) throw Error("give `patrol` or `range`, not both");
        for (const LuaValue& point : fields["patrol"].items()) {
          enemy.patrol.push_back({.at = readPoint(point), .height = enemy.place.height, .line = enemy.place.line});
        }
      }
      count(enemy.count - 1 + static_cast<int>(enemy.patrol.size()));
      if ((enemies_ += static_cast<std::size_t>(enemy.count)) > tuning::kMaxEnemies)
        refuseMoreThan(tuning::kMaxEnemies, "enemies");
      draft_.enemies.push_back(std::move(enemy));
    });
  }

  void definePickup(const std::string& name, PickupKind kind, std::vector<std::string> fieldNames) {
    define(name, placeAnd(std::move(fieldNames)), [this, kind](const Fields& fields) {
      PickupDraft pickup{readPlace(fields), kind};
      if (fields.has("name")) {
        std::vector<std::string> names;
        names.reserve(kMutations.size());
        for (const MutationInfo& info : kMutations) names.emplace_back(info.name);
        pickup.mutation = names[choose(fields["name"], names)];
      }
      if (draft_.pickups.size() == tuning::kMaxPickups) refuseMoreThan(tuning::kMaxPickups, "pickups");
      draft_.pickups.push_back(std::move(pickup));
    });
  }

  void readOrnament(const Fields& fields) {
    constexpr float kShoalDrift = 6;
    OrnamentDraft ornament{readPlace(fields)};
    fields.read("heading", ornament.heading, -3600, 3600);
    ornament.heading = glm::radians(ornament.heading);
    fields.read("scale", ornament.scale, 0.01F, 100);
    fields.read("count", ornament.count, 1, 100);
    if (ornament.count > 1) ornament.drift = kShoalDrift;
    fields.read("drift", ornament.drift, 0, 100);
    ornament.solid = fields.has("solid") && fields["solid"].boolean();
    if (ornament.solid && (ornament.count > 1 || ornament.drift > 0))
      throw Error("a solid ornament can have no `count` or `drift`");
    if (ornament.solid && ++solids_ > kMaxSolids) refuseMoreThan(kMaxSolids, "solid ornaments");
    count(ornament.count - 1);
    ornament.look = readLook(fields, {.model = fields.text("model")});
    draft_.ornaments.push_back(ornament);
  }

  /// Things that name the same files share one.
  std::size_t readLook(const Fields& fields, LookDraft look) {
    fields.read("model", look.model);
    fields.read("keys", look.keys);
    look.line = sandbox_.line();
    for (std::size_t index = 0; index < looks_.size(); ++index) {
      const LookDraft& known = looks_[index];
      if (known.model == look.model && known.keys == look.keys && known.usualKeys == look.usualKeys) return index;
    }
    if (looks_.size() == kMaxLooks) refuseMoreThan(kMaxLooks, "models of its own");
    looks_.push_back(std::move(look));
    return looks_.size() - 1;
  }

  static float readReach(const Fields& fields) {
    return fields.has("radius") ? fields["radius"].number(1, kMaxSide) : 0;
  }

  Place readPlace(const Fields& fields) const {
    if (fields.has("at") == fields.has("along")) throw Error("give either `at = {x, z}` or `along = SHARE`");
    if (fields.has("at") && fields.has("aside")) throw Error("`aside` goes with `along`, not with `at`");
    Place place{.line = sandbox_.line(), .call = call_};
    if (fields.has("at")) place.at = readPoint(fields["at"]);
    if (fields.has("height")) place.height = fields["height"].number(0, 1);
    fields.read("along", place.along, 0, 1);
    fields.read("aside", place.aside, -kMaxSide, kMaxSide);
    return place;
  }

  /// The route runs between the start and the goal, so neither can be placed along it.
  Place readEnd(const Fields& fields) const {
    if (!fields.has("at")) fields["at"].refuse("a place, {x, z}");
    return readPlace(fields);
  }

  PatchDraft readPatch(const Fields& fields) const { return {readPlace(fields), fields["radius"].number(1, 200)}; }

  void readLevel(const Fields& fields) {
    Level& level = draft_.level;
    fields.read("title", level.title);
    fields.read("subtitle", level.subtitle);
    fields.read("music", level.music);
    if (lowercase(level.music).ends_with(".ogg")) level.music.resize(level.music.rfind('.'));
    if (fields.has("music")) musicLine_ = sandbox_.line();
    fields.read("gold", level.goldSeconds, 1, 36000);
    fields.read("crowd", level.crowd, 0, 2000);
    if (fields.has("race")) level.mustWinRace = fields["race"].boolean();
  }

  void readCave(const Fields& fields) {
    if (fields.has("sketch")) {
      for (const char* other : {"floor", "ceiling", "extent", "floor_heights", "ceiling_heights"}) {
        if (fields.has(other)) throw Error(fmt::format("a sketch gives the whole cave, so leave out `{}`", other));
      }
      if (fields.text("sketch").empty()) fields["sketch"].refuse("a file's name");
      cave_ = {.sketch = fields.text("sketch"), .line = sandbox_.line()};
      return;
    }
    const auto side = [&](int position) { return fields["extent"].item(position).number(20, kMaxSide); };
    cave_ = {fields.text("floor"),
             fields.text("ceiling"),
             {{side(1), side(2)}, readHeights(fields["floor_heights"]), readHeights(fields["ceiling_heights"])},
             "",
             sandbox_.line()};
  }

  void readWater(const Fields& fields) {
    Atmosphere& water = draft_.level.atmosphere;
    fields.readColour("fog_below", water.fogBelow);
    fields.readColour("fog_above", water.fogAbove);
    fields.readColour("ambient", water.ambient);
    fields.read("fog_onset", water.fogOnset, 0, 0.9F);
    fields.readColour("lamp", water.cameraLight);
    fields.readColour("light", water.light);
    if (fields.has("toward_light")) {
      for (int axis = 0; axis < 3; ++axis)
        water.towardLight[axis] = fields["toward_light"].item(axis + 1).number(-100, 100);
    }
    water.towardLight = directionOr(water.towardLight, kUp);
  }

  void readTissue(const Fields& fields) {
    Tissue& tissue = draft_.level.tissue;
    fields.readColour("floor", tissue.floor);
    fields.readColour("ceiling", tissue.ceiling);
    fields.readColour("vein", tissue.vein);
    fields.readColour("glow", tissue.glow);
    fields.read("villi", tissue.villi, 0, 1);
    fields.read("villus_length", tissue.villusLength, 0.2F, 12);
  }

  Draft draft_;
  CaveFiles cave_;
  std::map<std::string, int> firstLines_;
  std::set<std::string> tried_;  ///< What has been called for, well or badly.
  std::vector<LookDraft> looks_;
  std::string call_;
  Survey* survey_;
  int musicLine_ = 0;
  int solids_ = 0;
  int things_ = 0;
  std::size_t enemies_ = 0;
  LuaSandbox sandbox_;
};

}  // namespace

LevelFile readLevelFile(const Path& file, const Warn& warn, Survey* survey) {
  return LevelReader(file, warn, survey).run();
}

}  // namespace zygote::voyage
