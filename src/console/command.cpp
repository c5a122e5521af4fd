#include "console/command.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace zygote {

Command Command::then(std::function<void()> changed) && {
  run = [set = run, get = value, changed = std::move(changed)](const Arguments& arguments) {
    const std::string before = get();
    set(arguments);
    if (get() != before) changed();
  };
  return std::move(*this);
}

Command Command::kept(std::function<bool()> wanted) && {
  savedLines = [name = name, get = value, wanted = std::move(wanted)] {
    return wanted() ? Words{fmt::format("{} {}", name, get())} : Words{};
  };
  return std::move(*this);
}

Command switchVariable(std::string name, std::string help, bool& target) {
  return {.name = std::move(name),
          .usage = "[on|off]",
          .help = std::move(help),
          .run = [&target](const Arguments& arguments) { target = arguments.empty() ? !target : arguments.onOrOff(0); },
          .completions =
              [] {
                return Words{"on", "off"};
              },
          .value = [&target] { return target ? "on" : "off"; }};
}

Command numberVariable(std::string name, std::string help, float& target, double min, double max) {
  const auto set = [&target, min, max](const Arguments& arguments) {
    target = static_cast<float>(arguments.number(0, min, max));
  };
  return {.name = std::move(name),
          .usage = fmt::format("{}..{}", min, max),
          .help = std::move(help),
          .run = set,
          .value = [&target] { return fmt::format("{}", target); }};
}

Command indexVariable(std::string name, std::string help, const Words& names, std::function<std::size_t()> get,
                      std::function<void(std::size_t)> set) {
  return {.name = std::move(name),
          .usage = join(names, "|"),
          .help = std::move(help),
          .run = [names, set = std::move(set)](const Arguments& arguments) { set(arguments.choice(0, names)); },
          .completions = [names] { return names; },
          .value = [names, get = std::move(get)] { return names.at(get()); }};
}

}  // namespace zygote
