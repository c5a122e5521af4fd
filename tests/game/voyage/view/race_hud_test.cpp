// What the HUD, the messages and the sound make of energy, rivals and mechanisms.
#include <gmock/gmock.h>

#include "game/voyage/rules/tuning.hpp"
#include "game/voyage/view/ambience.hpp"
#include "game/voyage/view/hints.hpp"
#include "game/voyage/view/radar.hpp"
#include "game/voyage/view/situation.hpp"
#include "screening.hpp"

namespace zygote::voyage::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::size_t kBram = 1;  ///< Into State::players.

/// A view of a state that the test sets by hand, with one rival.
struct StagedRace {
  explicit StagedRace(const Level& staged = emptyTank())
      : level(staged), screening(staged), state(screening.tank.state()) {
    state.seconds = 30;
    state.players.emplace_back(rivalOf(1)).remaining = 0;
    putBram({0, 0, -200});
  }

  void putBram(Vec3 offset) {
    state.players[kBram].place({kTankStart + offset});
    state.players[kBram].velocity = kForward * 18.0F;
  }
  void tell(const Event& event) { screening.view.watch(state, {event}); }
  void wait(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      ++state.tick;
      screening.view.watch(state, {});
    }
  }
  std::optional<Canvas::Text> shown(std::string_view part) const {
    const Frame frame = screening.frameOf(state, {.keyLabels = {{"dash", "Left Shift"}}});
    const Canvas::Text* text = findText(frame, part);
    return text != nullptr ? std::optional(*text) : std::nullopt;
  }
  std::vector<Sound> cuesOf(const Event& event) {
    tell(event);
    return screening.collectAudio().cues;
  }
  std::vector<Blip> blips() const {
    const ViewParams viewParams;
    return blipsOf(FrameState(level, state, viewParams));
  }

  Level level;
  Screening screening;
  State state;
};

TEST(EnergyGauge, NamesTheKeyOnlyWhileADashIsReady) {
  StagedRace race;
  for (const float energy : {tuning::dash::kCost - 1, tuning::dash::kCost, 0.0F}) {
    race.state.person().drive.energy = energy;
    race.wait(30);
    EXPECT_EQ(race.shown("Left Shift").has_value(), energy == tuning::dash::kCost) << energy;
  }
}

TEST(EnergyGauge, NamesThePersonsOwnSourceAndThenFallsSilent) {
  StagedRace race;
  race.tell({.kind = EventKind::OnBeat, .index = 1, .player = kBram});
  EXPECT_FALSE(race.shown("ON THE BEAT"));
  race.tell({.kind = EventKind::OnBeat, .index = 1});
  EXPECT_TRUE(race.shown("ON THE BEAT"));
  race.state.person().drive.drafting = true;
  race.wait(10);
  EXPECT_TRUE(race.shown("SLIPSTREAM"));
  race.state.person().drive.drafting = false;
  race.wait(60);
  EXPECT_FALSE(race.shown("SLIPSTREAM"));
}

TEST(RivalHud, NamesARivalOnlyWhenItIsNearAndInSight) {
  StagedRace race(emptyTank(true));
  for (const auto& [ahead, named] : {std::pair{200.0F, false}, {30.0F, true}, {78.0F, false}}) {
    race.putBram({0, 0, -ahead});
    race.wait(40);
    EXPECT_EQ(race.shown("Bram").has_value(), named) << ahead;
  }
}

TEST(RivalHud, WarnsOfOneBehindOnItsSide) {
  StagedRace race;
  for (const float side : {-1.0F, 1.0F}) {
    race.putBram({6 * side, 0, 12});
    race.wait(90);
    const float middle = Canvas::sizeFor(ViewParams().aspect).x / 2;
    EXPECT_GT(side * (race.shown("Bram on your tail").value().position.x - middle), 100);
  }
  race.putBram({0, 0, -20});
  race.wait(60);
  EXPECT_FALSE(race.shown("on your tail"));
}

TEST(RivalHud, ShowsTheGapsForAWhileAfterACheckpoint) {
  StagedRace race;
  race.state.players[kBram].remaining = race.state.person().remaining - 2.5F * tuning::swim::kTopSpeed;
  race.state.players[kBram].rank = 1;
  race.state.person().rank = 2;
  race.tell({.kind = EventKind::CheckpointPassed});
  race.wait(30);
  EXPECT_LT(race.shown("-2.5 s").value().position.y, race.shown("You").value().position.y);
  race.wait(360);
  EXPECT_FALSE(race.shown("-2.5 s"));
}

TEST(Contest, SaysWhoIsDrillingAndWhetherTheShellIsThin) {
  Level level = emptyTank();
  level.goalKind = Goal::Ovum;
  StagedRace race(level);
  race.state.person().place({level.goal.centre - kForward * 20.0F});
  race.state.players[kBram].burn = 0.4F;
  EXPECT_TRUE(race.shown("Bram"));
  EXPECT_FALSE(race.shown("SHELL")) << "a shell with no thin spots is the same all over";
  race.state.ovum.thinSpots = {kRight};
  EXPECT_TRUE(race.shown("THICK SHELL"));
  race.state.ovum.thinSpots.push_back(-kForward);
  EXPECT_TRUE(race.shown("THIN SPOT"));
}

