#include "game/voyage/endless/saved_run.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "game/voyage/endless/fork.hpp"
#include "game/voyage/endless/loadout.hpp"
#include "game/voyage/endless/peril.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/objectives.hpp"
#include "game/voyage/rules/pickups.hpp"
#include "world/collision.hpp"

namespace zygote::voyage::endless {
namespace {

constexpr double kMaxScore = 1e15;
constexpr float kMaxFigure = tuning::kMaxCoordinate;
constexpr float kLeastMembrane = 1e-6F;

template <typename Number>
Number figureOf(const Json& json, Number min, Number max) {
  const auto value = json.get<double>();
  if (!(value >= static_cast<double>(min) && value <= static_cast<double>(max)))
    throw Error(fmt::format("run: {} is out of range", value));
  return static_cast<Number>(value);
}

template <typename Number>
void readFigure(const Json& json, const char* name, Number& value, std::type_identity_t<Number> min,
                std::type_identity_t<Number> max) {
  if (json.contains(name)) value = figureOf(json[name], min, max);
}

Vec3 pointOf(const Json& json) {
  Vec3 point;
  for (int axis = 0; axis < 3; ++axis)
    point[axis] = figureOf(json.at(static_cast<std::size_t>(axis)), -kMaxFigure, kMaxFigure);
  return point;
}

template <typename Term, std::size_t Count>
Term termNamed(const std::array<TermInfo, Count>& terms, const std::string& name) {
  const auto found = std::ranges::find(terms, name, &TermInfo::name);
  if (found == terms.end()) throw Error("run: there is no risk or reward called " + inQuotes(name));
  return static_cast<Term>(found - terms.begin());
}

void fillSlot(Loadout& loadout, const std::string& name, int rank) {
  const std::optional<Mutation> mutation = mutationNamed(name);
  if (!mutation) throw Error("there is no mutation called " + inQuotes(name));
  if (loadout.size() < kSlots && rankOf(loadout, *mutation) == 0) loadout.push_back({*mutation, rank});
}

Json savedEnemy(const Enemy& enemy) {
  Json json{
      {"id", enemy.id}, {"at", toJson(enemy.position())}, {"health", enemy.health}, {"awake", !enemy.isDormant()}};
  if (isBoss(enemy.species)) json.update({{"phase", enemy.as<BossState>().phase}, {"attacks", enemy.waypoint}});
  for (const WeakPoint& point : enemy.weakPoints) json["points"].push_back(point.health);
  return json;
}

/// The cave may have been made by another release, so nothing is trusted to be in the water.
void moveTo(const Level& level, Body& body, Vec3 point, Quat orientation) {
  const std::optional<Vec3> room = nearestRoom(*level.world, {point, body.radius});
  if (room && level.route->distanceFrom(*room)) body.place({*room, orientation});
}

void restoreEnemy(const Level& level, Enemy& enemy, const Json& json) {
  moveTo(level, enemy, pointOf(json.at("at")), enemy.placement.orientation);
  readFigure(json, "health", enemy.health, 0, kMaxFigure);
  if (json.value("awake", false) && enemy.isDormant()) setMode(enemy, Mode::Idle);
  if (!isBoss(enemy.species)) return;
  enemy.own = BossState{figureOf(json.at("phase"), 0, kBossPhases - 1)};
  enemy.waypoint = figureOf(json.at("attacks"), 0, static_cast<int>(kMaxFigure));
  for (std::size_t index = 0; index < enemy.weakPoints.size(); ++index) {
    WeakPoint& point = enemy.weakPoints[index];
    point.health = figureOf(json.at("points").at(index), 0.0F, kMaxFigure);
    point.open = false;
  }
}

/// What a boss had shed is still there, or it could be left behind, or be shed again for the food that it drops.
void restoreBrood(const Level& level, State& state, const Json& brood) {
  const Enemy* found = findBoss(state);
  const Enemy boss = found != nullptr ? *found : Enemy{};
  for (const Json& saved : brood) {
    const bool caster = saved.at("caster").get<bool>();
    Enemy enemy = makeEnemy(state, {caster ? Species::Caster : Species::Antibody}, level.goal.centre);
    if (caster) enemy.own = CasterState{boss.id};
    restoreEnemy(level, enemy, saved);
    enemy.home = enemy.position();
    addEnemy(state, std::move(enemy));
  }
}

void restoreInhabitants(const Level& level, State& state, const Json& cave) {
  std::vector<Enemy> living;
  for (Enemy& enemy : state.enemies) {
    for (const Json& saved : cave.at("enemies")) {
      if (saved.at("id") != enemy.id) continue;
      restoreEnemy(level, living.emplace_back(enemy), saved);
      break;
    }
  }
  state.enemies = std::move(living);
  restoreBrood(level, state, cave.at("brood"));
  state.pickups.clear();
  for (const Json& saved : cave.at("pickups")) {
    const auto kind = static_cast<PickupKind>(figureOf(saved.at(3), 0, static_cast<int>(PickupKind::Atp)));
    if (kind != PickupKind::Mutation) placePickup(state, {kind, pointOf(saved)});
  }
}

void restoreCave(const Level& level, State& state, Tally& tally, const Json& cave) {
  Player& player = state.person();
  moveTo(level, player, pointOf(cave.at("at")), facing(directionOr(pointOf(cave.at("facing")), kForward)));
  player.aim = player.forward();
  player.remaining = remainingFrom(level, player.position(), level.length);
  readFigure(cave, "enzyme", player.enzyme, 0, kFullEnzyme);
  readFigure(cave, "energy", player.drive.energy, 0, kFullEnergy);
  readFigure(cave, "shield", player.shield, 0, 1);
  readFigure(cave, "snared", player.snared, 0, tuning::caster::kSnareSeconds);
  readFigure(cave, "damage", player.damageTaken, 0, kMaxFigure);
  readFigure(cave, "progress", player.progress, 0, 1);
  readFigure(cave, "beats", state.heart.beats, 0, static_cast<int>(kMaxFigure));
  readFigure(cave, "beat_phase", state.heart.phase, 0, 1);
  readFigure(cave, "valves", tally.valves, 0, UINT32_MAX);
  readFigure(cave, "last_parry", tally.lastParry, -1, 1);
  readFigure(cave, "idle", tally.idle, 0, kMaxFigure);
  if (cave.contains("tide") && level.tide) state.mechanisms.tide = figureOf(cave["tide"], -kMaxFigure, kMaxFigure);
  tally.progress = player.progress;
  tally.damage = player.damageTaken;
  for (const Message& message : level.messages) state.tutorial.spoken += message.progress < player.progress ? 1 : 0;
  restoreInhabitants(level, state, cave);
}

}  // namespace

std::string caveName(int depth) {
  return depth == 1 ? "endless" : fmt::format("endless-{}", depth);
}

StartState dailyRun(const std::string& day) {
  std::string digits = day;
  std::erase(digits, '-');
  return {.level = caveName(1),
          .seed = static_cast<std::uint64_t>(parseInteger(digits).value_or(0)),
          .carried = {{"run", {{"day", day}}}}};
}

StartState startOfCave(const Run& run, float membrane) {
  Json json{{"first_depth", run.firstDepth},
            {"risk", termInfo(run.terms.risk).name},
            {"reward", termInfo(run.terms.reward).name},
            {"score", run.score},
            {"score_on_entry", run.scoreOnEntry},
            {"multiplier", run.multiplier},
            {"membrane", membrane}};
  if (!run.day.empty()) json["day"] = run.day;
  for (const Slot& slot : run.loadout) json["slots"][std::string(infoOf(slot.mutation).name)] = slot.rank;
  return {.level = caveName(run.depth), .seed = run.seed, .carried = {{"run", json}}};
}

StartState suspendCave(const State& state, const StartState& start) {
  const Run& run = state.run.value();
  const Player& player = state.person();
  Json cave{{"at", toJson(player.position())}, {"facing", toJson(player.forward())},
            {"enzyme", player.enzyme},         {"energy", player.drive.energy},
            {"shield", player.shield},         {"snared", player.snared},
            {"damage", player.damageTaken},    {"progress", player.progress},
            {"beats", state.heart.beats},      {"beat_phase", state.heart.phase},
            {"valves", run.tally.valves},      {"last_parry", run.tally.lastParry},
            {"idle", run.tally.idle},          {"enemies", Json::array()},
            {"brood", Json::array()},          {"pickups", Json::array()}};
  if (state.mechanisms.tide) cave["tide"] = *state.mechanisms.tide;
  for (const Enemy& enemy : state.enemies) {
    const bool native = enemy.id <= run.tally.lastNative;
    Json& saved = cave[native ? "enemies" : "brood"].emplace_back(savedEnemy(enemy));
    if (!native) saved["caster"] = enemy.species == Species::Caster;
  }
  for (const Pickup& pickup : state.pickups)
    cave["pickups"].push_back({pickup.position.x, pickup.position.y, pickup.position.z, static_cast<int>(pickup.kind)});
  StartState place = startOfCave(run, player.membrane);
  place.carried["run"]["cave"] = std::move(cave);
  place.earlierSeconds = start.earlierSeconds;
  place.levelSeconds = state.seconds;
  place.cheated = state.cheated;
  return place;
}

Run readRun(const StartState& start) try {
  const Json json = start.carried.value("run", Json::object());
  const int depth = endlessNumber(lowercase(start.level)).value();
  Run run{.seed = start.seed, .day = json.value("day", ""), .firstDepth = depth, .depth = depth};
  readFigure(json, "first_depth", run.firstDepth, 1, depth);
  readFigure(json, "score", run.score, 0, kMaxScore);
  readFigure(json, "score_on_entry", run.scoreOnEntry, 0, kMaxScore);
  readFigure(json, "multiplier", run.multiplier, 1, kMaxMultiplier);
  run.terms = {termNamed<Risk>(kRisks, json.value("risk", "none")),
               termNamed<Reward>(kRewards, json.value("reward", "none"))};
  const Json slots = json.value("slots", Json::object());
  for (const auto& slot : slots.items()) fillSlot(run.loadout, slot.key(), figureOf(slot.value(), 1, kMaxRank));
  for (const std::string& name : start.carriedValue<std::vector<std::string>>("mutations"))
    fillSlot(run.loadout, name, 1);
  return run;
} catch (const Json::exception& problem) {
  throw Error(fmt::format("run: {}", problem.what()));
}

void enterCave(const Level& level, const StartState& start, State& state) try {
  Run& run = state.run.emplace(readRun(start));
  run.tally.lastNative = state.lastId;
  state.person().mutations = mutationsOf(run.loadout);
  for (Enemy& enemy : state.enemies) {
    // An antibody must stay frail enough to be shaken to pieces.
    if (!isBoss(enemy.species) && enemy.species != Species::Antibody)
      enemy.health = enemy.fullHealth *= perilAt(run.depth).health;
  }
  const Json json = start.carried.value("run", Json::object());
  readFigure(json, "membrane", state.person().membrane, kLeastMembrane, kFullMembrane);
  if (json.contains("cave")) restoreCave(level, state, run.tally, json["cave"]);
  state.goalOpen = findBoss(state) == nullptr;
} catch (const Json::exception& problem) {
  throw Error(fmt::format("run: {}", problem.what()));
}

}  // namespace zygote::voyage::endless
