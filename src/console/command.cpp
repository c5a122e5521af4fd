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

Command Command::needs(Words names) && {
  prerequisites = std::move(names);
  return std::move(*this);
}

Completions firstArgument(std::function<Words()> choices) {
  return [choices = std::move(choices)](const Words& earlier) { return earlier.empty() ? choices() : Words{}; };
}

Command switchVariable(std::string name, std::string help, bool& target) {
  return switchVariable(
      std::move(name), std::move(help), [&target] { return target; }, [&target](bool on) { target = on; });
}

Command switchVariable(std::string name, std::string help, const std::function<bool()>& get,
                       std::function<void(bool)> set) {
  const Words values{"on", "off"};
  const auto value = [get] { return get() ? "on" : "off"; };
  return {
      .name = std::move(name),
      .usage = "[on|off]",
      .help = std::move(help),
      .run = [get, set = std::move(set)](const Arguments& given) { set(given.empty() ? !get() : given.onOrOff(0)); },
      .completions = firstArgument([values] { return Words(values); }),
      .value = value,
      .values = values,
      .initial = value()};
}

Command numberVariable(std::string name, std::string help, float& target, double min, double max) {
  const auto set = [&target, min, max](const Arguments& arguments) {
    target = static_cast<float>(arguments.number(0, min, max));
  };
  const auto value = [&target] { return fmt::format("{}", target); };
  return {.name = std::move(name),
          .usage = fmt::format("{}..{}", min, max),
          .help = std::move(help),
          .run = set,
          .value = value,
          .initial = value()};
}

Command indexVariable(std::string name, std::string help, const Words& names, const std::function<std::size_t()>& get,
                      std::function<void(std::size_t)> set) {
  return {.name = std::move(name),
          .usage = join(names, "|"),
          .help = std::move(help),
          .run = [names, set = std::move(set)](const Arguments& arguments) { set(arguments.choice(0, names)); },
          .completions = firstArgument([names] { return names; }),
          .value = [names, get] { return names.at(get()); },
          .values = names,
          .initial = names.at(get())};
}

}  // namespace zygote
