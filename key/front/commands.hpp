// Every command is declared once. The menus, the toolbar and the keyboard all come from that.
#pragma once

#include "front/filing.hpp"

namespace zygote {

struct Command {
  std::string label;  ///< Empty for a line between groups.
  std::vector<Shortcut> shortcuts;
  Action run;
  std::function<bool()> enabled;  ///< If empty, always.
  std::function<bool()> checked;  ///< If empty, it is no check item.
  bool repeats = false;           ///< While its key is held.

  bool isEnabled() const { return !enabled || enabled(); }
  bool isChecked() const { return checked && checked(); }
  /// Such as "U, Ctrl+Z".
  std::string shortcutText() const;
};

class Commands {
 public:
  Commands(Session& session, Filing& filing, Dialogs& dialogs);
  Commands(const Commands&) = delete;
  Commands& operator=(const Commands&) = delete;

  const Command& named(std::string_view label) const;
  void press(const Shortcut& shortcut, bool repeated);
  void showMenuBar() const;

 private:
  struct Menu {
    const char* name;
    std::vector<Command> commands;
  };

  Menu fileMenu();
  Menu editMenu();
  Menu viewMenu();
  Menu animateMenu();
  Menu helpMenu();
  void step(bool forward);

  Session& session_;
  Animator& animator_;
  Filing& filing_;
  Dialogs& dialogs_;
  std::vector<Menu> menus_;
};

}  // namespace zygote
