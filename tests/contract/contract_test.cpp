// What the manual promises of every game, tried on each in the catalogue and on one that no shared code has heard of.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "contract/marbles/marbles.hpp"
#include "core/file.hpp"
#include "core/os.hpp"
#include "core/text.hpp"
#include "session/progress_tracker.hpp"
#include "session/recorder.hpp"
#include "session/replay.hpp"
#include "session/runtime.hpp"
#include "support/files.hpp"

namespace zygote {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::HasSubstr;

Catalogue everyGame(const SearchPath& data, const Warn& warn) {
  Catalogue catalogue = makeCatalogue(data, warn);
  catalogue.push_back(marblesInfo(data, warn));
  return catalogue;
}

/// One run of the program.
struct Launch {
  Launch(const SearchPath& data, const std::string& game)
      : runtime(
            everyGame(data, warnings.sink()), [this](const std::string& line) { printed.push_back(line); },
            warnings.sink(), data.user()) {
    session.startLevel(game, "");
  }

  void run(std::string_view script) { runtime.runFile(folder.write("script", script)); }
  Summary summary() const { return session.game().summary(); }
  std::uint64_t hash() const { return session.game().hash(); }

  /// With the autopilot's inputs given as a person's, so that the run counts.
  void playUntil(const std::function<bool()>& done) {
    for (int tick = 0; !done() && summary().outcome == Outcome::Playing; ++tick) {
      if (tick == 600 * kTicksPerSecond) throw Error("the level does not end");
      session.tick(session.game().autopilot());
    }
  }

  Frame frame(const ViewParams& viewParams = {}) const {
    Frame frame;
    frame.canvas.size = Canvas::sizeFor(viewParams.aspect);
    session.game().buildFrame(frame, viewParams);
    return frame;
  }

  test::TempFolder folder;
  test::Warnings warnings;
  Words printed;
  Runtime runtime;
  GameSession& session = runtime.session;
};

class Contract : public testing::TestWithParam<std::string> {
 protected:
  Contract() {
    data.write("model/marble.lua", "local root = gr.node('root') root:add_child(gr.sphere('ball')) return root");
    data.write("model/levels/marbles/addon.lua", "addon{levels = {'short.lane', 'long.lane'}}");
    data.write("model/levels/marbles/short.lane", "40");
    data.write("model/levels/marbles/long.lane", "90");
  }

  Launch launch() const { return {{data.path(), saves.path()}, GetParam()}; }

  /// Models, materials and clips, but not levels.
  std::vector<Path> assets() const {
    std::vector<Path> files;
    for (fs::recursive_directory_iterator entry(data / "model"), end; entry != end; ++entry) {
      if (entry->path().filename() == "levels") entry.disable_recursion_pending();
      if (entry->is_regular_file()) files.push_back(entry->path());
    }
    return files;
  }

  Path fileOf(const LevelInfo& level) const {
    for (const auto& entry : fs::directory_iterator(data / "model/levels" / GetParam())) {
      if (entry.path().stem() == level.name) return entry.path();
    }
    throw Error("no file for " + level.name);
  }

