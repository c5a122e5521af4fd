#pragma once

#include "front/menu_commands.hpp"
#include "front/widgets.hpp"

namespace zygote {

/// In the rest of the menu bar, a tab for each of the model's clips.
void showClipTabs(FileActions& files);
void showToolbar(const EditorState& state, const MenuCommands& commands, const Area& area);
/// `note` goes at its far end, while there is no message.
void showStatusBar(const EditorState& state, std::string_view note, const Area& area);

}  // namespace zygote
