#include "session/runtime.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/file.hpp"
#include "core/text.hpp"
#include "session/session_commands.hpp"
#include "session/start_json.hpp"

namespace zygote {

Runtime::Runtime(Catalogue catalogue, Console::Print print, const Warn& warn, const Path& userFolder)
    : session(std::move(catalogue)),
      console(std::move(print)),
      addons(userFolder),
      liveEdit(session, warn),
      presetGame_(session.info().name) {
  session.observe(*this);
  session.beforeTick = [this] {
    if (settings.liveEdit) liveEdit.poll();
  };
  applyPreset(settings, settings.quality, session.info());
  declareSettings(console, settings, [this] { applyPreset(settings, settings.quality, session.info()); });
  declareSessionCommands(console, session, scripts, warn);
  declareGameCommands(console, session, GameCommand::Effect::LeavesState);
  declareQuestions(warn);
  console.declare({"quit", "", "go to the credits, or end a script", [this](const Arguments& /*none*/) {
                     quitting = true;
                     scripts.cancel();
                   }});
  console.declare({"exec", "FILE", "run a file of commands",
                   [this](const Arguments& given) { scripts.open(given.file(), readText(given.file())); }});
  console.declare({"screenshot", "FILE", "save the picture as a PNG", [this](const Arguments& given) {
                     if (!hooks.screenshot) throw Error("there is no window to take a picture of");
                     hooks.screenshot(given.file());
                   }});
}

void Runtime::runFile(const Path& file) {
  scripts.open(file, readText(file));
  scripts.finish();
}

void Runtime::declareQuestions(const Warn& warn) {
  console.declare(
      {"status", "", "print the game's state as JSON", [this](const Arguments& /*none*/) { console.print(status()); }});
  const auto listLevels = [this](const Arguments& given) {
    const Campaign campaign = given.empty() ? Campaign{session.info()} : campaignNamed(given.text());
    for (const LevelInfo& level : campaign.levels()) console.print(level.name);
  };
  console.declare(
      {"levels", "[PACK]", "list this game's levels, or a pack's", listLevels, [this] { return packNames(); }});
  const auto listAddons = [this, warn](const Arguments& /*none*/) {
    for (const std::string& name : packNames()) {
      console.print(name);
      try {
        campaignNamed(name);
      } catch (const Error& error) {
        warn(error.what());
      }
    }
  };
  console.declare({"addons", "", "list the game's own packs, and the installed add-ons", listAddons});
}

Words Runtime::packNames() const {
  Words names;
  for (const GameInfo& game : session.catalogue()) {
    for (const OwnPack& pack : ownPacksOf(game)) names.push_back(pack.campaign.addon);
  }
  std::ranges::copy(addons.names(), std::back_inserter(names));
  return names;
}

Campaign Runtime::campaignNamed(const std::string& pack) const {
  const std::optional<OwnPack> own = findOwnPack(session.catalogue(), pack);
  return own ? own->campaign : campaignOf(session.catalogue(), addons.open(pack));
}

std::string Runtime::status() const {
  const Summary summary = session.game().summary();
  const std::array states{"playing", "won", "lost"};
  Json json{{"game", session.info().name},
            {"level", summary.level.name},
            {"tick", summary.tick},
            {"state", states.at(static_cast<std::size_t>(summary.outcome))},
            {"hash", hashText(session.game())}};
  json["player"] = {{"position", toJson(summary.player.position)},
                    {"velocity", toJson(summary.velocity)},
                    {"forward", toJson(summary.player.forward())}};
  session.game().describe(json);
  if (hooks.describe) hooks.describe(json);
  return jsonText(json);
}

void Runtime::started(const std::string& /*command*/) {
  if (std::exchange(presetGame_, session.info().name) != session.info().name) {
    applyPreset(settings, settings.quality, session.info());
  }
}

}  // namespace zygote
