#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/file.hpp"
#include "core/random.hpp"
#include "session/recorder.hpp"
#include "session/replay.hpp"
#include "session/sprint.hpp"

namespace zygote {
namespace {

using test::Bench;
using test::errorFrom;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Script, HoldsTapsAndAxesReachTheGame) {
  Bench bench;
  bench.run("tap swim\nwait 5\nhold swim\nwait 2\naxis swim 0.25\nwait 4\nrelease swim\nwait 3");
  EXPECT_EQ(bench.summary().player.position.x, 4);
  EXPECT_EQ(bench.summary().tick, 14);
}

TEST(Script, WaitendStopsAtTheEndAndTheStateStays) {
  Bench bench;
  bench.run("hold swim\nwaitend 1000");
  EXPECT_EQ(bench.summary().tick, 60);
  bench.run("wait 10\nstatus");
  EXPECT_THAT(bench.printed.back(), HasSubstr(R"("game":"sprint","level":"one","tick":70,"state":"won")"));
  bench.run("choose 2\nnext\nwait 1");
  EXPECT_THAT(bench.runtime.session.origin().carriedValue<Words>("mutations"), ElementsAre("gills"));
  EXPECT_EQ(bench.summary().player.position.x, 0) << "a new level lets go of what was held";
}

TEST(Script, AFailedCommandNamesItsLineAndEndsTheScript) {
  Bench bench;
  EXPECT_THAT(errorFrom([&] { bench.run("wait 1\n\nnext\nwait 1"); }),
              HasSubstr("script:3: next: the level has not been won"));
  EXPECT_THAT(errorFrom([&] { bench.run("level three"); }), HasSubstr("script:1: level: no such level"));
  EXPECT_THAT(errorFrom([&] { bench.run("screenshot a.png"); }), HasSubstr("no window"));
  EXPECT_THAT(errorFrom([&] { bench.run("face 0 0 0"); }), HasSubstr("no direction"));
  EXPECT_EQ(bench.summary().tick, 1);
}

TEST(Script, QuitEndsEveryScriptAndOneThatRunsItselfIsStopped) {
  Bench bench;
  EXPECT_THAT(errorFrom([&] { bench.run("exec " + (bench.folder / "script").string()); }), HasSubstr("nested over 16"));
  bench.run(fmt::format("exec {}\nwait 9", bench.folder.write("inner", "wait 1\nquit\nwait 9").string()));
  EXPECT_EQ(bench.summary().tick, 1);
}

TEST(Script, ASeedRestartsOnlyALevelInWhichNothingHasHappened) {
  Bench bench;
  bench.run("seed 5");
  EXPECT_EQ(bench.runtime.session.origin().seed, 5U);
  bench.run("teleport 1 2 3\nseed 6");
  EXPECT_EQ(bench.summary().player.position, Vec3(1, 2, 3));
  bench.run("level two");
  EXPECT_EQ(bench.runtime.session.origin().seed, 6U);
}

TEST(Script, AWaitHoldsBackTheRestOfItsLineAndOfItsAlias) {
  Bench bench;
  bench.run("alias go \"hold swim; wait 3; release swim\"\ngo; wait 2; go; quit; wait 9");
  EXPECT_EQ(bench.summary().player.position.x, 6);
  EXPECT_EQ(bench.summary().tick, 8);
}

TEST(Script, AnAliasThatCallsItselfIsRefusedSixteenDeep) {
  Bench bench;
  EXPECT_THAT(errorFrom([&] { bench.run("alias a \"wait 1; a; a\"\na; wait 100"); }),
              testing::EndsWith("script:2: a: aliases are nested over 16 deep"));
  EXPECT_EQ(bench.summary().tick, 16);
  EXPECT_THAT(errorFrom([&] { bench.run("alias a b; alias b next; a"); }), HasSubstr("script:1: a: b: next: "));
}

TEST(Script, AKeysWaitsCountTheTicksThatArePlayed) {
  Bench bench;
  ScriptRunner& scripts = bench.runtime.scripts;
  scripts.startInBackground("hold swim; wait 3; release swim");
  scripts.startInBackground("wait 2; next; echo never");
  scripts.startInBackground("wait 5; echo late");
  EXPECT_FALSE(scripts.isBusy());
  EXPECT_EQ(bench.summary().tick, 0);
  Words failures;
  for (int tick = 0; tick < 5; ++tick) {
    EXPECT_TRUE(bench.printed.empty());
    bench.runtime.session.tick();
    if (std::string failure = errorFrom([&] { scripts.tickBackground(); }); failure != "no error")
      failures.push_back(failure);
  }
  EXPECT_EQ(bench.summary().player.position.x, 3);
  EXPECT_THAT(failures, ElementsAre("next: the level has not been won"));
  EXPECT_THAT(bench.printed, ElementsAre("late"));
}

/// Records the script, and returns the recording.
std::string record(Bench& bench, const std::string& script) {
  Recorder recorder(bench.runtime.session, bench.folder / "recording");
  bench.run("level one\n" + script);
  recorder.save();
  return readText(bench.folder / "recording");
}

void replay(Bench& bench, const std::string& recording) {
  Replay(bench.runtime.session, bench.folder.write("replay", recording), bench.warnings.sink()).finish();
}

TEST(Recording, AnyScriptReplaysToTheSameHash) {
  const Words commands{"wait 1",
                       "wait 45",
                       "hold swim",
                       "release swim",
                       "tap pitch_up",
                       "axis swim 0.3337",
                       "autopilot",
                       "difficulty hard",
                       "difficulty easy",
                       "god",
                       "seed 9",
                       "seed 2",
                       "retry",
                       "level two",
                       "teleport 5 0 0",
                       "face 1 2 3",
                       "fog",
                       "tap fire",
                       "timescale 0.5; wait 2",
                       "toggle god; toggle difficulty",
                       "reset seed",
                       R"(alias burst "hold swim; wait 3; release swim"; burst; burst)",
                       R"(resume {"level":"two","mutations":["fins"],"checkpoint":1})"};
  Random random;
  for (int trial = 0; trial < 150; ++trial) {
    std::string script;
    for (int line = 0; line < 12; ++line) script += commands[random.below(commands.size())] + "\n";
    Bench played;
    Bench watched;
    const std::string recording = record(played, script);
    ASSERT_EQ(errorFrom([&] { replay(watched, recording); }), "no error") << script << recording;
    ASSERT_EQ(watched.runtime.session.game().hash(), played.runtime.session.game().hash()) << script << recording;
  }
}

TEST(Recording, AChangedInputIsCaughtAtTheFirstCheckAfterIt) {
  Bench played;
  std::string recording = record(played, "wait 130\ntap pitch_up\nwait 200");
  recording.replace(recording.find("hold pitch_up"), 13, "hold yaw_right");
  Bench watched;
  EXPECT_THAT(errorFrom([&] { replay(watched, recording); }), HasSubstr("the play differs at tick 180 of one"));

  recording.replace(recording.find("rules "), 7, "rules 0");
  replay(watched, recording);
  EXPECT_EQ(watched.summary().tick, 330);
  EXPECT_THAT(watched.warnings.messages, ElementsAre(HasSubstr("older rules")));
}

TEST(Recording, NothingPlaysIfItHoldsAnyOtherCommand) {
  for (const char* line : {"screenshot a.png", "exec other", "EXEC other", "bind q swim", "fog", "help", "quit",
                           "wait 1; screenshot a.png", "god;exec other", "alias a exec other", "toggle level a b"}) {
    Bench bench;
    EXPECT_THAT(errorFrom([&] { replay(bench, fmt::format("wait 5\n{}", line)); }), HasSubstr("replay:2: '"));
    EXPECT_EQ(bench.summary().tick, 0);
  }
}

TEST(Recording, EachSecondIsOnDiskAndAFullDiskCostsOneWarning) {
  Bench played;
  GameSession& session = played.runtime.session;
  Recorder recorder(session, played.folder / "recording", played.warnings.sink());
  const auto ticksOnDisk = [&] {
    Bench watched;
    replay(watched, readText(played.folder / "recording"));
    return watched.summary().tick;
  };
  played.run("level one\nwait 130");
  EXPECT_EQ(ticksOnDisk(), 120);
  test::withFullDisk([&] {
    for (int tick = 0; tick < 200; ++tick) session.tick();
  });
  EXPECT_THAT(played.warnings.messages, ElementsAre(HasSubstr("the recording is not being saved")));
  EXPECT_EQ(ticksOnDisk(), 120);
  played.run("wait 30");
  EXPECT_EQ(ticksOnDisk(), 360);
}

TEST(Recording, AFileThatCannotBeWrittenIsKnownBeforePlay) {
  Bench bench;
  EXPECT_THAT(errorFrom([&] { Recorder(bench.runtime.session, bench.folder / "absent/recording").save(); }),
              HasSubstr("recording: cannot write it"));
}

}  // namespace
}  // namespace zygote
