// All that a game declares of itself. Screens, the console, bindings, recordings and saves work from this alone.
#pragma once

#include <array>
#include <functional>
#include <memory>

#include "addon/pack.hpp"
#include "console/arguments.hpp"
#include "game/game.hpp"
#include "stage/diagram.hpp"
#include "stage/render_settings.hpp"

namespace zygote {

struct ActionInfo {
  std::string_view name;  ///< As the console spells it.
  std::string_view help;
  /// Its default keys, by SDL's names for their places, and then its buttons, such as "mouse_left" and "pad_a".
  std::vector<std::string_view> controls;
  Vec2 mouse{0};  ///< The way, with y down, in which a mouse that steers works it.
};

/// A console command that only this game has.
struct GameCommand {
  /// One that changes the game's state is recorded. A replay knows no other.
  enum class Effect { ChangesState, LeavesState };

  std::string name;
  std::string usage;  ///< As in a Command.
  std::string help;
  Effect effect = Effect::ChangesState;
  /// It is given only a game that `make` made, and returns its answer, if it has one.
  std::function<std::string(Game& game, const Arguments& given)> run;
  std::vector<std::string> choices;  ///< What Tab offers for its first argument.
};

/// `here`, for a game whose level files spell places.
inline GameCommand hereCommand(std::function<std::string(Game& game, const Arguments& none)> run) {
  return {"here", "", "print the player's place as a level file spells it", GameCommand::Effect::LeavesState,
          std::move(run)};
}

/// A GameCommand::run that calls a method of the game's own class.
template <typename OwnGame>
auto method(std::string (OwnGame::*run)(const Arguments&)) {
  return [run](Game& game, const Arguments& given) { return (dynamic_cast<OwnGame&>(game).*run)(given); };
}

/// How the gamepad shakes when a sound is cued.
struct Rumble {
  std::string_view sound;
  float strength = 1;
  unsigned milliseconds = 100;
};

inline constexpr Vec2 kKeepsakeSize{500, 640};

struct GameInfo {
  std::string name;  ///< As `--game` and `game` take it.
  std::string title;
  std::string blurb;  ///< A line for the title screen.
  std::function<std::unique_ptr<Game>()> make;
  /// A pack's levels in order, or with no name the main campaign's.
  std::function<std::vector<LevelInfo>(const std::string& addon)> levels;
  /// Whether a level's name or file is one for this game. May be null.
  std::function<bool(const std::string& level)> recognises;
  /// Reads a level on past its mistakes, and reports each. It draws a `plan` too, if given one and able. May be null.
  std::function<void(const std::string& level, const Warn& report, Diagram* plan)> check;

  std::vector<ActionInfo> actions;  ///< In the order of an Input's amounts.
  std::vector<GameCommand> commands;
  std::vector<Rumble> rumbles;
  /// What quick help shows beside the actions: a control, and what it does.
  std::vector<std::pair<std::string, std::string>> hints;
  std::string offerHeading;  ///< Over Summary::offers.

  RenderSettings medium;  ///< The effects that define its look.
  RenderSettings high;    ///< All that suit it.
  std::string endless;    ///< The level that never ends, if it has one.
  /// With `endless`: the run that everyone shares on a day, which is spelled YYYY-MM-DD.
  std::function<StartState(const std::string& day)> dailyRun;
  std::string depthName;    ///< With `endless`: what Summary::Run::depth counts.
  bool oneRun = false;      ///< Each level leads straight into the next, and the total time is what counts.
  bool usesBullet = false;  ///< Its hashes may then differ between builds.

  /// The packs that come with it, beside its main campaign. May be null.
  std::function<std::vector<Pack>()> otherPacks;
  /// What easy, normal and hard mean to a player, with "{action}" for a key. If empty, Start Game does not ask.
  std::array<std::string_view, 3> difficulties;
  std::string ownedHeading;  ///< Over Summary::owned.
  /// Draws a Summary::keepsake, as it is `seconds` after it came into view, on a card of kKeepsakeSize. It may have
  /// been read from a file, so it may hold anything. May be null.
  std::function<void(Canvas& canvas, const Json& keepsake, Vec2 corner, float seconds)> paintKeepsake;
  std::string racePack;    ///< The one of `otherPacks` that holds its race tracks. Empty if it has no races.
  bool hasNoclip = false;  ///< Its rules heed GameOptions::collideWithCave.
  /// The child in a keepsake, which may hold anything. May be null.
  std::function<ChildLook(const Json& keepsake)> childOf;
  std::string childRole;   ///< What a child from the album can be in this game, such as "runner". May be empty.
  std::string titleLevel;  ///< The first to play behind the title, so it should be quick to load.
};

}  // namespace zygote