TEST(Radar, LeavesOutSecretsAtpAndLurkers) {
  StagedRace race;
  for (const PickupKind kind : {PickupKind::Secret, PickupKind::Atp})
    race.state.pickups.push_back({.kind = kind, .position = kTankStart});
  Enemy& lurker = race.state.enemies.emplace_back();
  lurker.place({kTankStart});
  lurker.mode = Mode::Lurk;
  race.putBram({0, 0, -20});
  EXPECT_THAT(race.blips(), ElementsAre(Field(&Blip::kind, Blip::Kind::Racer), Field(&Blip::kind, Blip::Kind::Goal)));
}

TEST(Radar, ItsMarkLeadsRoundAWallAndIsOutInTheDark) {
  Level level = emptyTank(true);
  level.darkStretch = {0.2F, 0.6F};
  StagedRace race(level);
  EXPECT_GT(race.blips().back().offset.x, 0.3F) << "the goal is dead ahead, and the gap is to the right";
  race.state.person().progress = 0.4F;
  EXPECT_THAT(race.blips(), IsEmpty());
}

TEST(Guidance, TheBeaconIsOutInTheDark) {
  Level level = emptyTank();
  level.darkStretch = {0.2F, 0.6F};
  StagedRace race(level);
  race.wait(120);
  const Frame lit = race.screening.frameOf(race.state);
  race.state.person().progress = 0.4F;
  race.wait(120);
  const Frame dark = race.screening.frameOf(race.state);
  EXPECT_LT(dark.lights.size(), lit.lights.size());
}

TEST(Guidance, LeadsToAGlandUntilItIsWoken) {
  Level level = emptyTank();
  level.glands.push_back({{{20, 20, 330}, 5}});
  planRoutes(level);
  Player person;
  person.place(level.start);
  EXPECT_EQ(guidingRoute(level, person).goal(), level.glands[0].body.centre);
  person.glands = 1;
  EXPECT_EQ(guidingRoute(level, person).goal(), level.goal.centre);
}

TEST(Messages, ARivalsTroublesGiveNoHintsAndItsDeedsAreNamed) {
  StagedRace race;
  for (const EventKind kind : {EventKind::Stuck, EventKind::Snared, EventKind::ShotGlanced, EventKind::SecretFound})
    race.tell({.kind = kind, .player = kBram});
  EXPECT_THAT(race.screening.view.takeMessages(), IsEmpty());
  race.state.players[kBram].rank = 1;
  race.tell({.kind = EventKind::Snared});
  for (int shove = 0; shove < 3; ++shove) race.tell({.kind = EventKind::Shoved, .direction = kRight, .index = kBram});
  race.tell({.kind = EventKind::GlandWoken, .amount = 1, .player = kBram});
  race.tell({.kind = EventKind::RacerFinished, .player = kBram});
  EXPECT_THAT(race.screening.view.takeMessages(),
              ElementsAre(HasSubstr("net"), "Bram shoves you.", "Bram is first at a gland.", "Bram finishes 1st."));
  race.wait(20);
  EXPECT_TRUE(race.shown("A net has you")) << "news of the race does not push a hint off the screen";
}

TEST(Messages, AGlancingShotIsExplainedByWhatItMet) {
  const Level level = emptyTank();
  State state;
  const Event glance{.kind = EventKind::ShotGlanced};
  EXPECT_EQ(hintFor(level, state, glance), "");
  Enemy& enemy = state.enemies.emplace_back();
  enemy.species = Species::Macrophage;
  EXPECT_THAT(std::string(hintFor(level, state, glance)), HasSubstr("hide"));
  enemy.species = Species::Caster;
  enemy.own = CasterState{.swarm = 7};
  EXPECT_THAT(std::string(hintFor(level, state, glance)), HasSubstr("shielded"));
}

TEST(Soundtrack, AChainOfAtpClimbsAScaleAndAPauseStartsItAgain) {
  StagedRace race;
  const auto eat = [&] { return race.cuesOf({.kind = EventKind::AtpEaten}).at(0); };
  const Sound first = eat();
  EXPECT_TRUE(first.tuned);
  EXPECT_GT(eat().pitch, first.pitch);
  race.wait(120);
  EXPECT_EQ(eat().pitch, first.pitch);
}

TEST(Soundtrack, FarValvesAndRivalsFightsAreSilent) {
  StagedRace race;
  for (Event event : {Event{.kind = EventKind::ValveShut},
                      {.kind = EventKind::EnemyHurt, .player = kBram},
                      {.kind = EventKind::Dashed, .player = kBram}}) {
    event.position = kTankStart + kForward * 15.0F;
    EXPECT_TRUE(race.cuesOf(event).at(0).position);
    event.position = kTankStart + kForward * 100.0F;
    EXPECT_THAT(race.cuesOf(event), IsEmpty());
  }
  EXPECT_THAT(race.cuesOf({.kind = EventKind::PlayerHurt, .position = kTankStart, .player = kBram}), IsEmpty());
}

TEST(Soundtrack, TheMusicRisesWithACloseRaceAndTheTideButNotForASleeper) {
  StagedRace race;
  const auto intensity = [&] { return musicIntensity(race.level, race.state); };
  const float calm = intensity();
  Enemy& sleeper = race.state.enemies.emplace_back();
  sleeper.place({kTankStart});
  sleeper.mode = Mode::Asleep;
  EXPECT_EQ(intensity(), calm);
  race.state.players[kBram].remaining = race.state.person().remaining;
  EXPECT_GT(intensity(), calm);
  race.state.mechanisms.tide = race.state.person().remaining;
  EXPECT_EQ(intensity(), 1);
  EXPECT_THAT(ambientLoops(race.level, race.state), Contains(Field(&Sound::name, "tide")));
}

}  // namespace
}  // namespace zygote::voyage::test
