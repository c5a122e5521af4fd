#pragma once

#include "front/session.hpp"
#include "front/widgets.hpp"

namespace zygote {

/// The settings of the wave that is being previewed. There must be one.
void showWavePanel(Session& session, const Area& area);

}  // namespace zygote
