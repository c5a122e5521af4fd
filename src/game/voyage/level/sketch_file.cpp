#include "game/voyage/level/sketch_file.hpp"

#include "scene/lua_sandbox.hpp"

namespace zygote::voyage {
namespace {

constexpr float kMaxHeight = 500;

void readCave(const LuaValue& table, Sketch& sketch) {
  table.allowOnly({"seed", "extent", "cell", "heights", "swells", "cobbles", "ridges", "polyps"});
  sketch.seed = static_cast<std::uint64_t>(table.field("seed").integer(0, 1'000'000));
  sketch.extent = {table.field("extent").item(1).number(100, 4000), table.field("extent").item(2).number(100, 4000)};
  if (const LuaValue cell = table.field("cell"); !cell.isNil()) sketch.cellSize = cell.number(0.5F, 10);
  if (const LuaValue heights = table.field("heights"); !heights.isNil()) {
    sketch.heights = {heights.item(1).number(-kMaxHeight, -10), heights.item(2).number(10, kMaxHeight)};
  }
  const auto read = [&](const std::string& name, Relief& relief) {
    const LuaValue value = table.field(name);
    if (value.isNil()) return;
    value.allowOnly({"size", "depth"});
    relief = {value.field("size").number(4, 500), value.field("depth").number(-30, 30)};
  };
  read("swells", sketch.swells);
  read("cobbles", sketch.cobbles);
  read("ridges", sketch.ridges);
  read("polyps", sketch.polyps);
}

Pleats readPleats(const LuaValue& table) {
  table.allowOnly({"depth", "period", "around", "mirrored"});
  Pleats pleats{.depth = table.field("depth").number(-20, 20)};
  if (const LuaValue period = table.field("period"); !period.isNil()) pleats.period = period.number(-1000, 1000);
  if (const LuaValue around = table.field("around"); !around.isNil()) pleats.around = around.integer(-64, 64);
  if (const LuaValue mirrored = table.field("mirrored"); !mirrored.isNil()) pleats.mirrored = mirrored.boolean();
  return pleats;
}

Vec2 readSpot(const LuaValue& table) {
  return {table.item(1).number(0, 4000), table.item(2).number(0, 4000)};
}

Passage readPassage(const LuaValue& table) {
  table.allowOnly({"name", "pleats"});
  Passage passage;
  for (const LuaValue& knot : table.items()) {
    passage.knots.push_back({readSpot(knot), knot.item(3).number(-kMaxHeight, kMaxHeight), knot.item(4).number(4, 400),
                             knot.item(5).number(4, kMaxHeight)});
  }
  if (const LuaValue pleats = table.field("pleats"); !pleats.isNil()) passage.pleats = readPleats(pleats);
  if (const LuaValue name = table.field("name"); !name.isNil()) passage.name = name.text();
  return passage;
}

Disc readDisc(const LuaValue& table) {
  return {readSpot(table), table.item(3).number(1, 200)};
}

}  // namespace

Sketch readSketch(const Path& file, const Warn& warn, const Warn& report) {
  Sketch sketch;
  LuaSandbox sandbox(file, warn);
  sandbox.carryOnAfterErrors(report);
  const auto define = [&](const std::string& name, const auto& read) {
    sandbox.define(name, [name, read](const LuaCall& call) { read(call.argument(1, name)); });
  };
  define("cave", [&](const LuaValue& table) { readCave(table, sketch); });
  define("passage", [&](const LuaValue& table) { sketch.passages.push_back(readPassage(table)); });
  define("pillar", [&](const LuaValue& table) { sketch.pillars.push_back(readDisc(table)); });
  define("basin", [&](const LuaValue& table) { sketch.basins.push_back(readDisc(table)); });
  sandbox.run();
  return sketch;
}

}  // namespace zygote::voyage
