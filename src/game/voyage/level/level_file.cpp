#include "game/voyage/level/level_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "game/voyage/level/level_calls.hpp"
#include "game/voyage/rules/mutation.hpp"
#include "game/voyage/rules/roster.hpp"
#include "game/voyage/rules/tuning.hpp"

namespace zygote::voyage {
namespace {

constexpr std::size_t kMaxSolids = 256;
constexpr float kUsualView = 150;

/// Where a word is in a list of names.
std::size_t choose(const LuaValue& word, const std::vector<std::string>& names) {
  const auto found = std::ranges::find(names, word.text());
  if (found == names.end()) word.refuse("one of " + join(names, ", "));
  return static_cast<std::size_t>(found - names.begin());
}

HeightRange readHeights(const LuaValue& pair) {
  return {pair.item(1).number(-kMaxSide, kMaxSide), pair.item(2).number(-kMaxSide, kMaxSide)};
}

class LevelReader {
 public:
  LevelReader(const Path& file, const Warn& warn, Survey* survey) : calls_(file, warn, survey) {
    draft_.level.name = file.string();
    draft_.level.title = file.stem().string();
    draft_.level.music = "shallows";
    defineSettings();
    defineRace();
    defineThings();
    defineMechanismCalls(calls_);
  }

  LevelFile run() {
    calls_.run({"cave", "start", "goal"});
    return std::move(calls_.file);
  }

 private:
  void defineSettings() {
    calls_.defineOnce("level", "level", {"title", "subtitle", "music", "gold", "race", "crowd", "offers", "dark"},
                      [this](const Fields& fields) { readLevel(fields); });
    calls_.defineOnce("cave", "cave", {"floor", "ceiling", "extent", "floor_heights", "ceiling_heights", "sketch"},
                      [this](const Fields& fields) { readCave(fields); });
    calls_.defineOnce("flow", "flow", {"heartbeat", "surge", "current"}, [this](const Fields& fields) {
      fields.read("heartbeat", draft_.level.heartbeatSeconds, 0.3F, 10);
      fields.read("surge", draft_.level.surge, 0, 30);
      fields.read("current", draft_.level.current, 0, 15);
    });
    calls_.defineOnce("water", "water",
                      {"fog_below", "fog_above", "fog_onset", "ambient", "lamp", "light", "toward_light", "view"},
                      [this](const Fields& fields) { readWater(fields); });
    calls_.defineOnce("tissue", "tissue", {"floor", "ceiling", "vein", "glow", "villi", "villus_length"},
                      [this](const Fields& fields) { readTissue(fields); });
  }

  void defineRace() {
    calls_.defineOnce("start", "start", {"at", "on", "knot", "height"},
                      [this](const Fields& fields) { draft_.start = readEnd(fields); });
    calls_.defineOnce("passage", "goal", {"at", "on", "knot", "height", "radius"},
                      [this](const Fields& fields) { readGoal(fields, Goal::Passage, 40); });
    calls_.defineOnce("ovum", "goal", {"at", "on", "knot", "height", "radius", "thin_spots", "cloud"},
                      [this](const Fields& fields) {
                        readGoal(fields, Goal::Ovum, 100);
                        fields.read("thin_spots", draft_.level.thinSpots, 0, 8);
                        fields.read("cloud", draft_.level.cloudDepth, 15, 100);
                      });
    calls_.defineOnce("rivals", "rivals", {"count", "grid"}, [this](const Fields& fields) {
      draft_.level.rivals = static_cast<int>(kRoster.size());
      fields.read("count", draft_.level.rivals, 0, static_cast<int>(kRoster.size()));
      fields.read("grid", draft_.level.gridSpacing, 0, 50);
    });
  }

  void readGoal(const Fields& fields, Goal kind, float maxRadius) {
    draft_.level.goalKind = kind;
    draft_.goal = {readEnd(fields), 10};
    fields.read("radius", draft_.goal.radius, 2, maxRadius);
  }

