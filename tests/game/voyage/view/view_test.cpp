#include <gmock/gmock.h>

#include <set>

#include "game/voyage/view/beacon.hpp"
#include "game/voyage/view/soundtrack.hpp"
#include "screening.hpp"
#include "world/collision.hpp"

namespace zygote::voyage::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using zygote::test::DataRoot;
using zygote::test::sourceRoot;

/// The player is the first actor.
Vec3 tailTip(const Frame& frame) {
  const std::vector<SceneNode>& nodes = frame.actors.front().model->nodes;
  const auto tip = std::find_if(nodes.begin(), nodes.end(), [](const SceneNode& node) { return node.name == "tip"; });
  return frame.placedNodes.at(static_cast<std::size_t>(tip - nodes.begin()))[3];
}

/// How often the tail's tip crosses the body's line in four seconds.
int tailCrossings(Screening& screening, const Input& input) {
  screening.run(120, input);
  int crossings = 0;
  bool wasRight = tailTip(screening.frame()).x > 0;
  for (int sample = 0; sample < 80; ++sample) {
    screening.run(3, input);
    const bool right = tailTip(screening.frame()).x > 0;
    crossings += right != wasRight ? 1 : 0;
    wasRight = right;
  }
  return crossings;
}

int countSprites(const Frame& frame, SpriteImage image) {
  return static_cast<int>(std::count_if(frame.sprites.begin(), frame.sprites.end(),
                                        [&](const Sprite& sprite) { return sprite.image == image; }));
}

Level ovumTank() {
  Level level = emptyTank();
  level.goalKind = Goal::Ovum;
  return level;
}

TEST(View, EveryModelLoadsCleanlyAndTheTailHasTwelveJoints) {
  const Screening screening;
  EXPECT_THAT(screening.warnings.messages, testing::IsEmpty());
  EXPECT_TRUE(screening.frame().actors.front().model->findJoint("tail12"));
}

TEST(View, TheTailBeatsFasterWithSpeed) {
  Screening screening;
  const int resting = tailCrossings(screening, {});
  EXPECT_GT(resting, 2);
  EXPECT_GT(tailCrossings(screening, pressing({Action::Swim})), 3 * resting);
}

TEST(View, EachMutationShowsOnTheBodyAndHasAnEmblem) {
  Screening screening;
  std::set<const Model*> parts;
  for (const MutationInfo& info : kMutations) {
    State state = screening.tank.state();
    state.person().mutations.add(info.mutation);
    const Frame frame = screening.frameOf(state);
    ASSERT_EQ(frame.actors.size(), 2U) << info.name;
    EXPECT_GT(frame.actors[1].tint.a, 0.9F);
    parts.insert(frame.actors[1].model.get());
    EXPECT_GT(loadImage(sourceRoot() / "texture/mutation" / (std::string(info.name) + ".png")).width, 100);
  }
  EXPECT_EQ(parts.size(), kMutations.size());
}

TEST(View, EachEnemyWarnsInSightAndSoundBeforeItStrikes) {
  std::set<std::string> voices;
  for (const Species species : {Species::Fighter, Species::Neutrophil, Species::Antibody, Species::Macrophage}) {
    Screening screening;
    screening.tank.spawn(species, {3, 0, species == Species::Macrophage ? -30 : -11});
    ASSERT_TRUE(screening.runUntil(EventKind::EnemyWoundUp, 900));
    voices.insert(screening.collectAudio().cues.back().name);
    screening.run(15);
    ASSERT_EQ(screening.tank.count(EventKind::EnemyStruck), 0);
    State calm = screening.tank.state();
    calm.enemies.front().mode = Mode::Hunt;
    EXPECT_GT(countSprites(screening.frame(), SpriteImage::Ring),
              countSprites(screening.frameOf(calm), SpriteImage::Ring));
    EXPECT_GT(screening.collectAudio().intensity, 0.2F);
  }
  EXPECT_THAT(voices, ElementsAre("antibody_warn", "macrophage_warn", "neutrophil_warn", "sperm_warn"));
}

