// The calls of a level file that make mechanisms, which doc/mechanisms.md describes.
#include "game/voyage/level/level_calls.hpp"
#include "game/voyage/rules/tuning.hpp"

namespace zygote::voyage {
namespace {

/// Of each kind, since every body is tested against them all.
constexpr std::size_t kMaxMechanisms = 128;

std::vector<std::string> pathAnd(std::vector<std::string> names) {
  names.insert(names.end(), {"path", "from", "to"});
  return placeAnd(std::move(names));
}

std::vector<std::string> modelAnd(std::vector<std::string> names) {
  names.insert(names.end(), {"model", "keys", "heading"});
  return names;
}

/// At a place, or on a path.
template <typename Thing>
Unplaced<Thing> readUnplaced(LevelCalls& calls, const Fields& fields) {
  Unplaced<Thing> unplaced{.path = calls.readPath(fields), .loop = fields.flag("loop"), .heading = fields.heading()};
  unplaced.place = unplaced.path.empty() ? calls.readPlace(fields) : unplaced.path.front();
  return unplaced;
}

template <typename Thing>
Unplaced<Thing> readOnPath(LevelCalls& calls, const Fields& fields) {
  if (!fields.has("path") && !fields.has("from")) throw Error("give a `path`, or `on`, `from` and `to`");
  return readUnplaced<Thing>(calls, fields);
}

template <typename Thing>
Unplaced<Thing> readMechanism(LevelCalls& calls, const Fields& fields, const std::string& model, float beats) {
  auto unplaced = readUnplaced<Thing>(calls, fields);
  Mechanism& mechanism = unplaced.thing;
  mechanism.beats = beats;
  fields.read("beats", mechanism.beats, 0.25F, 64);
  fields.read("offset", mechanism.offset, -64, 64);
  mechanism.look = calls.readLook(fields, {.model = model, .collides = true});
  return unplaced;
}

void readMover(LevelCalls& calls, const Fields& fields) {
  auto draft = readMechanism<Mover>(calls, fields, fields.text("model"), 2);
  Mover& mover = draft.thing;
  mover.phases = fields.phases();
  fields.read("name", mover.name);
  fields.read("scale", mover.scale, 0.05F, 100);
  fields.read("spin", mover.spin, -360, 360);
  mover.spin = glm::radians(mover.spin);
  fields.read("damage", mover.damage, 0, 200);
  fields.read("trigger", mover.trigger, 0, kMaxSide);
  if (!draft.path.empty() && !fields.has("speed")) throw Error("a mover on a path needs a `speed`");
  if (!draft.path.empty()) mover.speed = fields["speed"].number(0.1F, 60);
  if (draft.path.empty() && (fields.has("speed") || draft.loop)) throw Error("`speed` and `loop` go with a path");
  calls.count("movers and squeezes", 1, kMaxMechanisms);
  calls.draft.movers.push_back(std::move(draft));
}

void readSqueeze(LevelCalls& calls, const Fields& fields) {
  auto draft = readMechanism<Mover>(calls, fields, "squeeze.lua", 1);
  draft.radius = 8;
  draft.thing.boost = 55;
  fields.read("radius", draft.radius, 3, 40);
  fields.read("speed", draft.thing.boost, 1, 80);
  calls.count("movers and squeezes", 1, kMaxMechanisms);
  calls.draft.movers.push_back(std::move(draft));
}

void defineBarrier(LevelCalls& calls, const std::string& name, Barrier::Kind kind, std::vector<std::string> more) {
  more.emplace_back("radius");
  calls.define(name, placeAnd(modelAnd(std::move(more))), [&calls, name, kind](const Fields& fields) {
    auto draft = readMechanism<Barrier>(calls, fields, name + ".lua", 2);
    draft.thing.kind = kind;
    draft.radius = kind == Barrier::Kind::Valve ? 8 : 0;
    fields.read("radius", draft.radius, 3, 80);
    calls.count("valves, plugs and gates", 1, kMaxMechanisms);
    calls.draft.barriers.push_back(std::move(draft));
  });
}

void readJet(LevelCalls& calls, const Fields& fields) {
  auto draft = readOnPath<Jet>(calls, fields);
  draft.thing = {.radius = 9, .speed = 12, .cilia = fields.flag("cilia"), .phases = fields.phases()};
  fields.read("radius", draft.thing.radius, 2, 60);
  fields.read("speed", draft.thing.speed, 1, 40);
  calls.count("jets", 1, kMaxMechanisms);
  calls.draft.jets.push_back(std::move(draft));
}

void readShortcut(LevelCalls& calls, const Fields& fields) {
  auto draft = readOnPath<Shortcut>(calls, fields);
  draft.thing.radius = 22;
  fields.read("radius", draft.thing.radius, 2, 200);
  calls.count("shortcuts", 1, kMaxMechanisms);
  calls.draft.shortcuts.push_back(std::move(draft));
}

void readTrail(LevelCalls& calls, const Fields& fields) {
  auto draft = readUnplaced<TrailDraft>(calls, fields);
  draft.thing.count = draft.path.empty() ? 1 : 6;
  if (draft.path.empty() && fields.has("count")) throw Error("`count` goes with a path");
  fields.read("count", draft.thing.count, 1, 100);
  calls.count("pickups", static_cast<std::size_t>(draft.thing.count), tuning::kMaxPickups);
  calls.draft.trails.push_back(std::move(draft));
}

}  // namespace

void defineMechanismCalls(LevelCalls& calls) {
  const auto define = [&calls](const char* name, const std::vector<std::string>& fieldNames, auto read) {
    calls.define(name, fieldNames, [&calls, read](const Fields& fields) { read(calls, fields); });
  };
  define("mover",
         pathAnd(modelAnd({"name", "scale", "beats", "offset", "spin", "speed", "loop", "trigger", "damage", "phase"})),
         readMover);
  define("squeeze", placeAnd(modelAnd({"radius", "speed", "beats", "offset"})), readSqueeze);
  defineBarrier(calls, "valve", Barrier::Kind::Valve, {"beats", "offset"});
  defineBarrier(calls, "plug", Barrier::Kind::Plug, {});
  defineBarrier(calls, "gate", Barrier::Kind::Gate, {});
  define("jet", pathAnd({"radius", "speed", "loop", "cilia", "phase"}), readJet);
  define("shortcut", pathAnd({"radius"}), readShortcut);
  define("atp", pathAnd({"count"}), readTrail);

  calls.define("gland", placeAnd({"radius"}), [&calls](const Fields& fields) {
    PatchDraft gland{calls.readPlace(fields), 8};
    fields.read("radius", gland.radius, 2, 30);
    calls.count("glands", 1, kMaxGlands);
    calls.draft.glands.push_back(gland);
  });
  calls.define("lamp", placeAnd({}), [&calls](const Fields& fields) {
    calls.count("lamps", 1, kMaxMechanisms);
    calls.draft.lamps.push_back({calls.readPlace(fields)});
  });
  calls.defineOnce("tide", "tide", placeAnd({"speed"}), [&calls](const Fields& fields) {
    Unplaced<Tide> tide{calls.readPlace(fields), {.speed = 14}};
    fields.read("speed", tide.thing.speed, 1, 40);
    calls.draft.tide = tide;
  });
}

}  // namespace zygote::voyage
