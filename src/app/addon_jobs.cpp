#include "app/addon_jobs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "render/canvas/software_canvas.hpp"
#include "session/level_check.hpp"

namespace zygote {
namespace {

/// A level is read more than once.
Warn withoutRepeats(const Warn& warn) {
  return [warn, given = std::make_shared<std::set<std::string>>()](const std::string& message) {
    if (given->insert(message).second) warn(message);
  };
}

std::vector<std::string> checkAndDraw(const Flags& flags, const Catalogue& catalogue, const SearchPath& data,
                                      const Warn& warn) {
  const auto named = std::ranges::find(catalogue, flags.game, &GameInfo::name);
  const GameInfo& game = gameFor(catalogue, flags.check, named == catalogue.end() ? catalogue.front() : *named);
  if (flags.plan.empty()) return checkLevel(game, flags.check);
  checkWritable(flags.plan);
  Diagram plan;
  std::vector<std::string> errors = checkLevel(game, flags.check, &plan);
  if (plan.background.values.empty()) {
    errors.push_back(located(flags.plan, 0, "not drawn: only a level with a cave that loads has a plan"));
  } else {
    writeAtomically(flags.plan, encodePng(paintInSoftware(plan, Fonts(data.game(), warn))));
  }
  return errors;
}

}  // namespace

std::string runCheck(const Flags& flags, const SearchPath& data, const Warn& warn) {
  const Catalogue catalogue = makeCatalogue(data, withoutRepeats(warn));
  const std::optional<Path> pack = isPackPath(flags.check) ? flags.check
                                   : isThere(flags.check)  ? std::nullopt
                                                           : AddonFolder(data.user()).find(flags.check);
  if (pack && !flags.plan.empty()) throw Error(*pack, "is a pack, and --plan draws one level");
  const std::vector<std::string> errors =
      pack ? checkPack(catalogue, *pack) : checkAndDraw(flags, catalogue, data, warn);
  if (!errors.empty()) throw Error(join(errors, "\n"));
  return located(flags.check, 0, "ok");
}

std::string runInstall(const Flags& flags, const SearchPath& data, const Warn& warn) {
  const AddonFolder addons(data.user());
  const std::string name = installPack(makeCatalogue(data, withoutRepeats(warn)), addons, flags.install);
  return fmt::format("Installed {} in {}", name, addons.path().string());
}

}  // namespace zygote
