#include "session/runtime.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "console/basic_commands.hpp"
#include "core/file.hpp"
#include "core/text.hpp"
#include "session/effects.hpp"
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
  declareScripting();
  declareEffectCommands(warn);
  // Only here are the add-ons known.
  Command level = console.require("level");
  level.completions = firstArgument([this] { return levelNames(); });
  level.isName = [this, isOwn = level.isName](const std::string& text) {
    return isOwn(text) || std::ranges::count(levelNames(), foldName(text), foldName) > 0;
  };
  console.declare(std::move(level));
}

void Runtime::declareScripting() {
  declareBasicCommands(console);
  declareAliases(console,
                 [this](const std::string& name, const std::string& commands) { scripts.openAlias(name, commands); });
  console.declare({"clear", "", "empty the console's output", [this](const Arguments& /*none*/) {
                     if (hooks.clearConsole) hooks.clearConsole();
                   }});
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

void Runtime::declareEffectCommands(const Warn& warn) {
  const auto warnIfHidden = [this, warn](const Command& effect) {
    const std::string reason = whyHidden(effect);
    if (!reason.empty()) warn(fmt::format("{} can't show: {}", effect.name, reason));
    return !reason.empty();
  };
  console.variableSet = [warnIfHidden](const Command& variable) {
    if (!variable.prerequisites.empty() && variable.value() != "off") warnIfHidden(variable);
  };
  const auto choices = [] {
    Words names = effectNames();
    names.emplace_back("off");
    return names;
  };
  const auto compare = [this, choices, warnIfHidden](const Arguments& given) {
    const Words names = choices();
    const std::string& name = names[given.choice(0, names)];
    settings.compared = name == "off" ? "" : name;
    if (name != "off" && !warnIfHidden(console.require(name)) && hooks.measure) console.print(hooks.measure());
  };
  console.declare({.name = "compare",
                   .usage = "EFFECT|off",
                   .help = "split the picture, with and without an effect, and show what it costs",
                   .run = compare,
                   .completions = firstArgument(choices),
                   .value = [this] { return settings.compared.empty() ? "off" : settings.compared; },
                   .initial = "off"});
}

std::string Runtime::whyHidden(const Command& effect) const {
  if (session.starts() == 0 || effect.prerequisites.empty()) return "";
  Frame scene;
  session.game().buildFrame(scene, {.hud = false});
  if (settings.godView) scene.outsideCamera = scene.camera;
  return zygote::whyHidden(console, effect, scene);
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
  const auto isPack = [this](const std::string& text) {
    return text.empty() || std::ranges::count(packNames(), foldName(text), foldName) > 0;
  };
  console.declare({.name = "levels",
                   .usage = "[PACK]",
                   .help = "list this game's levels, or a pack's",
                   .run = listLevels,
                   .completions = firstArgument([this] { return packNames(); }),
                   .isName = isPack});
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

Words Runtime::levelNames() const {
  Words names;
  const auto add = [&names](const std::function<Campaign()>& open) {
    try {
      const Campaign campaign = open();
      for (const LevelInfo& level : campaign.levels()) {
        names.push_back(level.name);
        // A level of one of the game's own packs goes by either name.
        if (!campaign.addon.empty() && !Path(level.name).has_parent_path())
          names.push_back(campaign.addon + "/" + level.name);
      }
    } catch (const Error&) {
      return;  // `addons` is where a broken pack is reported.
    }
  };
  for (const GameInfo& game : session.catalogue()) {
    add([&game] { return Campaign{game}; });
    if (!game.endless.empty()) names.push_back(game.endless);
  }
  for (const std::string& pack : packNames()) add([&] { return campaignNamed(pack); });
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
