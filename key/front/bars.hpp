#pragma once

#include "front/commands.hpp"
#include "front/widgets.hpp"

namespace zygote {

void showToolbar(const Session& session, const Commands& commands, const Area& area);
void showStatusBar(const Session& session, const Area& area);

}  // namespace zygote
