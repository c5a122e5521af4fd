#pragma once

#include <map>

#include "console/console.hpp"
#include "session/game_session.hpp"

namespace zygote {

/// Which control works which action, in each game. A control works one action; an action may have many controls.
class Bindings {
 public:
  /// Declares `bind`.
  Bindings(Console& console, const GameSession& session);
  Bindings(const Bindings&) = delete;
  Bindings& operator=(const Bindings&) = delete;

  const std::vector<ActionInfo>& actions(const std::string& game) const;

  /// An index into the game's actions.
  std::optional<std::size_t> actionOf(const std::string& game, std::string_view control) const;
  /// Those of the gamepad, or those of the keyboard and mouse.
  Words controlsOf(const std::string& game, std::size_t action, bool gamepad) const;
  /// Each action's first control on that device.
  KeyLabels labels(const std::string& game, bool gamepad) const;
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
    std::vector<Binding> defaults;
    std::vector<Binding> current;
  };

  void bind(const std::string& game, const std::string& control, std::optional<std::size_t> action);
  Words savedLines() const;

  const GameSession& session_;
  std::map<std::string, Table> tables_;
  int revision_ = 0;
};

}  // namespace zygote