  void defineThings() {
    calls_.define("checkpoint", placeAnd({"radius"}), [this](const Fields& fields) {
      draft_.checkpoints.push_back({calls_.readPlace(fields), readReach(fields)});
    });
    calls_.define("ornament", placeAnd({"model", "keys", "heading", "scale", "solid", "count", "drift"}),
                  [this](const Fields& fields) { readOrnament(fields); });
    defineEnemy("fighter", Species::Fighter, {"count", "patrol", "range", "lurking"});
    defineEnemy("racer", Species::Racer, {"pace"});
    defineEnemy("neutrophil", Species::Neutrophil, {"count", "patrol", "range", "lurking", "asleep"});
    defineEnemy("antibody", Species::Antibody, {"count", "patrol", "range", "lurking"});
    defineEnemy("macrophage", Species::Macrophage, {"size", "toughness"});
    defineEnemy("caster", Species::Caster, {"count"});
    defineEnemy("swarm", Species::Swarm, {"toughness"});
    definePickup("glucose", PickupKind::Glucose, {});
    definePickup("zinc", PickupKind::Zinc, {});
    definePickup("mutation", PickupKind::Mutation, {"name", "seconds"});
    definePickup("secret", PickupKind::Secret, {});
    calls_.define("acid", placeAnd({"radius", "depth", "phase"}), [this](const Fields& fields) {
      PatchDraft pool = readPatch(fields);
      fields.read("depth", pool.depth, 0.5F, 200);
      pool.phases = fields.phases();
      draft_.acid.push_back(pool);
    });
    calls_.define("mucus", placeAnd({"radius"}),
                  [this](const Fields& fields) { draft_.mucus.push_back(readPatch(fields)); });
    calls_.define("message", {"at", "along", "on", "knot", "text", "lesson", "radius"}, [this](const Fields& fields) {
      MessageDraft message{calls_.readPlace(fields), fields.text("text"), Lesson::None, readReach(fields)};
      if (fields.has("lesson")) {
        message.lesson = static_cast<Lesson>(
            1 + choose(fields["lesson"], {"stroke", "yaw", "pitch", "roll", "fire", "dash", "dodge"}));
      }
      draft_.messages.push_back(std::move(message));
    });
  }

  void defineEnemy(const std::string& name, Species species, std::vector<std::string> fieldNames) {
    fieldNames.insert(fieldNames.end(), {"model", "keys", "scale"});
    calls_.define(name, placeAnd(std::move(fieldNames)), [this, name, species](const Fields& fields) {
      EnemyDraft enemy{calls_.readPlace(fields), species};
      fields.read("count", enemy.count, 1, 100);
      fields.read("pace", enemy.pace, 0.1F, 2);
      fields.read("range", enemy.range, 0, 1000);
      fields.read("scale", enemy.scale, 0.05F, 20);
      fields.read("size", enemy.size, 0.5F, 3);
      fields.read("toughness", enemy.toughness, 0.1F, 20);
      if (fields.flag("asleep") && fields.flag("lurking")) throw Error("it can be `asleep` or `lurking`, not both");
      enemy.repose = fields.flag("asleep")    ? Repose::Asleep
                     : fields.flag("lurking") ? Repose::InTheWall
                                              : Repose::Awake;
      if (fields.has("model") || fields.has("keys")) {
        const bool isSperm = species == Species::Fighter || species == Species::Racer;
        enemy.look = calls_.readLook(
            fields, {.model = "model/" + name + ".lua", .usualKeys = isSperm ? "sperm.key" : name + ".key"});
      }
      if (fields.has("patrol")) {
        if (fields.has("range")) throw Error("give `patrol` or `range`, not both");
        for (const LuaValue& point : fields["patrol"].items()) {
          enemy.patrol.push_back({.at = readPoint(point), .height = enemy.place.height, .line = enemy.place.line});
        }
      }
      calls_.countThings(static_cast<std::size_t>(enemy.count - 1) + enemy.patrol.size());
      calls_.count("enemies", static_cast<std::size_t>(enemy.count), tuning::kMaxEnemies);
      draft_.enemies.push_back(std::move(enemy));
    });
  }

  void definePickup(const std::string& name, PickupKind kind, std::vector<std::string> fieldNames) {
    calls_.define(name, placeAnd(std::move(fieldNames)), [this, kind](const Fields& fields) {
      PickupDraft pickup{calls_.readPlace(fields), kind};
      if (fields.has("name")) {
        std::vector<std::string> names;
        names.reserve(kMutations.size());
        for (const MutationInfo& info : kMutations) names.emplace_back(info.name);
        pickup.mutation = names[choose(fields["name"], names)];
      }
      fields.read("seconds", pickup.seconds, 1, 120);
      calls_.count("pickups", 1, tuning::kMaxPickups);
      if (kind == PickupKind::Secret) calls_.count("secrets", 1, kMaxSecrets);
      draft_.pickups.push_back(std::move(pickup));
    });
  }