TEST(View, AShotLightsItsWayAndSplashesOnTheWall) {
  Screening screening;
  screening.put({40, 20, 200}, -kRight);
  screening.run(1, pressing({Action::Fire}));
  screening.run(10);
  const Frame flying = screening.frame();
  const Vec3 shot = screening.tank.state().shots.at(0).position;
  EXPECT_TRUE(std::any_of(flying.lights.begin(), flying.lights.end(),
                          [&](const PointLight& light) { return glm::distance(light.position, shot) < 0.01F; }));
  EXPECT_EQ(countSprites(flying, SpriteImage::Droplet), 0);
  ASSERT_TRUE(screening.runUntil(EventKind::ShotHitWall, 60));
  EXPECT_GT(countSprites(screening.frame(), SpriteImage::Droplet), 5);
  EXPECT_GT(screening.view.particleCount(), 10U);
  screening.run(180);
  EXPECT_EQ(screening.view.particleCount(), 0U);
}

TEST(View, TheCrowdSwimsTowardTheGoalInTheWater) {
  Level level = emptyTank(true);
  level.crowd = 300;
  Screening screening(level);
  const Frame frame = screening.frame();
  EXPECT_GT(frame.crowd.size(), 200U);
  int onward = 0;
  for (const CrowdCell& sibling : frame.crowd) {
    ASSERT_TRUE(level.world->isWater(sibling.position));
    onward += glm::dot(sibling.forward, level.route->directionAt(sibling.position)) > 0 ? 1 : 0;
  }
  EXPECT_GT(onward, static_cast<int>(frame.crowd.size() * 9 / 10));
}

TEST(View, MotesStreakWithSpeedAndWithTheCurrent) {
  const auto streak = [](const Screening& screening) {
    Vec3 sum{0};
    for (const Sprite& sprite : screening.frame().sprites) sum += sprite.streak;
    return sum.z;
  };
  Screening still;
  EXPECT_EQ(streak(still), 0);
  still.run(120, pressing({Action::Swim}));
  EXPECT_GT(streak(still), 20);

  Level level = emptyTank();
  level.current = 6;
  Screening flowing(level);
  for (int tick = 0; tick < 60; ++tick) flowing.view.watch(flowing.tank.state(), {});
  EXPECT_GT(streak(flowing), 8);
}

TEST(View, TheBeaconLeadsRoundAWall) {
  const Level level = emptyTank(true);
  Tank tank(level);
  tank.simulation.teleport({30, 20, 270});
  Beacon beacon;
  beacon.cut(level, tank.state());
  EXPECT_TRUE(inSight(*level.world, tank.player().position(), beacon.position()));
  EXPECT_GT(beacon.position().x, 55) << "the gap is at the right";
}

TEST(View, ARivalBetweenTheCameraAndThePlayerIsThinned) {
  Screening screening;
  screening.tank.spawn(Species::Racer, {0, 1, 4});
  screening.tank.spawn(Species::Racer, {0, 1, -4});
  const Frame frame = screening.frame();
  EXPECT_LT(frame.actors.at(1).tint.a, 0.5F);
  EXPECT_EQ(frame.actors.at(2).tint.a, 1);
}

TEST(View, DrawsTheGhostAndCollisionShapesWhenAsked) {
  const Screening screening;
  EXPECT_TRUE(screening.frame().lines.empty());
  EXPECT_FALSE(screening.frame({.showCollision = true}).lines.empty());
  const Frame frame = screening.frame({.ghost = Placement{kTankStart + kForward * 20.0F}});
  ASSERT_EQ(countActors(frame, "acrosome"), 2);
  EXPECT_LT(frame.actors[1].tint.a, 0.6F);
}

TEST(View, TheEndingShowsTwoNucleiBecomeOneAndTheCellDivide) {
  Screening screening(ovumTank());
  State state = screening.tank.state();
  state.ovum.breach = -kForward;
  state.person().place({emptyTank().goal.centre + state.ovum.breach * 9.0F});
  screening.view.cut(state);
  state.outcome = Outcome::Won;
  std::vector<std::pair<int, int>> cellsAndNuclei;
  for (; state.ticksSinceOutcome <= kFusionSceneTicks; ++state.ticksSinceOutcome) {
    screening.view.watch(state, {});
    if (state.ticksSinceOutcome % 20 != 0) continue;
    const Frame frame = screening.frameOf(state);
    const std::pair count{countActors(frame, "cytoplasm"), countActors(frame, "envelope")};
    if (cellsAndNuclei.empty() || cellsAndNuclei.back() != count) cellsAndNuclei.push_back(count);
  }
  EXPECT_THAT(cellsAndNuclei,
              ElementsAre(std::pair(1, 1), std::pair(1, 2), std::pair(1, 1), std::pair(1, 2), std::pair(2, 2)));
  const Frame last = screening.frameOf(state);
  EXPECT_EQ(last.camera.classify(emptyTank().goal), Containment::Inside);
  EXPECT_FALSE(findText(last, "MEMBRANE"));
  Soundscape soundscape;
  screening.view.collectAudio(state, soundscape);
  EXPECT_EQ(soundscape.music, "ending");
  EXPECT_EQ(soundscape.cues.back().name, "division");
}

