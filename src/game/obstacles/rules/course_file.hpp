// Level files, whose format doc/courses.md describes.
#pragma once

#include <string>
#include <vector>

#include "core/error.hpp"
#include "game/obstacles/rules/course.hpp"

namespace zygote::obstacles {

/// With a `report`, a bad line goes there and is skipped.
Course loadCourse(const Path& file, const Warn& report = {});

}  // namespace zygote::obstacles
