#include "app/flags.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "console/arguments.hpp"
#include "core/paths.hpp"
#include "session/settings.hpp"

namespace zygote {
namespace {

/// Adds a flag whose value is one word, read as the console reads its own.
CLI::Option* addValue(CLI::App& parser, const std::string& name, const std::string& kind, const std::string& help,
                      const std::function<void(const Arguments&)>& take) {
  const auto check = [name, kind, take](const std::string& value) {
    const Arguments given(value);
    try {
      if (given.size() != 1) throw Error(fmt::format("needs {}", kind));
      take(given);
    } catch (const Error& error) {
      throw FlagError(fmt::format("{}: {}", name, error.what()));
    }
  };
  return parser.add_option_function<std::string>(name, check, help)->option_text(kind);
}

CLI::Option* addFile(CLI::App& parser, const std::string& name, const std::string& kind, const std::string& help,
                     std::string& target) {
  const auto named = [](const std::string& value) { return value.empty() ? "needs a name" : ""; };
  return parser
      .add_option_function<std::string>(
          name, [&target](const std::string& value) { target = expandHome(value).string(); }, help)
      ->option_text(kind)
      ->check(named);
}

void declareGameFlags(CLI::App& parser, Flags& flags) {
  const std::vector<std::string> games = namesIn(makeCatalogue({}, {}));
  auto* game = addValue(parser, "--game", "NAME", "Skip the title screen: " + CLI::detail::join(games, ", "),
                        [&flags, games](const Arguments& given) { flags.game = games[given.choice(0, games)]; });
  auto* level = addFile(parser, "--level", "NAME|FILE", "Start at this level", flags.level);
  auto* floor = addFile(parser, "--floor", "PNG", "Swim in a cave made from this map", flags.floor)->excludes(level);
  addFile(parser, "--ceiling", "PNG", "The ceiling over --floor", flags.ceiling)->needs(floor);
  auto* seed = addValue(parser, "--seed", "N", "Seed the rules; 1 by default in a script",
                        [&](const Arguments& given) { flags.seed = given.unsignedInteger(0); });
  auto* players = addValue(parser, "--players", "N", "A split-screen race for 2 to 4, on --level or the first track",
                           [&](const Arguments& given) {
                             flags.players = static_cast<std::size_t>(given.integer(0, kMinSeats, kMaxSeats));
                           });

  auto* script = addFile(parser, "--exec", "FILE", "Run console commands; - is standard input", flags.script);
  auto* headless = parser.add_flag("--headless", flags.headless, "No window and no sound");
  auto* record = addFile(parser, "--record", "FILE", "Write the play down", flags.record);
  auto* replay = addFile(parser, "--replay", "FILE", "Watch a recording", flags.replay);
  auto* timedemo = addFile(parser, "--timedemo", "FILE", "Time the drawing of a recording", flags.timedemo);
  replay->excludes(script, record, game, level, floor, seed, players);
  timedemo->excludes(script, record, game, level, floor, seed, players, replay, headless);

  auto* check = addFile(parser, "--check", "PATH", "List every error in a level or an add-on", flags.check);
  addFile(parser, "--plan", "FILE.png", "With --check: draw a cave from above", flags.plan)->needs(check);
  check->excludes(script, record, replay, timedemo, level, floor, players);
  auto* install = addFile(parser, "--install", "PATH", "Install an add-on from a folder or a zip", flags.install)
                      ->excludes(check, script, record, replay, timedemo, level, floor, players);
  parser.add_option("FILE", flags.file, "Open a level, a map or an add-on, as if dropped on the window")
      ->option_text(" ")
      ->check(CLI::ExistingPath)
      ->excludes(game, level, floor, players, script, headless, replay, timedemo, check, install);
}

void declareWindowFlags(CLI::App& parser, Flags& flags) {
  auto* windowed = parser.add_flag_callback(
      "--windowed", [&] { flags.fullscreen = false; }, "Play in a window");
  parser
      .add_flag_callback(
          "--fullscreen", [&] { flags.fullscreen = true; }, "Fill the screen")
      ->excludes(windowed);
  const auto side = [&flags](int axis) {
    return [&flags, axis](const Arguments& given) {
      flags.size = flags.size.value_or(glm::ivec2(0));
      (*flags.size)[axis] = static_cast<int>(given.integer(0, 16, 16384));
    };
  };
  auto* width = addValue(parser, "-w", "WIDTH", "The window's width; needs -h", side(0));
  auto* height = addValue(parser, "-h", "HEIGHT", "The window's height; needs -w", side(1))->needs(width);
  width->needs(height);
  addValue(parser, "-v", "0|1", "Vertical sync",
           [&](const Arguments& given) { flags.verticalSync = given.onOrOff(0); });
  addValue(parser, "--quality", "NAME", "auto, low, medium or high", [&](const Arguments& given) {
    const std::vector<std::string> names{"auto", "low", "medium", "high"};
    flags.quality = names[given.choice(0, names)];
  });
  addValue(parser, "--renderscale", "NUMBER", "The scene's resolution, against the window's",
           [&](const Arguments& given) {
             flags.renderScale = fmt::format("{}", given.number(0, kMinRenderScale, kMaxRenderScale));
           });
}

/// `-h` with no height after it, and no `-w`, asks for help.
bool hasLoneH(const std::vector<std::string>& words) {
  const auto found = std::ranges::find(words, "-h");
  return found != words.end() && (found + 1 == words.end() || found[1].starts_with("--")) &&
         std::ranges::find(words, "-w") == words.end();
}

}  // namespace

std::variant<Flags, std::string> parseFlags(std::vector<std::string> words) {
  Flags flags;
  CLI::App parser("Zygote: swim through a living cave, and reach the ovum first.", "zygote");
  parser.set_help_flag("--help", "Print this help; so does a lone -h");
  parser.set_version_flag("--version", "zygote " ZYGOTE_VERSION "\n", "Print the version");
  parser.footer("Exit status: 0 fine, 1 bad file or failed command, 2 bad flags.");
  declareGameFlags(parser, flags);
  declareWindowFlags(parser, flags);
  if (hasLoneH(words)) return parser.help();
  try {
    std::ranges::reverse(words);  // CLI11 takes them from the back.
    parser.parse(words);
  } catch (const CLI::CallForHelp&) {
    return parser.help();
  } catch (const CLI::CallForVersion& version) {
    return version.what();
  } catch (const CLI::ParseError& error) {
    throw FlagError(error.what());
  }
  for (const GameInfo& game : makeCatalogue({}, {})) {
    if (flags.players > 0 && flags.game == game.name && game.racePack.empty())
      throw FlagError(fmt::format("--players: {} has no races: it is for one player", game.title));
    if (flags.floor.empty() || flags.game.empty() || flags.game == game.name) continue;
    if (game.recognises && game.recognises("floor.png"))
      throw FlagError("--floor makes a cave, so it needs --game " + game.name);
  }
  return flags;
}

}  // namespace zygote
