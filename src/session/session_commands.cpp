#include "session/session_commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "core/file.hpp"
#include "core/text.hpp"
#include "physics/physics_world.hpp"
#include "session/start_json.hpp"

namespace zygote {
namespace {

/// A week of play.
constexpr std::int64_t kMaxWait = std::int64_t{kTicksPerSecond} * 3600 * 24 * 7;

constexpr double kMinTimeScale = 0.01;
constexpr double kMaxTimeScale = 10;

Words difficultyNames() {
  return {"easy", "normal", "hard"};
}

/// Whether it names a level, and is no file and nothing more.
bool isLevelName(const Catalogue& catalogue, const std::string& text) {
  const auto recognises = [&](const GameInfo& game) { return game.recognises && game.recognises(text); };
  return isPlainArgument(text) && !Path(text).has_extension() && !isThere(text) &&
         std::ranges::any_of(catalogue, recognises);
}

void declareChoices(Console& console, GameSession& session) {
  const Words games = namesIn(session.catalogue());
  console.declare(
      {.name = "game",
       .usage = "NAME",
       .help = "start a game at its first level",
       .run = [&session, games](const Arguments& given) { session.startLevel(games[given.choice(0, games)], ""); },
       .completions = firstArgument([&session] { return namesIn(session.catalogue()); }),
       .value = [&session] { return session.info().name; },
       .values = games});
  const auto startLevel = [&session](const Arguments& given) {
    session.changeLevel(session.gameFor(given.file(), session.info().name), given.file());
  };
  console.declare({.name = "level",
                   .usage = "NAME|FILE",
                   .help = "start a level afresh",
                   .run = startLevel,
                   .value = [&session] { return session.game().summary().level.name; },
                   .isName = [&session](const std::string& text) { return isLevelName(session.catalogue(), text); }});
  console.declare({"resume", "JSON", "start from a saved place, given as JSON", [&session](const Arguments& given) {
                     session.start(session.info().name, startFromJson(parseJson(given.text())));
                   }});
  console.declare(
      {"retry", "", "go back to the checkpoint", [&session](const Arguments& /*none*/) { session.retry(); }});
  console.declare({"next", "", "go on after a win", [&session](const Arguments& /*none*/) { session.next(); }});

  const auto restart = [&session] { session.restartIfUntouched(); };
  const auto setSeed = [&session](const Arguments& given) { session.seed = given.unsignedInteger(0); };
  console.declare(Command{.name = "seed",
                          .usage = "N",
                          .help = "seeds the rules from the next level on, or this one at its tick 0",
                          .run = setSeed,
                          .value = [&session] { return std::to_string(session.seed); },
                          .initial = "1"}
                      .then(restart));
  for (Command& rule : optionVariables(session.options)) {
    console.declare(rule.name == "difficulty" ? std::move(rule).then(restart) : std::move(rule));
  }
}

void declareInput(Console& console, GameSession& session, ScriptRunner& scripts) {
  const Completions actions = firstArgument([&session] { return actionNames(session.info()); });
  const auto action = [&session](const Arguments& given) { return given.choice(0, actionNames(session.info())); };
  console.declare({"hold", "ACTION", "hold an action down",
                   [&session, action](const Arguments& given) { session.hold(action(given), 1); }, actions});
  console.declare({"release", "ACTION", "let go of an action",
                   [&session, action](const Arguments& given) { session.hold(action(given), 0); }, actions});
  console.declare({"tap", "ACTION", "hold an action for the next tick",
                   [&session, action](const Arguments& given) { session.tap(action(given)); }, actions});
  console.declare({"axis", "ACTION VALUE", "hold an action partly, from 0 to 1",
                   [&session, action](const Arguments& given) {
                     session.hold(action(given), static_cast<float>(given.number(1, 0, 1)));
                   },
                   actions});
  const auto select = [&session](const Arguments& given) {
    if (!session.isRace() && given.word(0) != "1") throw Error("there is only player 1, since this is no race");
    session.select(static_cast<std::size_t>(given.integer(0, 1, static_cast<std::int64_t>(session.players())) - 1));
  };
  console.declare({"player", "N", "in a race, whom input, autopilot, cheats and status mean, from 1", select, nullptr,
                   [&session] { return std::to_string(session.selected() + 1); }});
  console.declare(switchVariable("autopilot", "the game plays itself, with a player's input", session.autopilot));
  console.declare({"wait", "TICKS", "let time pass, at 60 ticks a second",
                   [&scripts](const Arguments& given) { scripts.wait(given.integer(0, 0, kMaxWait), false); }});
  console.declare({"waitend", "TICKS", "wait, but stop when the level is won or lost",
                   [&scripts](const Arguments& given) { scripts.wait(given.integer(0, 0, kMaxWait), true); }});
}

void declareCheats(Console& console, GameSession& session) {
  const auto cheat = [&](const char* name, const char* usage, const char* help, auto change) {
    console.declare({name, usage, help, [&session, name, change](const Arguments& given) {
                       session.intervene(fmt::format("{} {}", name, given.text()),
                                         [&](Game& game) { change(game, given); });
                     }});
  };
  cheat("teleport", "X Y Z", "cheat: go to a place, and stop",
        [](Game& game, const Arguments& given) { game.teleport(given.vector(0)); });
  cheat("face", "X Y Z", "cheat: look along a direction", [](Game& game, const Arguments& given) {
    const glm::dvec3 direction = given.vector(0);
    if (direction == glm::dvec3(0)) throw Error("0 0 0 is no direction");
    game.face(glm::normalize(direction));
  });
  const auto setNoclip = [&session](bool on) {
    if (on && !session.info().hasNoclip) throw Error(fmt::format("{} has no such cheat", session.info().title));
    session.options.collideWithCave = !on;
  };
  console.declare(switchVariable(
      "noclip", "cheat: pass through the cave's walls", [&session] { return !session.options.collideWithCave; },
      setNoclip));
  console.declare(numberVariable("timescale", "cheat: how fast time runs; 0.5 is slow motion", session.timeScale,
                                 kMinTimeScale, kMaxTimeScale));
}

void declareChecks(Console& console, GameSession& session, const Warn& warn) {
  struct Source {
    bool sameRules = true;
    bool sameBuild = true;
    bool drifted = false;
  };
  const auto source = std::make_shared<Source>();
  console.declare({"rules", "VERSION", "say which version of the rules a recording was made under",
                   [&session, source, warn](const Arguments& given) {
                     const std::int64_t version = given.integer(0, 0, std::numeric_limits<int>::max());
                     session.options.rules = static_cast<int>(version);
                     *source = {.sameRules = version == kRulesVersion};
                     if (source->sameRules) return;
                     warn(fmt::format("this recording is from {} rules (version {}, not {}), so it plays unchecked",
                                      version < kRulesVersion ? "older" : "newer", version, kRulesVersion));
                   }});
  console.declare({"build", "STAMP", "say which build a recording was made with",
                   [source](const Arguments& given) { source->sameBuild = given.word(0) == buildStamp(); }});
  const auto check = [&session, source, warn](const Arguments& given) {
    const std::string hash = hashText(session.game());
    if (!source->sameRules || given.word(0) == hash) return;
    const Summary summary = session.game().summary();
    const std::string difference = fmt::format("the play differs at tick {} of {}", summary.tick, summary.level.name);
    if (source->sameBuild || !session.info().usesBullet) {
      throw Error(fmt::format("{}: the hash is {}, not {}", difference, hash, inQuotes(given.text())));
    }
    if (!std::exchange(source->drifted, true))
      warn(difference + ", since another build's physics made it; it plays on");
  };
  console.declare({"checkhash", "HASH", "fail unless the game's state has this hash", check});
}

}  // namespace

void declareSessionCommands(Console& console, GameSession& session, ScriptRunner& scripts, const Warn& warn) {
  declareChoices(console, session);
  declareInput(console, session, scripts);
  declareCheats(console, session);
  declareGameCommands(console, session, GameCommand::Effect::ChangesState);
  declareChecks(console, session, warn);
}

void declareGameCommands(Console& console, GameSession& session, GameCommand::Effect effect) {
  for (const GameInfo& game : session.catalogue()) {
    for (const GameCommand& command : game.commands) {
      const auto run = [&console, &session, name = command.name](const Arguments& given) {
        const std::string answer = session.runGameCommand(fmt::format("{} {}", name, given.raw()));
        if (!answer.empty()) console.print(answer);
      };
      const Completions choices = firstArgument([&command] { return command.choices; });
      if (command.effect != effect) continue;
      console.declare({command.name, command.usage, command.help, run, command.choices.empty() ? nullptr : choices});
    }
  }
}

std::vector<Command> optionVariables(GameOptions& options) {
  const Words assists{"auto", "on", "off"};
  return {
      choiceVariable("difficulty", "how hard the game is", options.difficulty, difficultyNames()).kept(),
      choiceVariable("autolevel", "roll back to level by itself; auto is on for easy", options.autoLevel, assists)
          .kept(),
      choiceVariable("slide", "slide along walls, not stick; auto is on for easy", options.slide, assists).kept(),
      switchVariable("god", "cheat: take no damage", options.god),
      switchVariable("setenvcollide", "collide with the cave; off is a cheat", options.collideWithCave),
  };
}

std::string nameOf(Difficulty difficulty) {
  return difficultyNames().at(static_cast<std::size_t>(difficulty));
}

Words actionNames(const GameInfo& game) {
  Words names;
  for (const ActionInfo& action : game.actions) names.emplace_back(action.name);
  return names;
}

std::string hashText(const Game& game) {
  return fmt::format("{:016x}", game.hash());
}

std::string buildStamp() {
  return fmt::format("{:016x}", physics::buildFingerprint());
}

}  // namespace zygote
