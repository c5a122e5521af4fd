#include "game/voyage/endless/cave/furnisher.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/file.hpp"
#include "game/voyage/endless/peril.hpp"
#include "world/collision.hpp"

namespace zygote::voyage::endless {
namespace {

constexpr float kHordeStrength = 1.5F;
constexpr float kSideStrength = 1.25F;
constexpr std::array kStrengthOfOne{1.4F, 1.0F, 1.4F, 0.3F, 1.0F, 1.8F, 1.0F};  ///< In the order of Species.

constexpr float kZincChance = 0.5F;
constexpr float kMoverDamage = 12;
constexpr float kRingRadius = 8;  ///< Of the hole of a valve or a squeeze.
constexpr float kMiddleKnot = 2;

Place inTunnel(const std::string& tunnel, float knot, std::optional<float> height = std::nullopt) {
  return {.height = height, .on = tunnel, .knot = knot};
}

Vec2 aroundCircle(float turns) {
  return {strict::cos(kTau * turns), strict::sin(kTau * turns)};
}

float headingOf(Vec2 onward) {
  return onward.x != 0 ? -onward.x * kPi / 2 : onward.y > 0 ? kPi : 0;
}

}  // namespace

void Furnisher::stage(const Chamber& chamber, Encounter encounter) {
  constexpr float kMost = 0.7F;
  constexpr float kSome = 1 - kMost;
  constexpr float kWheelScale = 19;
  switch (encounter) {
    case Encounter::Skirmish: addEnemies(chamber, Species::Fighter, kMost); break;
    case Encounter::Hunt: addEnemies(chamber, Species::Neutrophil, kMost); break;
    case Encounter::Nets: addEnemies(chamber, Species::Caster, kMost); break;
    case Encounter::Crypt: addCrypt(chamber, 2 * kMost); break;
    case Encounter::Pool:
      draft_.acid.push_back({{.at = chamber.shape.place}, kPoolRadius});
      addEnemies(chamber, Species::Antibody, kSome);
      addEnemies(chamber, Species::Neutrophil, kSome);
      break;
    case Encounter::Wheels:
      for (const float side : {-0.4F, 0.4F})
        addWheel(spotIn(chamber, {side, 0}, 0.5F), headingOf(chamber.onward), kWheelScale);
      addEnemies(chamber, Species::Fighter, kSome);
      break;
    case Encounter::Arms: addArms(chamber); break;
    case Encounter::Debris: addDebris(chamber); break;
  }
  addEnemies(chamber, Species::Fighter, kSome, Repose::InTheWall);
  addRisk(chamber);
  addFood(chamber);
}

void Furnisher::stageBoss(const Chamber& arena, Species boss) {
  constexpr float kEdge = 0.6F;
  const float toughness = perilAt(run_.depth).boss;
  draft_.enemies.push_back({.place = {.at = arena.shape.place}, .species = boss, .toughness = toughness});
  for (const float side : {-kEdge, kEdge}) {
    if (run_.terms.risk != Risk::Famine)
      draft_.pickups.push_back({spotIn(arena, {side, 0}, 0.5F), PickupKind::Glucose});
    draft_.pickups.push_back({spotIn(arena, {0, side}, 0.5F), PickupKind::Zinc});
  }
}

/// In the corners, since tunnels meet a chamber at its sides.
void Furnisher::decorate(const Chamber& chamber) {
  constexpr float kCorner = 0.52F;
  for (const Vec2 corner : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
    Place place = spotIn(chamber, corner * kCorner, 0.5F);
    place.height = theme_.ornamentHeight;
    draft_.ornaments.push_back({place, lookOf(theme_.ornament, false), random_.between(0, kTau),
                                theme_.ornamentScale * random_.between(0.7F, 1)});
  }
}

void Furnisher::obstruct(const std::string& tunnel, Obstacle obstacle) {
  constexpr float kSqueezeSpeed = 50;
  constexpr float kWheelScale = 17;
  constexpr int kSparks = 5;
  constexpr float kSkimmingHeight = 0.16F;  // Sparks lead along the floor, where skimming pays.
  switch (obstacle) {
    case Obstacle::Sparks: {
      const PathDraft path{inTunnel(tunnel, 1.7F, kSkimmingHeight), inTunnel(tunnel, kMiddleKnot, kSkimmingHeight),
                           inTunnel(tunnel, 2.3F, kSkimmingHeight)};
      draft_.trails.push_back({path.front(), {kSparks}, path});
      break;
    }
    case Obstacle::Jet: {
      const PathDraft path{inTunnel(tunnel, 1.4F, 0.4F), inTunnel(tunnel, kMiddleKnot, 0.4F),
                           inTunnel(tunnel, 2.6F, 0.4F)};
      draft_.jets.push_back({path.front(), {.radius = 10, .speed = 14, .cilia = true}, path});
      break;
    }
    case Obstacle::Squeeze: {
      Unplaced<Mover> squeeze{.place = inTunnel(tunnel, kMiddleKnot), .radius = kRingRadius};
      squeeze.thing.look = lookOf("squeeze");
      squeeze.thing.boost = kSqueezeSpeed;
      draft_.movers.push_back(squeeze);
      break;
    }
    case Obstacle::Plug: return bar(tunnel, Barrier::Kind::Plug, kMiddleKnot);
    case Obstacle::Valve: return bar(tunnel, Barrier::Kind::Valve, kMiddleKnot);
    case Obstacle::Wheel: return addWheel(inTunnel(tunnel, kMiddleKnot), std::nullopt, kWheelScale);
  }
}

void Furnisher::makeShortcut(const std::string& tunnel) {
  constexpr float kCover = 26;
  const PathDraft path{inTunnel(tunnel, 1.85F), inTunnel(tunnel, 2.15F)};
  draft_.shortcuts.push_back({path.front(), {.radius = kCover}, path});
  obstruct(tunnel, Obstacle::Wheel);
  bar(tunnel, Barrier::Kind::Plug, 1.8F);
  draft_.enemies.push_back({.place = inTunnel(tunnel, 2.3F),
                            .species = Species::Neutrophil,
                            .count = std::max(1, headcount(Species::Neutrophil, 1))});
}

void Furnisher::bar(const std::string& tunnel, Barrier::Kind kind, float knot) {
  constexpr std::array<std::string_view, 3> kModels{"valve", "plug", "gate"};  // In the order of Barrier::Kind.
  Unplaced<Barrier> barrier{.place = inTunnel(tunnel, knot), .radius = kind == Barrier::Kind::Valve ? kRingRadius : 0};
  barrier.thing.kind = kind;
  barrier.thing.look = lookOf(kModels.at(static_cast<std::size_t>(kind)));
  barrier.thing.beats = 2;
  barrier.thing.offset = random_.chance(0.5F) ? 0.5F : 0;
  draft_.barriers.push_back(barrier);
}

Place Furnisher::spotIn(const Chamber& chamber, Vec2 offset, float height) const {
  constexpr float kRoom = 4;
  constexpr int kTries = 6;
  constexpr float kInward = 0.75F;
  const World& world = *draft_.level.world;
  Vec2 reach =
      (Vec2(-chamber.onward.y, chamber.onward.x) * offset.x + chamber.onward * offset.y) * chamber.shape.halfWidth;
  for (int attempt = 0; attempt < kTries; ++attempt, reach *= kInward) {
    const Vec2 at = chamber.shape.place + reach;
    const WaterColumn water = world.waterAt(at.x, at.y);
    const Vec3 point{at.x, glm::mix(water.floor, water.ceiling, height), at.y};
    if (water.depth() > 2 * kRoom && !nearestWall(world, {point, kRoom})) return {.at = at, .height = height};
  }
  return {.at = chamber.shape.place};
}

Place Furnisher::anywhereIn(const Chamber& chamber) {
  constexpr float kSpread = 0.5F;
  const Vec2 offset{random_.between(-kSpread, kSpread), random_.between(-kSpread / 2, kSpread)};
  return spotIn(chamber, offset, random_.between(0.35F, 0.65F));
}

int Furnisher::headcount(Species species, float share) {
  const float strength = perilAt(run_.depth).numbers * (run_.terms.risk == Risk::Horde ? kHordeStrength : 1);
  return static_cast<int>(strength * share / kStrengthOfOne.at(static_cast<std::size_t>(species)) + random_.unit());
}

void Furnisher::addEnemies(const Chamber& chamber, Species species, float share, Repose repose) {
  const int count = headcount(species, share * (chamber.kind == Chamber::Kind::Side ? kSideStrength : 1));
  const int together = species == Species::Antibody ? count : 1;
  for (int added = 0; added < count; added += together)
    draft_.enemies.push_back({.place = anywhereIn(chamber), .species = species, .count = together, .repose = repose});
}

/// A side chamber is better guarded, and always has some.
void Furnisher::addFood(const Chamber& chamber) {
  const bool side = chamber.kind == Chamber::Kind::Side;
  for (int helping = run_.terms.reward == Reward::Plenty ? 2 : 1; helping > 0; --helping) {
    if ((side || random_.chance(perilAt(run_.depth).glucose)) && run_.terms.risk != Risk::Famine)
      draft_.pickups.push_back({anywhereIn(chamber), PickupKind::Glucose});
    if (side || random_.chance(kZincChance)) draft_.pickups.push_back({anywhereIn(chamber), PickupKind::Zinc});
  }
}

void Furnisher::addRisk(const Chamber& chamber) {
  constexpr float kExtra = 0.3F;
  constexpr float kMucusRadius = 11;
  if (run_.terms.risk == Risk::Shoals) addEnemies(chamber, Species::Antibody, kExtra);
  if (run_.terms.risk == Risk::Gloom) addCrypt(chamber, 2 * kExtra);
  for (int blob = run_.terms.risk == Risk::Mucus ? 2 : 0; blob > 0; --blob)
    draft_.mucus.push_back({anywhereIn(chamber), kMucusRadius});
}

void Furnisher::addWheel(const Place& place, std::optional<float> heading, float scale) {
  constexpr Vec2 kSpins{0.6F, 1.1F};
  Unplaced<Mover> wheel{.place = place, .heading = heading};
  wheel.thing.look = lookOf("paddle");
  wheel.thing.name = "a wheel of cilia";
  wheel.thing.scale = scale;
  wheel.thing.beats = 2;
  wheel.thing.spin = random_.between(kSpins[0], kSpins[1]) * (draft_.movers.size() % 2 == 0 ? 1.0F : -1.0F);
  wheel.thing.damage = kMoverDamage;
  draft_.movers.push_back(wheel);
}

void Furnisher::addArms(const Chamber& chamber) {
  constexpr int kArms = 3;
  constexpr float kArmScale = 20;
  constexpr float kRing = 0.4F;
  for (int index = 0; index < kArms; ++index) {
    const float share = static_cast<float>(index) / kArms;
    Unplaced<Mover> arm{.place = spotIn(chamber, aroundCircle(share) * kRing, 0.5F),
                        .heading = random_.between(0, kTau)};
    arm.place.height = 0;
    arm.thing.look = lookOf("flail");
    arm.thing.name = "a stinging arm";
    arm.thing.scale = kArmScale;
    arm.thing.beats = kArms;
    arm.thing.offset = share;
    arm.thing.damage = kMoverDamage;
    draft_.movers.push_back(arm);
  }
  addEnemies(chamber, Species::Neutrophil, kRing);
}

void Furnisher::addDebris(const Chamber& chamber) {
  constexpr int kClots = 6;
  constexpr float kRing = 0.5F;
  constexpr float kClotScale = 4.5F;
  constexpr float kClotSpeed = 12;
  Unplaced<Mover> clot{.loop = true};
  for (int knot = 0; knot < kClots; ++knot)
    clot.path.push_back(
        spotIn(chamber, aroundCircle(static_cast<float>(knot) / kClots) * kRing, random_.between(0.4F, 0.6F)));
  clot.place = clot.path.front();
  clot.thing.look = lookOf("clot");
  clot.thing.name = "debris";
  clot.thing.scale = kClotScale;
  clot.thing.speed = kClotSpeed;
  clot.thing.spin = 1;
  clot.thing.damage = kMoverDamage;
  for (int index = 0; index < kClots; ++index) {
    clot.thing.offset = static_cast<float>(index) / kClots;
    draft_.movers.push_back(clot);
  }
  addEnemies(chamber, Species::Fighter, kRing);
}

void Furnisher::addCrypt(const Chamber& chamber, float share) {
  addEnemies(chamber, Species::Neutrophil, share, Repose::Asleep);
  for (int lamp = 0; lamp < 2; ++lamp) draft_.lamps.push_back({anywhereIn(chamber)});
}

std::size_t Furnisher::lookOf(std::string_view model, bool collides) {
  const SearchPath& layers = draft_.level.source.layers;
  std::vector<Look>& looks = draft_.level.looks;
  Look look{layers.find(fmt::format("model/{}.lua", model))};
  if (const auto known = std::ranges::find(looks, look.model, &Look::model); known != looks.end())
    return static_cast<std::size_t>(known - looks.begin());
  if (const Path keys = layers.find(fmt::format("model/{}.key", model)); isThere(keys)) look.keys = keys;
  look.figure = loadFigure(look, warn_);
  if (collides) look.colliders = std::make_shared<Colliders>(*look.figure);
  looks.push_back(std::move(look));
  return looks.size() - 1;
}

}  // namespace zygote::voyage::endless
