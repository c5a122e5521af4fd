#pragma once

#include <functional>
#include <string>
#include <vector>

#include "front/gui.hpp"

namespace zygote {

using Action = std::function<void()>;

struct Choice {
  std::string label;
  Action action;  ///< May be empty.
  SDL_Keycode key = SDLK_UNKNOWN;
};

/// Modal dialogs, of which the latest shows. Enter takes a dialog's first choice, and Esc its last.
class Dialogs {
 public:
  /// Shows a dialog's content, and returns the choices that it now offers.
  using Content = std::function<std::vector<Choice>()>;

  void open(std::string title, Content content, float width = 440);
  void ask(std::string title, std::string text, std::vector<Choice> choices);
  /// Lets the content take its first choice, as a double click on a file does.
  void acceptNow() { accepted_ = true; }
  bool isOpen() const { return !stack_.empty(); }

  /// Closes the dialog when a choice is made, and returns that choice's action.
  Action show(const Gui::Input& input);

 private:
  struct Dialog {
    std::string title;
    Content content;
    float width = 0;
    int serial = 0;
  };

  std::vector<Dialog> stack_;
  int opened_ = 0;
  bool accepted_ = false;
};

}  // namespace zygote
