#include "game/obstacles/rules/course_file.hpp"

#include <fmt/format.h>

#include "core/file.hpp"
#include "core/text.hpp"
#include "game/obstacles/rules/course_builder.hpp"

namespace zygote::obstacles {

Course loadCourse(const Path& file, const Warn& report, const Warn& warn) {
  const std::string text = readText(file, kMebibyte);
  constexpr std::size_t kMaxLineLength = 400;
  CourseBuilder builder(file);
  int number = 0;
  for (const std::string_view whole : splitLines(text)) {
    ++number;
    std::string_view line = withoutComment(whole);
    if (line.empty()) continue;
    const std::string keyword = lowercase(splitWords(line).front());
    if (keyword == "title" || keyword == "hint") line = withoutCommentAfterText(whole);
    try {
      if (line.size() > kMaxLineLength) throw Error(fmt::format("the line is over {} characters long", kMaxLineLength));
      Statement statement(line);
      builder.apply(statement, number);
    } catch (const Error& error) {
      if (!report) throw Error(file, number, error.what());
      report(located(file, number, error.what()));
    }
  }
  Course course = builder.finish();
  if (warn) builder.warnOfStrays(warn);
  course.name = file.stem().string();
  if (course.title.empty()) course.title = course.name;
  return course;
}

}  // namespace zygote::obstacles
