#include "app/launch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <random>

#include "app/addon_jobs.hpp"
#include "app/drivers/playback.hpp"
#include "app/drivers/player_driver.hpp"
#include "core/file.hpp"
#include "core/os.hpp"
#include "core/paths.hpp"
#include "session/recorder.hpp"
#include "session/settings_file.hpp"

namespace zygote {
namespace {

void printAnswer(const std::string& line) {
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

void printWarning(const std::string& message) {
  std::fprintf(stderr, "zygote: warning: %s\n", message.c_str());
}

void applyFlags(const Flags& flags, Runtime& runtime) {
  Settings& settings = runtime.settings;
  settings.fullscreen = flags.fullscreen.value_or(settings.fullscreen);
  settings.verticalSync = flags.verticalSync.value_or(settings.verticalSync) && flags.timedemo.empty();
  if (!flags.quality.empty()) runtime.console.find("quality")->run(Arguments(flags.quality));
  if (!flags.renderScale.empty()) runtime.console.find("renderscale")->run(Arguments(flags.renderScale));
}

void startAsFlagged(const Flags& flags, GameSession& session, std::uint64_t seed) {
  // Read here, a map that is missing or is no PNG is named for that, and is never taken for a level's name.
  if (!flags.floor.empty()) checkPng(flags.floor);
  StartState start{.level = flags.floor.empty() ? flags.level : std::filesystem::absolute(flags.floor).string(),
                   .seed = seed};
  if (!flags.ceiling.empty()) start.carried["ceiling"] = flags.ceiling;
  const Catalogue& games = session.catalogue();
  const std::string game = session.gameFor(flags.level, flags.game.empty() ? games.front().name : flags.game);
  for (std::size_t seat = 0; seat < flags.players; ++seat) start.seats.push_back({.colour = static_cast<int>(seat)});
  if (flags.players > 0 && start.level.empty()) {
    start.level = raceTracksOf(*std::ranges::find(games, game, &GameInfo::name)).front().name;
  }
  session.start(game, start);
}

/// Runs `work`, and finishes the recording that the flags ask for however it ends.
void whileRecording(const Flags& flags, GameSession& session, const Warn& warn, const std::function<void()>& work) {
  if (flags.record.empty()) return work();
  Recorder recorder(session, flags.record, warn);
  try {
    work();
  } catch (const Error&) {
    recorder.saveOrWarn();
    throw;
  }
  // A script that was to make a recording has failed without it, but a person has still had their game.
  flags.isUnattended() ? recorder.save() : recorder.saveOrWarn();
}

void openScript(const std::string& file, ScriptRunner& scripts) {
  if (!file.empty() && file != "-") return scripts.open(file, readText(file));
  if (os::standardInputIsTerminal()) std::fputs("Type console commands; help lists them, and quit leaves.\n", stderr);
  scripts.openStandardInput();
}

/// A script, a replay or a timedemo. Settings and progress are neither read nor saved.
void runUnattended(const Flags& flags, const SearchPath& data) {
  Runtime runtime(makeCatalogue(data, printWarning), printAnswer, printWarning, data.user());
  Bindings bindings(runtime.console, runtime.session);
  bindings.displaced = printWarning;
  applyFlags(flags, runtime);
  std::optional<Replay> replay;
  if (const std::string file = flags.replay + flags.timedemo; !file.empty())
    replay.emplace(runtime.session, file, printWarning);

  whileRecording(flags, runtime.session, printWarning, [&] {
    startAsFlagged(flags, runtime.session, flags.seed.value_or(1));
    if (!replay) openScript(flags.script, runtime.scripts);
    if (flags.headless) return replay ? replay->finish() : runtime.scripts.finish();

    Notices notices;
    GameWindow window(runtime, bindings, notices, data.game(), flags.size, printWarning);
    if (!flags.timedemo.empty()) {
      TimedemoDriver timedemo(window, runtime, *replay);
      Viewer(runtime, window, nullptr, timedemo).run();
      return printAnswer(timedemo.report());
    }
    window.warmsUp = replay.has_value();
    SoundManager sound(data.game(), printWarning);
    std::unique_ptr<Driver> driver = std::make_unique<ScriptDriver>(window, runtime.scripts);
    if (replay) driver = std::make_unique<ReplayDriver>(window, runtime.session, *replay);
    Viewer(runtime, window, &sound, *driver).run();
  });
}

void runForPerson(const Flags& flags, const SearchPath& data) {
  ConsoleLog consoleLog;
  Notices notices;
  const Warn warn = [&](const std::string& message) {
    printWarning(message);
    consoleLog.add(message, ConsoleLog::Kind::Problem);
    notices.complain(message);
  };
  const auto answer = [&](const std::string& line) {
    printAnswer(line);
    consoleLog.add(line, ConsoleLog::Kind::Answer);
  };
  Runtime runtime(makeCatalogue(data, warn), answer, warn, data.user());
  Bindings bindings(runtime.console, runtime.session);
  SettingsFile settingsFile(runtime.console, configFolder() / "settings.cfg", warn);
  bindings.displaced = warn;  // Only now, or each kept bind would be warned of in every run.
  applyFlags(flags, runtime);
  settingsFile.markUnchanged();
  ProgressTracker tracker(runtime.session, data.user(), warn);
  Screens screens(runtime, tracker, bindings,
                  [&]() -> std::uint64_t { return flags.seed.value_or(std::random_device()()); });

  whileRecording(flags, runtime.session, warn, [&] {
    GameWindow window(runtime, bindings, notices, data.game(), flags.size, warn);
    window.expectsCave = !flags.choosesGame();  // The title has one behind it.
    {
      const TextInput typedAhead(isConsoleKey);  // A slow load takes in keys before there is a driver to watch them.
      flags.choosesGame() ? startAsFlagged(flags, runtime.session, screens.freshSeed()) : screens.goToTitle();
      if (!flags.file.empty()) screens.openDropped(flags.file);
    }
    SoundManager sound(data.game(), warn);
    PlayerDriver player(window, screens, consoleLog, warn, History(data.user() / "history.txt", warn));
    player.autosave = [&] { settingsFile.save(); };
    Viewer(runtime, window, &sound, player).run();
    settingsFile.save();
    tracker.runs().leaving();
    tracker.retryFailedSaves();
  });
}

}  // namespace

void launch(const Flags& flags) {
  const SearchPath data = findData();
  if (!flags.check.empty()) return printAnswer(runCheck(flags, data, printWarning));
  if (!flags.install.empty()) return printAnswer(runInstall(flags, data, printWarning));
  (flags.isUnattended() ? runUnattended : runForPerson)(flags, data);
}

}  // namespace zygote
