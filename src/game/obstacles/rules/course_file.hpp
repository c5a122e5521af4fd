// Level files, whose format doc/obstacles.md describes.
#pragma once

#include <string>
#include <vector>

#include "core/error.hpp"
#include "game/obstacles/rules/course.hpp"

namespace zygote::obstacles {

Course loadCourse(const Path& file);

}  // namespace zygote::obstacles
