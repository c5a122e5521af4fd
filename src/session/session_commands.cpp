#include "session/session_commands.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "core/text.hpp"
#include "physics/physics_world.hpp"
#include "session/start_json.hpp"

namespace zygote {
namespace {

/// A week of play.
constexpr std::int64_t kMaxWait = std::int64_t{kTicksPerSecond} * 3600 * 24 * 7;

Words difficultyNames() {
  return {"easy", "normal", "hard"};
}

Words levelNames(const Campaign& campaign) {
  Words names;
  for (const LevelInfo& level : campaign.levels()) names.push_back(level.name);
  return names;
}

void declareChoices(Console& console, GameSession& session) {
  const auto games = [&session] { return namesIn(session.catalogue()); };
  console.declare(
      {"game", "NAME", "start a game at its first level",
       [&session, games](const Arguments& given) { session.startLevel(games()[given.choice(0, games())], ""); }, games,
       [&session] { return session.info().name; }});
  console.declare(
      {"level", "NAME|FILE", "start a level afresh",
       [&session](const Arguments& given) {
         session.changeLevel(session.gameFor(given.file(), session.info().name), given.file());
       },
       [&session] { return levelNames(session.starts() > 0 ? session.campaign() : Campaign{session.info()}); },
       [&session] { return session.game().summary().level.name; }});
  console.declare({"resume", "TEXT", "start from a saved place, given as JSON", [&session](const Arguments& given) {
                     session.start(session.info().name, startFromJson(parseJson(given.text())));
                   }});
  console.declare(
      {"retry", "", "go back to the checkpoint", [&session](const Arguments& /*none*/) { session.retry(); }});
  console.declare({"next", "", "go on after a win", [&session](const Arguments& /*none*/) { session.next(); }});

  const auto restart = [&session] { session.restartIfUntouched(); };
  const auto setSeed = [&session](const Arguments& given) { session.seed = given.unsignedInteger(0); };
  console.declare(Command{
      "seed", "N", "seeds the rules from the next level on, or this one at its tick 0", setSeed, nullptr, [&session] {
        return std::to_string(session.seed);
      }}.then(restart));
  for (Command& rule : optionVariables(session.options)) {
    console.declare(rule.name == "difficulty" ? std::move(rule).then(restart) : std::move(rule));
  }
}

void declareInput(Console& console, GameSession& session, ScriptRunner& scripts) {
  const auto actions = [&session] { return actionNames(session.info()); };
  const auto action = [actions](const Arguments& given) { return given.choice(0, actions()); };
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
      if (command.effect == effect) console.declare({command.name, command.usage, command.help, run});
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
