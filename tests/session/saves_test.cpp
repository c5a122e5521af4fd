#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/file.hpp"
#include "core/os.hpp"
#include "session/auto_quality.hpp"
#include "session/progress_tracker.hpp"
#include "session/settings_file.hpp"
#include "session/sprint.hpp"
#include "support/encodings.hpp"

namespace zygote {
namespace {

using test::Bench;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Path sample(const char* name) {
  return test::sourceRoot() / "tests/session/samples" / name;
}

/// One run of the game, with its saves in `folder`.
struct Sitting : Bench {
  explicit Sitting(const test::TempFolder& saves, bool oneRun = false)
      : Bench(oneRun), tracker(runtime.session, saves.path(), warnings.sink()) {}

  GameProgress progress() const { return tracker.progress("sprint"); }
  double best() const { return progress().levels["one"].bests["normal"].seconds; }

  ProgressTracker tracker;
};

TEST(ProgressTracker, ACheckpointAndAWinAreThereOnTheNextRun) {
  const test::TempFolder saves;
  Sitting(saves).run("level one\nhold swim\nwait 40");
  EXPECT_EQ(Sitting(saves).progress().continuePoint->checkpoint, 1);

  Sitting(saves).run("level one\nhold swim\nwaitend 99\nchoose 2");
  GameProgress progress = Sitting(saves).progress();
  EXPECT_EQ(progress.continuePoint->level, "two");
  EXPECT_THAT(progress.levels["two"].arrival->carriedValue<Words>("mutations"), ElementsAre("gills"));
  EXPECT_EQ(progress.levels["one"].bests["normal"].medal, Medal::Silver);
}

TEST(ProgressTracker, OnlyAFasterHonestRunIsABest) {
  const test::TempFolder saves;
  Sitting sitting(saves);
  sitting.run("level one\naxis swim 0.5\nwaitend 999");
  for (const char* run :
       {"axis swim 0.25", "teleport 59 0 0\nhold swim", "autopilot on", "hold swim\nwait 1\ndifficulty easy"}) {
    sitting.run(std::string("autopilot off\ndifficulty normal\nlevel one\n") + run + "\nwaitend 999");
    EXPECT_NEAR(sitting.best(), 2, 1e-6) << run;
  }
  sitting.run("difficulty normal\nlevel one\nhold swim\nwaitend 999");
  EXPECT_NEAR(sitting.best(), 1, 1e-6);
  EXPECT_TRUE(sitting.tracker.result().isBest);
}

TEST(ProgressTracker, ATotalNeedsTheWholeRun) {
  const test::TempFolder saves;
  Sitting sitting(saves, true);
  sitting.run("level two\nhold swim\nwaitend 999");
  EXPECT_FALSE(sitting.progress().bestTotal);
  sitting.run("level one\nhold swim\nwaitend 999\nnext\nhold swim\nwaitend 999");
  EXPECT_NEAR(sitting.progress().bestTotal.value_or(0), 2, 1e-6);
}

TEST(ProgressTracker, TheGhostSwimsTheBestRunWithoutItsFailedTries) {
  const test::TempFolder saves;
  Sitting(saves).run(
      "level one\nhold swim\nwait 30\nrelease swim\nwait 50\ntap fire\nwait 1\nretry\nhold swim\nwaitend 99");
  Sitting sitting(saves);
  sitting.run("level one\nwait 45");
  EXPECT_NEAR(sitting.tracker.ghost(1).value_or(Placement{}).position.x, 45, 0.01);
  sitting.run("wait 30");
  EXPECT_FALSE(sitting.tracker.ghost(1));
}

TEST(ProgressTracker, TwoRunningCopiesKeepEachOthersWins) {
  const test::TempFolder saves;
  Sitting first(saves);
  Sitting second(saves);
  first.run("level one\nhold swim\nwaitend 99");
  second.run("level two\nhold swim\nwaitend 99");
  GameProgress progress = Sitting(saves).progress();
  EXPECT_EQ(progress.levels["one"].bests.size() + progress.levels["two"].bests.size(), 2U);
}

TEST(ProgressTracker, ANewRunFromTheConsoleLeavesContinueUntilItPassesACheckpoint) {
  const test::TempFolder saves;
  Sitting(saves).run("level one\nhold swim\nwaitend 99\nnext");
  Sitting sitting(saves);
  sitting.run("game sprint\nhold swim\nwait 20\ntap fire\nwait 2\nretry\nseed 5");
  EXPECT_EQ(Sitting(saves).progress().continuePoint->level, "two");
  sitting.run("hold swim\nwait 35");
  EXPECT_EQ(Sitting(saves).progress().continuePoint->level, "one");
}

TEST(ProgressTracker, WhatADeadProcessLeftIsSweptAndWhatALiveOneWritesIsNot) {
  const test::TempFolder saves;
  const Path live = saves.write(fmt::format(".zygote-{}-7.tmp", os::processId()), "");
  const Path mine = saves.write("notes.tmp", "");
  const Path dead = saves.write(".zygote-99999999-7.tmp", "");
  const Sitting sitting(saves);
  EXPECT_FALSE(isThere(dead));
  EXPECT_TRUE(isThere(live) && isThere(mine));
}

TEST(ProgressTracker, AGhostRefusedByAFullDiskStillRacesAndIsSavedOnLeaving) {
  const test::TempFolder saves;
  Sitting sitting(saves);
  GameSession& session = sitting.runtime.session;
  sitting.run("level one");
  test::withFullDisk([&] {
    session.hold(0, 1);
    for (int tick = 0; tick < 99; ++tick) session.tick();
    sitting.runtime.console.execute("level one");
    for (int tick = 0; tick < 20; ++tick) session.tick();
  });
  EXPECT_NEAR(sitting.tracker.ghost(1).value_or(Placement{}).position.x, 20, 0.01);
  EXPECT_THAT(sitting.warnings.messages, ElementsAre(HasSubstr("progress.json"), HasSubstr(".ghost")));

  sitting.tracker.retryFailedSaves();
  Sitting later(saves);
  later.run("level one\nwait 45");
  EXPECT_NEAR(later.best(), 1, 0.02);
  EXPECT_NEAR(later.tracker.ghost(1).value_or(Placement{}).position.x, 45, 0.01);
}

TEST(ProgressTracker, AWinOnAFullDiskIsKeptAndSavedOnceThereIsRoom) {
  const test::TempFolder saves;
  Sitting sitting(saves);
  sitting.run("level one");
  const std::string before = readText(saves / "progress.json");
  test::withFullDisk([&] {
    sitting.runtime.session.hold(0, 1);
    for (int tick = 0; tick < 99; ++tick) sitting.runtime.session.tick();
  });
  EXPECT_THAT(sitting.warnings.messages, testing::Contains(HasSubstr("not saved")));
  EXPECT_EQ(readText(saves / "progress.json"), before);
  EXPECT_NEAR(sitting.best(), 1, 0.02);
  sitting.run("level two");
  EXPECT_NEAR(Sitting(saves).best(), 1, 0.02);
}

TEST(ProgressTracker, ADamagedFileIsSetAsideAndANewerOneLeftAlone) {
  const test::TempFolder saves;
  int number = 0;
  for (const char* damaged : {"", R"({"version":1,"ga)", "[]", R"({"version":1,"games":{"a":{"levels":{"b":3}}}})"}) {
    saves.write("progress.json", damaged);
    Sitting sitting(saves);
    sitting.run("level one");
    const std::string aside = "progress.json.damaged-" + std::to_string(++number);
    EXPECT_THAT(sitting.warnings.messages, ElementsAre(HasSubstr(aside)));
    EXPECT_EQ(readText(saves / aside), damaged);
  }
  const Path newer = saves.write("progress.json", R"({"version":3})");
  Sitting sitting(saves);
  sitting.run("level one\nhold swim\nwaitend 99");
  EXPECT_THAT(sitting.warnings.messages, ElementsAre(HasSubstr("newer release")));
  EXPECT_EQ(readText(newer), R"({"version":3})");
}

TEST(Samples, EachFormatOfVersionOneOpensWhole) {
  SaveGame progress = parseSaveGame(readText(sample("progress-1.json")));
  EXPECT_EQ(progress["voyage"].continuePoint, (StartState{.level = "cervix",
                                                          .seed = 7,
                                                          .earlierSeconds = 181.5,
                                                          .checkpoint = 2,
                                                          .levelSeconds = 95.25,
                                                          .carried = {{"mutations", {"shield"}}}}));
  EXPECT_EQ(progress["voyage"].levels["shallows"].bests["normal"], (Best{181.5, Medal::Gold}));
  EXPECT_EQ(progress["obstacles"].bestTotal, 210.5);
  EXPECT_EQ(parseSaveGame(saveGameText(progress)), progress);

  const std::string ghost = readText(sample("ghost-1.ghost"));
  EXPECT_NEAR(Ghost::parse(ghost).at(0.15).value_or(Placement{}).position.x, 3, 1e-4);
  EXPECT_EQ(test::errorFrom([&] { Ghost::parse(ghost.substr(0, ghost.find("4.00"))); }), "it is cut off");

  Bench bench;
  const SettingsFile settings(bench.runtime.console, sample("settings-1.cfg"), bench.warnings.sink());
  bench.run("get shadows\nget renderscale\nget musicvolume\nget difficulty\nget consolekeys");
  EXPECT_THAT(bench.printed, ElementsAre("volume", "0.7", "0.3", "hard", "quake"));
  EXPECT_TRUE(bench.warnings.messages.empty());
}

TEST(Samples, ProgressOfVersionTwoOpensWholeWithAllThatAGameCarries) {
  SaveGame progress = parseSaveGame(readText(sample("progress-2.json")));
  const Json& carried = progress["voyage"].continuePoint->carried;
  EXPECT_EQ(carried["points"], Json({12, 0, 7}));
  EXPECT_EQ(carried["rivals"]["Flick"]["mutations"], Json::array());
  EXPECT_EQ(progress["voyage/first-voyage"].album.at(0)["seed"], 18446744073709551615U);
  EXPECT_EQ(progress["voyage"].runs.best.at(0).score, 18250);
  EXPECT_EQ(progress["voyage"].runs.saved->place.carried["run"]["membrane"], 61);
  EXPECT_EQ(parseSaveGame(saveGameText(progress)), progress);
}

TEST(SettingsFile, SkipsBadLinesAndRewritesOnlyWhatChanged) {
  Bench bench;
  const Path file =
      bench.folder.write("settings", "# mine\r\nwarp 9\r\nmusic off\r\nsoundvolume 7\r\nwait 5\r\nshake off");
  SettingsFile settings(bench.runtime.console, file, bench.warnings.sink());
  EXPECT_THAT(bench.warnings.messages, ElementsAre(HasSubstr(":2: skipped: unknown"), HasSubstr(":4: skipped"),
                                                   HasSubstr(":5: skipped: wait is not a setting")));
  EXPECT_FALSE(bench.runtime.settings.shake);
  bench.run("vsync off");
  settings.markUnchanged();
  bench.run("music on\nwireframe on");
  settings.save();
  EXPECT_EQ(readText(file), "# mine\nwarp 9\nsoundvolume 7\nwait 5\nshake off\nmusic on\n");
}

TEST(SettingsFile, ALineMayEndInACommentWhichStaysWithIt) {
  Bench bench;
  const Path file = bench.folder.write("settings", "difficulty hard # why\nshake off\t#sick\n");
  SettingsFile settings(bench.runtime.console, file, bench.warnings.sink());
  EXPECT_EQ(bench.runtime.session.options.difficulty, Difficulty::Hard);
  EXPECT_FALSE(bench.runtime.settings.shake);
  bench.run("difficulty easy");
  settings.save();
  EXPECT_EQ(readText(file), "shake off\t#sick\ndifficulty easy # why\n");
  EXPECT_THAT(bench.warnings.messages, ElementsAre());
}

TEST(SettingsFile, AChangeMadeOnAFullDiskIsSavedOnceThereIsRoom) {
  Bench bench;
  const Path file = bench.folder.write("settings", "shake off\n");
  SettingsFile settings(bench.runtime.console, file, bench.warnings.sink());
  bench.run("music off");
  test::withFullDisk([&] {
    settings.save();
    settings.save();
  });
  EXPECT_THAT(bench.warnings.messages, ElementsAre(HasSubstr("the settings were not saved")));
  EXPECT_EQ(readText(file), "shake off\n");
  settings.save();
  EXPECT_EQ(readText(file), "shake off\nmusic off\n");
}

TEST(SettingsFile, ReadsTheSameHoweverItWasSaved) {
  const std::string plain = "musicvolume\t0,25  \r\n\r\nshake off";
  for (const std::string& saved : test::inEachEncoding(plain)) {
    Bench bench;
    const SettingsFile settings(bench.runtime.console, bench.folder.write("settings", saved), bench.warnings.sink());
    bench.run("get musicvolume\nget shake");
    EXPECT_THAT(bench.printed, ElementsAre("0.25", "off"));
    EXPECT_THAT(bench.warnings.messages, ElementsAre());
  }
}

TEST(Settings, APresetsVariablesAreKeptOnlyOnceOneIsSetByHand) {
  Bench bench;
  const Path file = bench.folder / "settings";
  SettingsFile settings(bench.runtime.console, file, bench.warnings.sink());
  bench.run("quality high\nbloom off\nget quality\nget motionblur");
  EXPECT_THAT(bench.printed, ElementsAre("custom", "on"));
  settings.save();
  Bench later;
  const SettingsFile loaded(later.runtime.console, file, later.warnings.sink());
  EXPECT_EQ(later.runtime.settings.render, bench.runtime.settings.render);

  bench.run("quality low");
  settings.save();
  EXPECT_EQ(bench.runtime.settings.render, RenderSettings{});
  EXPECT_THAT(readText(file), Not(HasSubstr("bloom")));
}

TEST(Settings, OnAutoAChoiceByHandOverridesThatOneVariable) {
  Bench bench;
  const Path file = bench.folder / "settings";
  SettingsFile settings(bench.runtime.console, file, bench.warnings.sink());
  applyPreset(bench.runtime.settings, Quality::Low, bench.runtime.session.info(), 0.5F);
  bench.run("motionblur off");
  settings.save();

  Bench later;
  const SettingsFile loaded(later.runtime.console, file, later.warnings.sink());
  EXPECT_EQ(later.runtime.settings.quality, Quality::Auto);
  EXPECT_EQ(later.runtime.settings.render.renderScale, 1);
  applyPreset(later.runtime.settings, Quality::High, later.runtime.session.info());
  EXPECT_TRUE(later.runtime.settings.render.bloom);
  EXPECT_FALSE(later.runtime.settings.render.motionBlur);
}

/// Where the governor spends the second half of ten minutes, on a machine that draws `medium` at this rate.
DynamicResolutionStep settle(float mediumRate, int* changes = nullptr, float refreshRate = 60) {
  AutoQuality autoQuality;
  for (float elapsed = 0; elapsed < 600;) {
    const DynamicResolutionStep& step = autoQuality.step();
    const float effects = step.preset == Quality::High ? 2 : step.preset == Quality::Low ? 0.8F : 1;
    const float seconds =
        std::max(effects * (0.3F + 0.7F * step.renderScale * step.renderScale) / mediumRate, 1 / refreshRate);
    autoQuality.observe(seconds, std::round(refreshRate));
    elapsed += seconds;
    if (changes && elapsed > 300 && &autoQuality.step() != &step) ++*changes;
  }
  return autoQuality.step();
}

TEST(AutoQuality, GivesUpResolutionAndSettlesForThirtyBeforeItDropsEffects) {
  EXPECT_EQ(settle(200).preset, Quality::High);
  EXPECT_EQ(settle(50).renderScale, 1);
  EXPECT_EQ(settle(15).preset, Quality::Medium);
  EXPECT_EQ(settle(15).renderScale, 0.5F);
  EXPECT_EQ(settle(10).preset, Quality::Low);
}

TEST(AutoQuality, ASlowScreenIsNoReasonToLowerTheQuality) {
  for (const float refreshRate : {23.98F, 29.97F, 30.0F, 50.0F, 144.0F}) {
    EXPECT_EQ(settle(200, nullptr, refreshRate).preset, Quality::High) << refreshRate;
    EXPECT_EQ(settle(8, nullptr, refreshRate).preset, Quality::Low) << refreshRate;
  }
}

TEST(AutoQuality, KeepsASoftwareRendererToTheSettingsThatItPrepared) {
  AutoQuality autoQuality(true);
  for (int frame = 0; frame < 5000; ++frame) autoQuality.observe(0.002F);
  EXPECT_EQ(autoQuality.step().preset, Quality::Medium);

  const GameInfo game{.high = {.caustics = true}};
  const auto offersHigh = [&](const AutoQuality& ladder) {
    return std::ranges::any_of(ladder.choices({}, game), &RenderSettings::caustics);
  };
  EXPECT_FALSE(offersHigh(autoQuality));
  EXPECT_TRUE(offersHigh(AutoQuality()));
}

TEST(AutoQuality, StopsTryingARungThatItCannotHold) {
  int changes = 0;
  settle(70, &changes);
  EXPECT_LE(changes, 2);
}

}  // namespace
}  // namespace zygote
