#pragma once

#include <map>

#include "app/input/control.hpp"
#include "console/console.hpp"
#include "session/game_session.hpp"

namespace zygote {

/// The name of a racer's bindings, which goes wherever a game's does: "GAME/left", "GAME/right", or for a pad "GAME".
std::string layoutOf(const std::string& game, SeatDevice device);

/// Which control works which action, in each game, and on each half of the keyboard in its races. A control works one
/// action, on one of the halves; an action may have many controls. A control may instead run console commands.
/// It then does so in every game, and its actions rest until the commands are taken away.
class Bindings {
 public:
  /// Declares `bind`, `unbind` and `binds`.
  Bindings(Console& console, const GameSession& session);
  Bindings(const Bindings&) = delete;
  Bindings& operator=(const Bindings&) = delete;

  /// Told when `bind` takes a key from an action, and how to give it back. May be null.
  Warn displaced;

  const GameInfo& gameOf(const std::string& layout) const { return *tables_.at(layout).game; }
  const std::vector<ActionInfo>& actions(const std::string& game) const { return gameOf(game).actions; }

  /// An index into the game's actions.
  std::optional<std::size_t> actionOf(const std::string& game, std::string_view control) const;
  /// Null if it runs none.
  const std::string* commandsOf(const std::string& control) const;
  /// What letting go of it runs: "-NAME" for each "+NAME" among its commands, if there is such an alias.
  std::string releaseOf(const std::string& control) const;
  /// Those of the gamepad, or those of the keyboard and mouse.
  Words controlsOf(const std::string& game, std::size_t action, bool gamepad) const;
  /// Each action's first control on that device.
  KeyLabels labels(const std::string& game, bool gamepad) const;
  /// The half of the keyboard that has this key in the game's races.
  std::optional<SeatDevice> halfOf(const std::string& game, std::string_view control) const;
  /// Goes up with every change.
  int revision() const { return revision_; }

  /// Makes this the action's only control on its device, and returns the other action that it was taken from, if any.
  std::optional<std::size_t> rebind(const std::string& game, std::size_t action, const std::string& control);
  void reset(const std::string& game);

 private:
  struct Binding {
    std::string control;
    std::size_t action = 0;
  };

  struct Table {
    const GameInfo* game = nullptr;
    std::string otherHalf;  ///< Empty unless it is for half of the keyboard.
    std::vector<Binding> defaults;
    std::vector<Binding> current;
  };

  static std::optional<std::size_t> actionIn(const std::vector<Binding>& bindings, std::string_view control);
  /// Those that Tab and a suggestion may name.
  static Words offeredControls();
  static void requireKnown(const std::string& control);
  void addHalves(const GameInfo& game);
  Words layoutNames() const;
  void requireBindable(const std::string& game, const std::string& control) const;
  void bind(const std::string& game, const std::string& control, std::optional<std::size_t> action);

  // In bind_commands.cpp. A `target` is what follows the key.
  void declareCommands();
  bool namesAction(const Arguments& target) const;
  void runBind(const Arguments& given);
  void bindToAction(const std::string& control, const Arguments& target);
  /// By layout, the name of each action that it has, even one that rests.
  std::map<std::string, std::string> actionsOn(const std::string& control) const;
  void reportDisplaced(const std::string& control, const std::map<std::string, std::string>& before) const;
  void runUnbind(const std::string& control);
  std::string describe(const std::string& control) const;
  Words completeBind(const Words& earlier) const;
  Words savedLines() const;
  std::string settingOf(const Arguments& given) const;

  Console& console_;
  const GameSession& session_;
  std::map<std::string, Table> tables_;
  std::map<std::string, std::string, std::less<>> commands_;  ///< By control.
  int revision_ = 0;
};

}  // namespace zygote
