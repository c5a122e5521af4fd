#include "game/voyage/level/level_calls.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace zygote::voyage {
namespace {

constexpr std::size_t kMaxThings = 5000;  ///< In one level, counting each of a shoal and each place of a path.
constexpr std::size_t kMaxLooks = 32;
constexpr std::size_t kMaxTextLength = 400;
constexpr std::size_t kMaxPathPlaces = 200;
constexpr float kMaxBrightness = 8;
constexpr float kMaxKnot = 1000;
constexpr int kMaxPhase = 3;

}  // namespace

void Fields::read(const std::string& name, float& value, float min, float max) const {
  if (has(name)) value = table_.field(name).number(min, max);
}

void Fields::read(const std::string& name, int& value, int min, int max) const {
  if (has(name)) value = table_.field(name).integer(min, max);
}

void Fields::read(const std::string& name, std::string& value) const {
  if (has(name)) value = text(name);
}

void Fields::readColour(const std::string& name, Vec3& colour) const {
  if (!has(name)) return;
  for (int part = 0; part < 3; ++part) colour[part] = table_.field(name).item(part + 1).number(0, kMaxBrightness);
}

std::string Fields::text(const std::string& name) const {
  std::string value = table_.field(name).text();
  if (value.size() > kMaxTextLength) table_.field(name).refuse(fmt::format("at most {} bytes long", kMaxTextLength));
  return value;
}

std::optional<float> Fields::heading() const {
  return has("heading") ? std::optional(glm::radians(table_.field("heading").number(-3600, 3600))) : std::nullopt;
}

Phases Fields::phases() const {
  if (!has("phase")) return 0;
  const LuaValue given = table_.field("phase");
  Phases phases = 0;
  for (const LuaValue& phase : given.isTable() ? given.items() : std::vector{given}) {
    phases |= 1U << static_cast<unsigned>(phase.integer(1, kMaxPhase));
  }
  return phases;
}

std::vector<std::string> placeAnd(std::vector<std::string> names) {
  names.insert(names.begin(), {"at", "along", "on", "knot", "aside", "height"});
  return names;
}

Vec2 readPoint(const LuaValue& point) {
  if (point.isTable() && !point.item(3).isNil()) throw Error("a place is {x, z}; give its height with `height`");
  return point.vec2();
}

LevelCalls::LevelCalls(const Path& path, const Warn& warn, Survey* survey) : survey_(survey), sandbox_(path, warn) {
  sandbox_.carryOnAfterErrors(Survey::reportTo(survey));
  draft.file = path;
}

void LevelCalls::define(const std::string& name, const std::vector<std::string>& fieldNames, const Reader& read) {
  sandbox_.define(name, [this, name, fieldNames, read](const LuaCall& call) {
    countThings(1);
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

void LevelCalls::markMistake(const LuaValue& table) try {
  survey_->marks.push_back({call_, line(), table.field("at").vec2(), 0, true});
} catch (const Error&) {
  // It has no place to mark.
}

void LevelCalls::defineOnce(const std::string& name, const std::string& part,
                            const std::vector<std::string>& fieldNames, const Reader& read) {
  define(name, fieldNames, [this, part, read](const Fields& fields) {
    if (const auto first = firstLines_.find(part); first != firstLines_.end()) {
      throw Error(fmt::format("the {} is already given, on line {}", part, first->second));
    }
    read(fields);
    firstLines_[part] = line();
  });
}

void LevelCalls::run(const std::vector<std::string>& parts) try {
  sandbox_.run();
  for (const std::string& part : parts) {
    if (firstLines_.contains(part) || (survey_ && tried_.contains(part))) continue;
    const std::string missing =
        located(draft.file, std::max(line(), 1),
                fmt::format("the level ends with no {}", part == "goal" ? "passage{} or ovum{}" : part + "{}"));
    if (!survey_) throw Error(missing);
    survey_->errors.push_back(missing);
  }
} catch (const Error& error) {
  if (!survey_) throw;
  survey_->errors.emplace_back(error.what());
}

Place LevelCalls::readPlace(const Fields& fields) const {
  if (std::ranges::count(std::array{fields.has("at"), fields.has("along"), fields.has("on")}, true) != 1)
    throw Error("give either `at = {x, z}` or `along = SHARE`, or else `on = PASSAGE`");
  if (fields.has("at") && fields.has("aside")) throw Error("`aside` goes with `along`, not with `at`");
  if (fields.has("knot") && !fields.has("on")) throw Error("`knot` goes with `on`");
  Place place{.line = line(), .call = call_};
  if (fields.has("at")) place.at = readPoint(fields["at"]);
  if (fields.has("height")) place.height = fields["height"].number(0, 1);
  fields.read("along", place.along, 0, 1);
  fields.read("aside", place.aside, -kMaxSide, kMaxSide);
  fields.read("on", place.on);
  if (fields.has("on") && place.on.empty()) fields["on"].refuse("the name of a passage");
  fields.read("knot", place.knot, 1, kMaxKnot);
  return place;
}

PathDraft LevelCalls::readPath(const Fields& fields) {
  constexpr float kPlacesToAKnot = 2;
  PathDraft path;
  if (fields.has("path")) {
    for (const char* other : {"at", "along", "on", "from", "to"}) {
      if (fields.has(other)) throw Error(fmt::format("a `path` gives every place, so leave out `{}`", other));
    }
    for (const LuaValue& item : fields["path"].items()) {
      if (path.size() > kMaxPathPlaces) break;
      path.push_back(item.item(1).isNil() ? readPlace(Fields(item, placeAnd({})))
                                          : Place{.at = readPoint(item), .line = line(), .call = call_});
      if (!path.back().height && fields.has("height")) path.back().height = fields["height"].number(0, 1);
    }
    if (path.size() < 2) fields["path"].refuse("a list of two places or more");
  } else if (fields.has("from") || fields.has("to")) {
    if (!fields.has("on")) throw Error("`from` and `to` go with `on`");
    if (!fields.has("from") || !fields.has("to")) throw Error("give both `from` and `to`");
    Place place = readPlace(fields);
    const float from = fields["from"].number(1, kMaxKnot);
    const float to = fields["to"].number(1, kMaxKnot);
    const int steps = std::max(1, static_cast<int>(std::ceil(std::abs(to - from) * kPlacesToAKnot)));
    for (int step = 0; step <= steps; ++step) {
      place.knot = step == steps ? to : from + (to - from) * static_cast<float>(step) / static_cast<float>(steps);
      path.push_back(place);
    }
  }
  if (path.size() > kMaxPathPlaces) throw Error(fmt::format("a path has at most {} places", kMaxPathPlaces));
  countThings(path.size());
  return path;
}

std::size_t LevelCalls::readLook(const Fields& fields, LookDraft look) {
  fields.read("model", look.model);
  fields.read("keys", look.keys);
  look.line = line();
  for (std::size_t index = 0; index < file.looks.size(); ++index) {
    LookDraft& known = file.looks[index];
    if (known.model != look.model || known.keys != look.keys || known.usualKeys != look.usualKeys) continue;
    known.collides = known.collides || look.collides;
    return index;
  }
  count("models of its own", 1, kMaxLooks);
  file.looks.push_back(std::move(look));
  return file.looks.size() - 1;
}

void LevelCalls::count(const std::string& things, std::size_t more, std::size_t limit) {
  if ((counts_[things] += more) > limit) sandbox_.abort(fmt::format("a level holds at most {} {}", limit, things));
}

void LevelCalls::countThings(std::size_t more) {
  count("things", more, kMaxThings);
}

}  // namespace zygote::voyage
