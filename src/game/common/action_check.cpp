#include "game/common/action_check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"

namespace zygote {

std::vector<std::string> unknownActionsIn(std::string_view text, const std::vector<ActionInfo>& actions) {
  std::vector<std::string> names;
  names.reserve(actions.size());
  for (const ActionInfo& action : actions) names.emplace_back(action.name);
  std::vector<std::string> causes;
  for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
    const std::size_t open = text.rfind('{', close);
    const std::string_view name = open == std::string_view::npos ? "" : text.substr(open + 1, close - open - 1);
    text.remove_prefix(close + 1);
    if (name.empty() || std::ranges::count(names, name) > 0) continue;
    const std::string guess = didYouMean(name, names);
    causes.push_back(fmt::format("{} in braces is no action, so no key takes its place{}", inQuotes(name),
                                 guess.empty() ? "; the actions are " + join(names, ", ") : guess));
  }
  return causes;
}

}  // namespace zygote
