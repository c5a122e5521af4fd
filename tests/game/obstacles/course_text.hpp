#pragma once

#include <memory>
#include <string_view>

#include "game/obstacles/rules/course_file.hpp"
#include "game/obstacles/rules/race.hpp"
#include "support/files.hpp"

namespace zygote::obstacles {

/// The course that a level file with this text describes.
inline std::shared_ptr<const Course> courseFrom(std::string_view text) {
  const test::TempFolder folder;
  return std::make_shared<const Course>(loadCourse(folder.write("trial.course", text)));
}

inline Input pressing(Action action) {
  Input input;
  input[action] = 1;
  return input;
}

}  // namespace zygote::obstacles
