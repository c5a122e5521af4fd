// `--check` and `--install`: every mistake in a level or a pack, with no window.
#pragma once

#include "addon/addon_folder.hpp"
#include "session/catalogue.hpp"

namespace zygote {

/// By its name or its file. It draws the `plan` too, if given one and able.
std::vector<std::string> checkLevel(const GameInfo& game, const std::string& level, Diagram* plan = nullptr);

/// A folder, a zip, or an addon.lua.
std::vector<std::string> checkPack(const Catalogue& catalogue, const Path& path);

/// Returns the pack's name. One with a mistake is an Error that lists them all, a line each.
std::string installPack(const Catalogue& catalogue, const AddonFolder& addons, const Path& path);

}  // namespace zygote
