#pragma once

#include "front/session.hpp"
#include "front/widgets.hpp"

namespace zygote {

/// The angles of the selected joints against time.
void showCurves(Session& session, const Area& area);

}  // namespace zygote