  test::DataRoot data;
  test::TempFolder saves;
};

TEST_P(Contract, TheBestRunIsSavedAndItsGhostIsDrawn) {
  Launch first = launch();
  ProgressTracker firstTracker(first.session, saves.path(), first.warnings.sink());
  first.run("retry");
  first.playUntil([&] { return first.summary().tick == 2 * kTicksPerSecond; });
  const Vec3 passed = first.summary().player.position;
  first.playUntil([] { return false; });
  ASSERT_EQ(first.summary().outcome, Outcome::Won);

  Launch second = launch();
  ProgressTracker tracker(second.session, saves.path(), second.warnings.sink());
  second.run("retry\nwait 120");
  EXPECT_NEAR(tracker.bestSeconds().at(0), first.summary().seconds, 0.01);
  ASSERT_TRUE(tracker.ghost(1));
  EXPECT_LT(glm::distance(tracker.ghost(1)->position, passed), 0.5F);

  const Placement player = second.summary().player;
  const Placement ahead{player.position + player.forward() * 9.0F, player.orientation};
  const auto actorsNear = [&](const Frame& frame) {
    return std::ranges::count_if(frame.actors, [&](const Actor& actor) {
      return actor.tint.a < 1 && glm::distance(Vec3(actor.transform[3]), ahead.position) < 4;
    });
  };
  EXPECT_GT(actorsNear(second.frame({.ghost = ahead})), actorsNear(second.frame()));
}

TEST_P(Contract, ContinueOnTheNextRunIsWhereRetryGoesNow) {
  Launch first = launch();
  ProgressTracker firstTracker(first.session, saves.path(), first.warnings.sink());
  first.run("retry");
  const Vec3 beginning = first.summary().player.position;
  first.playUntil([&] { return first.session.game().checkpoint().checkpoint > 0; });
  // In a game that is one timed run, each level is a checkpoint.
  first.run(first.session.info().oneRun ? "next\nwait 30\nretry" : "wait 30\nretry");
  if (!first.session.info().oneRun) {
    EXPECT_GT(glm::distance(first.summary().player.position, beginning), 5);
    EXPECT_GT(first.summary().seconds, 1);
  }

  Launch second = launch();
  const ProgressTracker tracker(second.session, saves.path(), second.warnings.sink());
  second.session.start(GetParam(), tracker.progress(GetParam()).continuePoint.value_or(StartState{}));
  for (Launch* each : {&first, &second}) each->run("autopilot on\nwait 90");
  EXPECT_EQ(second.hash(), first.hash());
  EXPECT_EQ(second.summary().seconds, first.summary().seconds);
}

TEST_P(Contract, ARecordingReplaysEvenOfALevelFileWithAnOddName) {
  Launch played = launch();
  const Path original = fileOf(played.session.info().levels("").at(0));
  const Path copy = original.parent_path() / os::asFileName("caf\xe9 #1" + original.extension().string());
  fs::copy(original, copy);
  Recorder recorder(played.session, saves / "recording");
  played.run(fmt::format("seed 18446744073709551615\nlevel {}\nautopilot on\nwait 200\nretry\nwait 70", copy.string()));
  played.session.startAttractMode({});
  played.run("retry\nwait 70\nteleport 20 20 20\nwait 5");
  recorder.save();

  Launch watched = launch();
  Replay(watched.session, saves / "recording", watched.warnings.sink()).finish();
  EXPECT_EQ(watched.hash(), played.hash());
  EXPECT_THAT(watched.warnings.messages, testing::IsEmpty());
}

TEST_P(Contract, ALevelsFileChoosesItsGameAndItsNameIsReadInAnyCase) {
  Launch mine = launch();
  const LevelInfo level = mine.session.info().levels("").at(0);
  Launch other(data.path(), GetParam() == "obstacles" ? "mayari" : "obstacles");
  other.run("level " + fileOf(level).string());
  EXPECT_EQ(other.session.info().name, GetParam());

  const ProgressTracker tracker(mine.session, saves.path(), mine.warnings.sink());
  mine.run(fmt::format("level {}{}", static_cast<char>(std::toupper(level.name[0])), level.name.substr(1)));
  EXPECT_EQ(tracker.progress(GetParam()).continuePoint.value_or(StartState{}).level, level.name);
}

TEST_P(Contract, ALevelIsReadAgainAndABrokenOneStopsNoOther) {
  Launch game = launch();
  const std::vector<LevelInfo> levels = game.session.info().levels("");
  const Path last = fileOf(levels.back());
  const Path mine = last.parent_path() / ("mine" + last.extension().string());
  fs::copy(fileOf(levels.front()), mine);
  game.run(fmt::format("level {}\nwait 5", levels.back().name));
  const std::uint64_t before = game.hash();
  writeAtomically(last, "\n) broken");
  EXPECT_THAT(test::errorFrom([&] { game.run("level " + levels.back().name); }),
              HasSubstr(last.filename().string() + ":"));
  EXPECT_EQ(game.hash(), before);

  const ProgressTracker tracker(game.session, saves.path(), game.warnings.sink());
  game.run("level " + mine.string());
  EXPECT_EQ(game.summary().tick, 0);
  if (levels.size() == 1) return;
  game.run("level " + levels.front().name);
  EXPECT_TRUE(tracker.progress(GetParam()).continuePoint);
}

TEST_P(Contract, ASavedModelIsReloadedAndChangesOnlyLooks) {
  Launch game = launch();
  game.run("autopilot on\nwait 60");
  const Frame before = game.frame();
  const std::uint64_t hash = game.hash();
  EXPECT_FALSE(game.session.game().reloadChangedFiles());
  for (const Path& file : assets()) writeAtomically(file, readBytes(file, 64 * kMebibyte));
  EXPECT_TRUE(game.session.game().reloadChangedFiles());

  const Frame after = game.frame();
  ASSERT_EQ(after.actors.size(), before.actors.size());
  EXPECT_FALSE(std::ranges::equal(after.actors, before.actors, {}, &Actor::model, &Actor::model));
  EXPECT_EQ(game.hash(), hash);
  EXPECT_THAT(game.warnings.messages, testing::IsEmpty());
}

TEST_P(Contract, ABrokenAssetIsNamedAndNeverStopsAFrame) {
  Launch game = launch();
  game.frame();
  for (const Path& file : assets()) {
    if (file.extension() != ".glb") writeAtomically(file, "v ) broken\n");
  }
  game.session.game().reloadChangedFiles();
  game.run("autopilot on\nwait 60");
  EXPECT_FALSE(game.frame().actors.empty());
  EXPECT_THAT(game.warnings.messages, Contains(HasSubstr((data / "model").string())));

  // Met at the start, it may refuse the level instead. Then too, it is not drawing that fails.
  std::unique_ptr<Launch> fresh;
  const std::string refusal = test::errorFrom([&] { fresh = std::make_unique<Launch>(data.path(), GetParam()); });
  if (fresh) fresh->frame();
  EXPECT_THAT(fresh ? join(fresh->warnings.messages, "\n") : refusal, HasSubstr((data / "model").string()));
}

TEST_P(Contract, AnAddonHasNextContinueBestTimesAndRecordingsOfItsOwn) {
  Launch played = launch();
  const Path original = fileOf(played.session.info().levels("").at(0));
  const std::string extension = original.extension().string();
  for (const char* stem : {"a", "b"}) saves.write("addons/My Pack/" + (stem + extension), readText(original));
  const Path sketch = original.parent_path() / (original.stem().string() + "_sketch.lua");
  if (isThere(sketch)) saves.write("addons/My Pack" / sketch.filename(), readText(sketch));
  saves.write("addons/My Pack/addon.lua", fmt::format("addon{{levels = {{'a{0}', 'b{0}'}}}}", extension));
  const ProgressTracker tracker(played.session, saves.path(), played.warnings.sink());
  Recorder recorder(played.session, saves / "recording");
  played.run("game voyage\nlevels My Pack\nlevel my pack/A");
  EXPECT_EQ(played.printed, (Words{"My Pack/a", "My Pack/b"}));
  played.playUntil([] { return false; });
  played.run("next\nwait 5");
  EXPECT_EQ(played.summary().level.name, "My Pack/b");
  recorder.save();

  GameProgress progress = tracker.progress(GetParam() + "/My Pack");
  EXPECT_EQ(progress.continuePoint.value_or(StartState{}).level, "My Pack/b");
  EXPECT_GT(progress.levels["My Pack/a"].bests["normal"].seconds, 1);
  EXPECT_TRUE(tracker.progress(GetParam()).levels.empty());
  Launch watched = launch();
  Replay(watched.session, saves / "recording", watched.warnings.sink()).finish();
  EXPECT_EQ(watched.hash(), played.hash());
  played.run("level My Pack/a\nwait 30");
  EXPECT_TRUE(tracker.ghost(1));
}

TEST_P(Contract, LiveEditReloadsInPlaceAndAMistakeKeepsTheOldLevel) {
  Launch game = launch();
  const Path file = fileOf(game.session.info().levels("").at(0));
  const std::string text = readText(file);
  game.run("liveedit on\nautopilot on\nwait 120\nautopilot off");
  writeAtomically(file, ") broken");
  game.run("wait 1");
  EXPECT_EQ(game.summary().tick, 121);
  EXPECT_THAT(game.warnings.messages, testing::ElementsAre(HasSubstr(file.filename().string() + ":1: ")));

  const Vec3 place = game.summary().player.position;
  writeAtomically(file, text);
  game.run("wait 1");
  EXPECT_EQ(game.summary().tick, 1);
  EXPECT_LT(glm::distance(game.summary().player.position, place), 0.5F);
}

INSTANTIATE_TEST_SUITE_P(Catalogue, Contract, testing::ValuesIn(namesIn(everyGame({}, {}))),
                         [](const auto& info) { return info.param; });

using FourthGame = Contract;

TEST_F(FourthGame, ItsOwnCommandIsRecordedAndItsOwnStateIsCarriedAndSaved) {
  Launch played(data.path(), "voyage");
  const ProgressTracker tracker(played.session, saves.path(), played.warnings.sink());
  Recorder recorder(played.session, saves / "recording");
  EXPECT_THAT(test::errorFrom([&] { played.run("polish 3"); }), HasSubstr("has no such command"));
  played.run("game marbles\npolish 3\nhold roll\nwaitend 999\nnext\nhold roll\nwait 60\nstatus");
  EXPECT_THAT(played.printed.back(), HasSubstr(R"("polish":3)"));
  EXPECT_NEAR(glm::length(played.summary().player.position), 13, 0.01);
  EXPECT_EQ(parseSaveGame(readText(saves / "progress.json"))["marbles"].continuePoint->carried["polish"], 3);
  recorder.save();

  Launch watched(data.path(), "voyage");
  Replay(watched.session, saves / "recording", watched.warnings.sink()).finish();
  EXPECT_EQ(watched.hash(), played.hash());
}

}  // namespace
}  // namespace zygote
