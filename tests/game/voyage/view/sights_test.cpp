// What a frame must hold for the race, energy, the mechanisms and the great ovum to be read.
#include <gmock/gmock.h>

#include <algorithm>

#include "game/voyage/rules/barriers.hpp"
#include "game/voyage/rules/movers.hpp"
#include "game/voyage/rules/tuning.hpp"
#include "game/voyage/rules/water.hpp"
#include "game/voyage/view/palette.hpp"
#include "screening.hpp"

namespace zygote::voyage::test {
namespace {

/// Whatever their opacity.
std::vector<Sprite> spritesIn(const Frame& frame, Colour colour) {
  std::vector<Sprite> found;
  std::ranges::copy_if(frame.sprites, std::back_inserter(found),
                       [&](const Sprite& sprite) { return glm::distance(Vec3(sprite.colour), Vec3(colour)) < 0.01F; });
  return found;
}

const Actor* actorTinted(const Frame& frame, Vec3 colour) {
  const auto found = std::ranges::find_if(
      frame.actors, [&](const Actor& actor) { return glm::distance(Vec3(actor.tint), colour) < 0.01F; });
  return found == frame.actors.end() ? nullptr : &*found;
}

const Actor* actorOf(const Frame& frame, const std::shared_ptr<const Model>& model) {
  const auto found = std::ranges::find(frame.actors, model, &Actor::model);
  return found == frame.actors.end() ? nullptr : &*found;
}

void standBefore(Screening& screening, const Placement& thing, float distance) {
  screening.tank.options.god = true;
  screening.put(thing.position - thing.forward() * distance, thing.forward());
}

Player rivalAt(Vec3 offset) {
  Player rival = rivalOf(0);
  rival.place({kTankStart + offset});
  return rival;
}

TEST(RivalLook, HasItsColourAndMutationsWhileItSwimsAndFadesBeforeTheCamera) {
  const Screening screening;
  State state = screening.tank.state();
  Player& rival = state.players.emplace_back(rivalAt({3, 0, -15}));
  rival.mutations.add(Mutation::Ram);
  const Frame ahead = screening.frameOf(state);
  ASSERT_NE(actorTinted(ahead, kRoster[0].colour), nullptr);
  EXPECT_EQ(actorTinted(ahead, kRoster[0].colour)->tint.a, 1);
  EXPECT_EQ(ahead.actors.size(), 3U);

  rival.place({kTankStart + Vec3(0, 1, 3)});
  const Frame inTheWay = screening.frameOf(state);
  ASSERT_NE(actorTinted(inTheWay, kRoster[0].colour), nullptr);
  EXPECT_LT(actorTinted(inTheWay, kRoster[0].colour)->tint.a, 0.5F);
  rival.status = Player::Status::Regrowing;
  EXPECT_EQ(screening.frameOf(state).actors.size(), 1U);
}

TEST(RivalLook, ItsFateIsSeenFromNearAndShakesNoCamera) {
  Screening screening;
  State state = screening.tank.state();
  state.players.push_back(rivalAt({0, 0, -15}));
  screening.view.watch(state, {{.kind = EventKind::RivalDestroyed, .position = kTankStart * 9.0F, .player = 1}});
  EXPECT_EQ(screening.view.particleCount(), 0U);
  const Vec3 calm = screening.frameOf(state).camera.placement().forward();
  screening.view.watch(state, {{.kind = EventKind::PlayerHurt, .position = kTankStart, .amount = 30, .player = 1},
                               {.kind = EventKind::RivalDestroyed, .position = kTankStart, .player = 1}});
  EXPECT_GT(screening.view.particleCount(), 20U);
  EXPECT_LT(glm::distance(screening.frameOf(state).camera.placement().forward(), calm), 1e-5F);
}

TEST(EnergyLook, TheRingOfABeatGrowsWithTheStreak) {
  const auto widestRing = [](int streak) {
    Screening screening;
    screening.view.watch(screening.tank.state(), {{.kind = EventKind::OnBeat, .index = streak}});
    screening.run(15);
    float widest = 0;
    for (const Sprite& ring : spritesIn(screening.frame(), hue::kEnergy)) widest = std::max(widest, ring.radius);
    return widest;
  };
  EXPECT_GT(widestRing(1), 1);
  EXPECT_GT(widestRing(4), 2 * widestRing(1));
}

TEST(EnergyLook, SkimmingStrikesSparks) {
  Screening screening;
  screening.put({60, 2, 300}, kForward);
  EXPECT_TRUE(spritesIn(screening.frame(), hue::kEnergy).empty());
  screening.run(150, kSwim);
  ASSERT_TRUE(screening.tank.player().drive.skimming);
  EXPECT_FALSE(spritesIn(screening.frame(), hue::kEnergy).empty());
}

TEST(EnergyLook, ADashWidensTheViewADodgeRollsTheBodyAndASnareWrapsIt) {
  Screening screening;
  const float resting = screening.frame().camera.lens().fieldOfView;
  State state = screening.tank.state();
  state.person().drive.dashLeft = tuning::dash::kSeconds;
  for (int tick = 0; tick < 8; ++tick) screening.view.watch(state, {});
  EXPECT_GT(screening.frameOf(state).camera.lens().fieldOfView, resting + 0.15F);

  state.person().drive = {.dodgeLeft = 0.7F * tuning::dash::kDodgeSeconds, .dodgeSide = 1};
  EXPECT_LT(screening.frameOf(state).actors.front().transform[1].y, -0.9F) << "it is upside down";
  EXPECT_EQ(countActors(screening.frameOf(state), "spiral"), 0);
  state.person().snared = 2;
  EXPECT_GT(countActors(screening.frameOf(state), "spiral"), 0);
}

TEST(MechanismLook, AValveShowsGreenThenAmberThenRedFromAfar) {
  const Level level = shippedLevel("valves");
  Screening screening(level);
  standBefore(screening, level.barriers[0].placement, 50);
  std::string seen;
  for (int step = 0; step < 100; ++step) {
    screening.run(5);
    const Frame frame = screening.frame({.hud = false});
    const Vec3 valve = level.barriers[0].placement.position;
    for (const auto& [letter, colour] : {std::pair('G', hue::kOpen), {'A', hue::kClosing}, {'R', hue::kShut}}) {
      const bool shown = std::ranges::any_of(spritesIn(frame, colour), [&](const Sprite& sprite) {
        return !sprite.fogged && glm::distance(sprite.position, valve) < 20;
      });
      if (shown && !seen.ends_with(letter)) seen += letter;
      if (shown && letter == 'G') {
        ASSERT_GT(holeOf(level, screening.tank.state(), 0), 0);
      }
    }
  }
  EXPECT_THAT(seen, testing::HasSubstr("GARGAR"));
}

TEST(MechanismLook, AMoverIsDrawnBetweenTicksAndItsBallsAreOutlined) {
  const Level level = shippedLevel("sea");
  Screening screening(level);
  screening.run(5);
  const State& state = screening.tank.state();
  const Vec3 halfway = poseOfMover(level, state, 0, -kTickSeconds / 2).placement.position;
  screening.put(halfway + Vec3(0, 0, 90), kForward);
  const Frame frame = screening.frame({.blend = 0.5F, .showCollision = true});
  EXPECT_TRUE(std::ranges::any_of(
      frame.actors, [&](const Actor& actor) { return glm::distance(Vec3(actor.transform[3]), halfway) < 1e-3F; }));
  EXPECT_GE(frame.lines.size(), 72 * level.movers[0].colliders->size());
  EXPECT_FLOAT_EQ(frame.camera.lens().farPlane, ViewParams().farPlane * level.view);
}

TEST(MechanismLook, ABurstPlugIsGoneAndALitLampGivesLight) {
  const Level level = shippedLevel("crypts");
  Screening screening(level);
  standBefore(screening, level.barriers[0].placement, 20);
  State state = screening.tank.state();
  const auto plug = level.looks[level.barriers[0].look].figure;
  EXPECT_NE(actorOf(screening.frameOf(state), plug), nullptr);
  state.mechanisms.barriers[0].open = 1;
  EXPECT_EQ(actorOf(screening.frameOf(state), plug), nullptr);

  standBefore(screening, {level.lamps[0]}, 12);
  state = screening.tank.state();
  const auto givesLight = [&] {
    return std::ranges::any_of(screening.frameOf(state).lights, [&](const PointLight& light) {
      return glm::distance(light.position, level.lamps[0]) < 1;
    });
  };
  EXPECT_FALSE(givesLight());
  state.mechanisms.lamps[0] = tuning::mechanism::kLampSeconds;
  EXPECT_TRUE(givesLight());
}

TEST(JetLook, StreaksRunAlongItAndInsideIt) {
  Level level = emptyTank();
  level.jets.push_back({.path = Spline({{20, 12, 260}, {100, 12, 260}}), .radius = 9, .speed = 12, .cilia = true});
  const Frame frame = Screening(level).frame();
  EXPECT_GT(countActors(frame, "cilium"), 3);
  EXPECT_GT(spritesIn(frame, hue::kStream).size(), 100U);
  for (const Sprite& streak : spritesIn(frame, hue::kStream)) {
    ASSERT_GT(glm::normalize(streak.streak).x, 0.99F);
    ASSERT_LT(glm::distance(Vec2(streak.position.y, streak.position.z), Vec2(12, 260)), 9);
  }
}

TEST(TideLook, ItsSurfaceIsWhereItBurnsAndItThinsTheCrowd) {
  const Level level = shippedLevel("outset");
  Screening screening(level);
  const Vec3 place = level.tide->stations[50].centre;
  screening.put(place, level.route->directionAt(place));
  screening.run(1);
  State state = screening.tank.state();
  state.mechanisms.tide.reset();
  const Frame dry = screening.frameOf(state);
  state.mechanisms.tide = state.person().remaining + 30;
  const Frame flooded = screening.frameOf(state);
  EXPECT_LT(flooded.crowd.size(), dry.crowd.size() * 3 / 4);
  int checked = 0;
  for (const Pool& tile : flooded.pools) {
    if (!tile.cornerRises || glm::distance(tile.centre, place) > 60 || !level.world->isWater(tile.centre)) continue;
    ++checked;
    EXPECT_TRUE(isInTide(level, state, {tile.centre - kUp, 0}));
    EXPECT_FALSE(isInTide(level, state, {tile.centre + kUp, 0}));
  }
  EXPECT_GT(checked, 10);
}

TEST(FlowLook, MotesStreamTowardTheGoalOnlyInTheDark) {
  const auto onward = [](Vec2 darkStretch) {
    Level level = emptyTank();
    level.darkStretch = darkStretch;
    const std::vector<Sprite> motes = spritesIn(Screening(level).frame(), hue::kBeacon);
    return std::ranges::count_if(motes, [&](const Sprite& mote) {
      return mote.image == SpriteImage::Mote && glm::dot(mote.streak, level.goal.centre - mote.position) > 0;
    });
  };
  EXPECT_GT(onward({0, 1}), 200);
  EXPECT_LT(onward({0.5F, 1}), 20);
}

TEST(EnemyLook, AFighterIsAsLargeAsItsBodyAndASleeperReddensWithAlarm) {
  Screening screening;
  screening.tank.spawn(Species::Fighter, {0, 0, -30});
  screening.tank.spawn(Species::Neutrophil, {9, 0, -30});
  State state = screening.tank.state();
  state.enemies[1].mode = Mode::Asleep;
  const Frame calm = screening.frameOf(state);
  EXPECT_NEAR(glm::length(calm.actors[1].transform[0]), state.enemies[0].radius / tuning::swim::kRadius, 1e-3F);
  state.enemies[1].alarm = 0.9F;
  EXPECT_GT(screening.frameOf(state).actors[2].tint.r, 2 * calm.actors[2].tint.r);
}

TEST(ItemLook, OnlyTheNearestOfHundredsOfAtpAreModels) {
  const Screening screening;
  State state = screening.tank.state();
  for (Id id = 1; id <= 200; ++id) {
    const Vec3 place = kTankStart + kForward * (5.0F * static_cast<float>(id));
    state.pickups.push_back({.id = id, .kind = PickupKind::Atp, .position = place, .previous = place});
  }
  const Frame frame = screening.frameOf(state);
  EXPECT_THAT(countActors(frame, "beads"), testing::AllOf(testing::Gt(0), testing::Lt(8)));
  EXPECT_GT(spritesIn(frame, hue::kEnergy).size(), 25U);
  EXPECT_EQ(frame.lights.size(), screening.frame().lights.size());
}

TEST(OvumLook, AGreatOneShinesFromBeyondTheFarPlaneAndHerEndingFitsThePicture) {
  const Level level = shippedLevel("corona");
  Screening screening(level);
  screening.put(level.goal.centre - kRight * (200 * level.view), kRight);
  const Frame afar = screening.frame();
  EXPECT_TRUE(std::ranges::any_of(afar.actors, [&](const Actor& actor) {
    return actor.fogShare < 0.5F && actor.tint.a > 0.9F &&
           afar.camera.classify({Vec3(actor.transform[3]), 1}) == Containment::Inside;
  }));

  screening.put(level.goal.centre - kRight * (level.goal.radius + 1), kRight);
  State state = screening.tank.state();
  state.ovum.breach = -kRight;
  for (state.outcome = Outcome::Won; state.ticksSinceOutcome < kFusionSceneTicks; ++state.ticksSinceOutcome)
    screening.view.watch(state, {});
  EXPECT_EQ(screening.frameOf(state).camera.classify(level.goal), Containment::Inside);
}

}  // namespace
}  // namespace zygote::voyage::test
