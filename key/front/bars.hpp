#pragma once

#include "front/menu_commands.hpp"
#include "front/widgets.hpp"

namespace zygote {

void showToolbar(const EditorState& state, const MenuCommands& commands, const Area& area);
void showStatusBar(const EditorState& state, const Area& area);

}  // namespace zygote
