#pragma once

#include "core/error.hpp"

namespace zygote::obstacles {

/// Reports each mistake in a course file. Warns of what lies beyond the finish, of a hint that names no action, and of
/// a line that the autopilot can't run.
void checkCourse(const Path& file, const Warn& warn, const Warn& report);

}  // namespace zygote::obstacles