  void readOrnament(const Fields& fields) {
    constexpr float kShoalDrift = 6;
    OrnamentDraft ornament{calls_.readPlace(fields)};
    ornament.heading = fields.heading();
    fields.read("scale", ornament.scale, 0.01F, 100);
    fields.read("count", ornament.count, 1, 100);
    if (ornament.count > 1) ornament.drift = kShoalDrift;
    fields.read("drift", ornament.drift, 0, 100);
    ornament.solid = fields.flag("solid");
    if (ornament.solid && (ornament.count > 1 || ornament.drift > 0))
      throw Error("a solid ornament can have no `count` or `drift`");
    if (ornament.solid) calls_.count("solid ornaments", 1, kMaxSolids);
    calls_.countThings(static_cast<std::size_t>(ornament.count - 1));
    ornament.look = calls_.readLook(fields, {.model = fields.text("model")});
    draft_.ornaments.push_back(ornament);
  }

  static float readReach(const Fields& fields) {
    return fields.has("radius") ? fields["radius"].number(1, kMaxSide) : 0;
  }

  /// The route runs between the start and the goal, so neither can be placed along it.
  Place readEnd(const Fields& fields) const {
    if (!fields.has("at") && !fields.has("on")) fields["at"].refuse("a place, {x, z}");
    return calls_.readPlace(fields);
  }

  PatchDraft readPatch(const Fields& fields) const {
    return {calls_.readPlace(fields), fields["radius"].number(1, 200)};
  }

  void readLevel(const Fields& fields) {
    Level& level = draft_.level;
    fields.read("title", level.title);
    fields.read("subtitle", level.subtitle);
    fields.read("music", level.music);
    if (lowercase(level.music).ends_with(".ogg")) level.music.resize(level.music.rfind('.'));
    if (fields.has("music")) calls_.file.musicLine = calls_.line();
    fields.read("gold", level.goldSeconds, 1, 36000);
    fields.read("crowd", level.crowd, 0, 2000);
    level.mustWinRace = fields.flag("race");
    fields.read("offers", level.offers, 0, 5);
    if (fields.has("dark"))
      level.darkStretch = {fields["dark"].item(1).number(0, 1), fields["dark"].item(2).number(0, 1)};
  }

  void readCave(const Fields& fields) {
    if (fields.has("sketch")) {
      for (const char* other : {"floor", "ceiling", "extent", "floor_heights", "ceiling_heights"}) {
        if (fields.has(other)) throw Error(fmt::format("a sketch gives the whole cave, so leave out `{}`", other));
      }
      if (fields.text("sketch").empty()) fields["sketch"].refuse("a file's name");
      calls_.file.cave = {.sketch = fields.text("sketch"), .line = calls_.line()};
      return;
    }
    const auto side = [&](int position) { return fields["extent"].item(position).number(20, kMaxSide); };
    calls_.file.cave = {
        fields.text("floor"),
        fields.text("ceiling"),
        {{side(1), side(2)}, readHeights(fields["floor_heights"]), readHeights(fields["ceiling_heights"])},
        "",
        calls_.line()};
  }

  void readWater(const Fields& fields) {
    Atmosphere& water = draft_.level.atmosphere;
    fields.readColour("fog_below", water.fogBelow);
    fields.readColour("fog_above", water.fogAbove);
    fields.readColour("ambient", water.ambient);
    fields.read("fog_onset", water.fogOnset, 0, 0.9F);
    fields.readColour("lamp", water.cameraLight);
    fields.readColour("light", water.light);
    if (fields.has("view")) draft_.level.view = fields["view"].number(40, 800) / kUsualView;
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

  LevelCalls calls_;
  Draft& draft_ = calls_.draft;
};

}  // namespace

LevelFile readLevelFile(const Path& file, const Warn& warn, Survey* survey) {
  return LevelReader(file, warn, survey).run();
}

}  // namespace zygote::voyage
