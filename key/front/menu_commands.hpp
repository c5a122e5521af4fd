// Every command is declared once. The menus, the toolbar and the keyboard all come from that.
#pragma once

#include "front/file_actions.hpp"

namespace zygote {

struct MenuCommand {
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

class MenuCommands {
 public:
  MenuCommands(EditorState& state, FileActions& fileActions, Dialogs& dialogs);
  MenuCommands(const MenuCommands&) = delete;
  MenuCommands& operator=(const MenuCommands&) = delete;

  const MenuCommand& named(std::string_view label) const;
  void press(const Shortcut& shortcut, bool repeated);
  /// The menu bar, and the right-click menu if one is open or wanted.
  void showMenus();

 private:
  struct Menu {
    const char* name;
    std::vector<MenuCommand> commands;
  };

  void showItem(const MenuCommand& command) const;
  void showContextMenu(const char* id, ContextMenu menu, std::span<const char* const> labels);

  Menu fileMenu();
  Menu editMenu();
  Menu selectMenu();
  Menu viewMenu();
  Menu animateMenu();
  Menu helpMenu();
  void step(bool forward);

  EditorState& state_;
  Animator& animator_;
  FileActions& fileActions_;
  Dialogs& dialogs_;
  std::vector<Menu> menus_;
  bool closesMenus_ = false;  ///< The next time that they are shown.
};

}  // namespace zygote
