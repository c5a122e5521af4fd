// Every option is a console variable, and shows that variable's help.
#include <algorithm>

#include "app/input/shortcuts.hpp"
#include "app/overlay/quick_help.hpp"
#include "app/screens/menu.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

struct Option {
  const char* label;
  const char* variable;
  const char* numbers = "";  ///< The steps of a number, rising.
};

/// The next of `numbers` above or below the variable's value. It stops at the ends, so that silence never turns loud.
void stepNumber(const Command& variable, std::string_view numbers, int steps) {
  std::vector<std::string_view> words = splitWords(numbers);
  if (steps < 0) std::ranges::reverse(words);
  const double now = *parseNumber(variable.value());
  for (const std::string_view word : words) {
    if ((*parseNumber(word) - now) * steps > 0) return variable.run(Arguments(word));
  }
}

MenuItem optionItem(const Console& console, const Option& option) {
  const Command& variable = *console.find(option.variable);
  const auto adjust = [&console, &variable, option](int steps) {
    if (!variable.completions) return stepNumber(variable, option.numbers, steps);
    Words values = variable.completions();
    std::erase(values, "custom");
    stepVariable(console, variable.name, values, steps);
  };
  return {option.label, nullptr, asTitle(variable.help) + ".", [&variable] { return asTitle(variable.value()); },
          adjust};
}

MenuItem page(Screens& screens, const char* heading, const std::vector<Option>& options, const char* note) {
  const auto open = [&screens, heading, options] {
    std::vector<MenuItem> items;
    items.reserve(options.size() + 1);
    for (const Option& option : options) items.push_back(optionItem(screens.runtime.console, option));
    items.push_back(backItem(screens));
    screens.open(std::make_unique<MenuScreen>(screens, heading, std::move(items)));
  };
  return {heading, open, note};
}

}  // namespace

std::unique_ptr<Screen> optionsScreen(Screens& screens) {
  const char* tenths = "0 0.1 0.2 0.3 0.4 0.5 0.6 0.7 0.8 0.9 1";
  const std::vector<Option> comfort{
      {"Level by itself", "autolevel"}, {"Slide along walls", "slide"}, {"Moving walls", "animatenormal"},
      {"Camera shake", "shake"},        {"Motion blur", "motionblur"},  {"Ghost", "ghost"},
  };
  const std::vector<Option> steering{
      {"Mouse steering", "mousesteer"},
      {"Sensitivity", "sensitivity", "0.05 0.1 0.2 0.35 0.5 0.7 1 1.4 2 3 5 8 12 20"},
      {"Invert mouse", "invertmouse"},
      {"Dead zone", "deadzone", "0 0.05 0.1 0.15 0.2 0.25 0.3 0.4 0.5"},
      {"Rumble", "rumble"},
  };
  const std::vector<Option> video{
      {"Quality", "quality"},        {"Resolution scale", "renderscale", "0.25 0.5 0.6 0.7 0.85 1 1.5 2"},
      {"Smooth edges", "antialias"}, {"Bloom", "bloom"},
      {"Shadows", "shadows"},        {"Fullscreen", "fullscreen"},
      {"Vertical sync", "vsync"},    {"Frame cap", "framecap", "0 20 30 60 90 120 144 240"},
  };
  const std::vector<Option> sound{
      {"Music", "music"},
      {"Music volume", "musicvolume", tenths},
      {"Effects", "sound"},
      {"Effects volume", "soundvolume", tenths},
  };
  std::vector<MenuItem> items{
      optionItem(screens.runtime.console, {"Difficulty", "difficulty"}),
      page(screens, "Comfort", comfort, "Help with steering, and a calmer picture."),
      {"Keys and buttons", [&screens] { screens.open(bindingsScreen(screens)); }, "Every action can be rebound."},
      page(screens, "Mouse and gamepad", steering, "Steer without the arrow keys."),
      page(screens, "Video", video, "Quality, fullscreen and frame rate."),
      page(screens, "Sound", sound, "Music and effects."),
      backItem(screens),
  };
  return std::make_unique<MenuScreen>(screens, "Options", std::move(items));
}

}  // namespace zygote
