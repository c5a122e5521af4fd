#pragma once

#include "app/input/bindings.hpp"

namespace zygote {

/// What holding F1 shows: the game's controls as they are bound, and the keys that work everywhere.
void paintQuickHelp(Canvas& canvas, const GameInfo& game, const Bindings& bindings, bool gamepad);

/// The labels of an action's controls on one device, as a list.
std::string controlsText(const Bindings& bindings, const std::string& game, std::size_t action, bool gamepad);

/// "stroke_left" as "Stroke left".
std::string asTitle(std::string_view name);

}  // namespace zygote
