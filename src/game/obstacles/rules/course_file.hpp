// Level files, whose format doc/courses.md describes.
#pragma once

#include <string>
#include <vector>

#include "core/error.hpp"
#include "game/obstacles/rules/course.hpp"

namespace zygote::obstacles {

/// With a `report`, a bad line goes there and is skipped. `warn` hears of what lies beyond the finish.
Course loadCourse(const Path& file, const Warn& report = {}, const Warn& warn = {});

}  // namespace zygote::obstacles