TEST(Soundtrack, TheHeartbeatSoundsAsTheWallsBeat) {
  Screening screening;
  int heard = 0;
  for (int tick = 0; tick < 240; ++tick) {
    const double before = screening.frame().cave.value().heartbeats;
    screening.run(1);
    const bool beat = std::floor(screening.frame().cave.value().heartbeats) > std::floor(before);
    const std::vector<Sound> cues = screening.collectAudio().cues;
    ASSERT_EQ(!cues.empty() && cues.front().name == "heartbeat", beat) << tick;
    heard += beat ? 1 : 0;
  }
  EXPECT_GE(heard, 3);
}

TEST(Soundtrack, EveryEventHasASoundThatExists) {
  const Level level = ovumTank();
  const State state;
  for (int kind = 0; kind <= static_cast<int>(EventKind::Lost); ++kind) {
    if (static_cast<EventKind>(kind) == EventKind::Teleported) continue;
    for (int species = 0; species <= static_cast<int>(Species::Swarm); ++species) {
      Soundtrack soundtrack;
      soundtrack.watch(level, state,
                       {{.kind = static_cast<EventKind>(kind), .species = static_cast<Species>(species)}});
      Soundscape soundscape;
      soundtrack.collectAudio(level, state, soundscape);
      ASSERT_EQ(soundscape.cues.size(), 1U) << kind;
      soundscape.loops.push_back(soundscape.cues.front());
      for (const Sound& sound : soundscape.loops) {
        ASSERT_TRUE(std::filesystem::exists(sourceRoot() / "sound" / (sound.name + ".ogg"))) << sound.name;
      }
    }
  }
}

TEST(Soundtrack, CuesDoNotPileUpWhileNothingListens) {
  Screening screening;
  screening.run(700, pressing({Action::Swim, Action::Fire}));
  EXPECT_EQ(screening.collectAudio().cues.size(), Soundtrack::kMaxCues);
}

TEST(LiveLink, ASavedFileIsReloadedAndABrokenOneIsNot) {
  const DataRoot workshop;
  Screening screening(emptyTank(), {}, workshop.path());
  EXPECT_FALSE(screening.view.reloadChangedFiles());
  EXPECT_TRUE(screening.view.takeMessages().empty());

  workshop.write("model/sperm.key", "key 0\n  tail1 0 45\n");
  EXPECT_TRUE(screening.view.reloadChangedFiles());
  EXPECT_THAT(screening.view.takeMessages(), ElementsAre("Reloaded sperm.key"));
  const Vec3 bent = tailTip(screening.frame());
  EXPECT_GT(bent.x, 2.5F);

  workshop.write("model/sperm.key", "key 0\n  tail1 0 oops\n");
  screening.view.reloadChangedFiles();
  EXPECT_THAT(screening.view.takeMessages(), ElementsAre(HasSubstr("sperm.key:2:")));
  EXPECT_EQ(tailTip(screening.frame()), bent);

  workshop.write("model/sperm.key", "key 0\n");
  workshop.write("model/sperm.lua", "return gr.sphere('ball')");
  screening.view.reloadChangedFiles();
  EXPECT_EQ(countActors(screening.frame(), "ball"), 1);
}

TEST(LiveLink, ABrokenModelAtTheStartIsAnError) {
  const DataRoot workshop;
  workshop.write("model/sperm.lua", "local a = 1\nreturn gr.nothing()");
  const auto load = [&] { const View view(workshop.path(), [](const std::string& /*warning*/) {}); };
  EXPECT_THAT(zygote::test::errorFrom(load), HasSubstr("sperm.lua:2:"));
}

}  // namespace
}  // namespace zygote::voyage::test
