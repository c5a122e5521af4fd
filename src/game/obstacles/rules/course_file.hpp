// Level files, whose format doc/obstacles.md describes.
#pragma once

#include <string>
#include <vector>

#include "core/error.hpp"
#include "game/obstacles/rules/course.hpp"

namespace zygote::obstacles {

Course loadCourse(const Path& file);

/// The levels of levels.txt, in order. Never empty.
std::vector<Course> loadCampaign(const Path& dataRoot);

}  // namespace zygote::obstacles
