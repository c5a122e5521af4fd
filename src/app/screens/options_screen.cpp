// Every option is a console variable, put in a player's words.
#include <fmt/format.h>

#include <algorithm>

#include "app/overlay/quick_help.hpp"
#include "app/screens/menu.hpp"
#include "console/basic_commands.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

/// A variable's value, as a player would say it.
using Wording = std::string (*)(const std::string& value);

std::string asWord(const std::string& value) {
  if (value == "variance") return "Soft";
  if (value == "volume") return "Sharp";
  return value == "auto" ? "Automatic" : asTitle(value);
}

std::string asAssist(const std::string& value) {
  return value == "auto" ? "Only on Easy" : asTitle(value);
}

std::string asPercentage(const std::string& value) {
  return fmt::format("{:.0f}%", 100 * parseNumber(value).value_or(0));
}

std::string asFrameLimit(const std::string& value) {
  return value == "0" ? "No limit" : value + " a second";
}

struct Option {
  const char* label;
  const char* variable;
  const char* note;
  Wording wording = asWord;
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
  const auto adjust = [&variable, option](int steps) {
    variable.values.empty() ? stepNumber(variable, option.numbers, steps)
                            : stepVariable(variable, variable.values, steps);
  };
  return {option.label, nullptr, option.note, [&variable, option] { return option.wording(variable.value()); }, adjust};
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

std::vector<Option> comfortOptions() {
  return {
      {"Stay upright", "autolevel", "You roll back upright by yourself.", asAssist},
      {"Slide along walls", "slide", "You glance off a wall, and don't stick to it.", asAssist},
      {"Moving walls", "animatenormal", "The walls swell with the heartbeat."},
      {"Camera shake", "shake", "Hits shake the picture."},
      {"Motion blur", "motionblur", "Fast things streak."},
      {"Race your ghost", "ghost", "Your best run goes along beside you."},
  };
}

std::vector<Option> steeringOptions() {
  return {
      {"Steer with the mouse", "mousesteer", "Move the mouse to turn, where the game allows it."},
      {"Mouse speed", "sensitivity", "How far a move of the mouse turns you.", asPercentage,
       "0.05 0.1 0.2 0.35 0.5 0.7 1 1.4 2 3 5 8 12 20"},
      {"Invert the mouse", "invertmouse", "Pushing the mouse forward dives."},
      {"Stick slack", "deadzone", "Raise this if you turn when you aren't touching the stick.", asPercentage,
       "0 0.05 0.1 0.15 0.2 0.25 0.3 0.4 0.5"},
      {"Vibration", "rumble", "Hits shake the gamepad."},
  };
}

std::vector<Option> videoOptions() {
  return {
      {"Quality", "quality", "Automatic picks the best looks that your computer can keep up with."},
      {"Sharpness", "renderscale", "Lower is blurrier, and runs faster. Text stays sharp.", asPercentage,
       "0.25 0.5 0.6 0.7 0.85 1 1.5 2"},
      {"Smooth edges", "antialias", "Takes the jagged steps off the edges of things."},
      {"Glow", "bloom", "Bright things shine, and light falls in beams."},
      {"Shadows", "shadows", "Turn them off if the game runs slowly."},
      {"Fullscreen", "fullscreen", "Alt+Enter does this too."},
      {"Stop tearing", "vsync", "Keeps in step with your screen, so that the picture never splits."},
      {"Frame limit", "framecap", "Fewer pictures a second save power.", asFrameLimit, "0 20 30 60 90 120 144 240"},
  };
}

std::vector<Option> soundOptions() {
  const char* tenths = "0 0.1 0.2 0.3 0.4 0.5 0.6 0.7 0.8 0.9 1";
  return {
      {"Music", "music", "The tunes of the levels and the title."},
      {"Music volume", "musicvolume", "How loud the music is.", asPercentage, tenths},
      {"Effects", "sound", "Every sound but the music."},
      {"Effects volume", "soundvolume", "How loud the effects are.", asPercentage, tenths},
  };
}

}  // namespace

std::unique_ptr<Screen> optionsScreen(Screens& screens) {
  std::vector<MenuItem> items{
      optionItem(screens.runtime.console,
                 {"Difficulty", "difficulty", "A change in mid-level means that its time won't count."}),
      page(screens, "Comfort", comfortOptions(), "Help with steering, and a calmer picture."),
      {"Keys and buttons", [&screens] { screens.open(bindingsScreen(screens)); }, "Every action can be rebound."},
      page(screens, "Mouse and gamepad", steeringOptions(), "Steer without the arrow keys."),
      page(screens, "Video", videoOptions(), "Looks, speed and the full screen."),
      page(screens, "Sound", soundOptions(), "Music and effects."),
      backItem(screens),
  };
  return std::make_unique<MenuScreen>(screens, "Options", std::move(items));
}

}  // namespace zygote
