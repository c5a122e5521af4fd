#include "game/obstacles/check.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "course_text.hpp"

namespace zygote::obstacles {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class CourseCheck : public testing::Test {
 protected:
  void check(const std::string& text) {
    warnings = errors = {};
    checkCourse(folder.write("my.course", text), warnings.sink(), errors.sink());
  }

  test::TempFolder folder;
  test::Warnings warnings;
  test::Warnings errors;
};

TEST_F(CourseCheck, WarnsWhereTheAutopilotFallsOrIsStuck) {
  check("size 30 100\nplatform 40\ngap 5\nplatform 80");
  EXPECT_THAT(warnings.messages, IsEmpty());
  check("size 30 100\nplatform 40\ngap 60\nplatform 60");
  EXPECT_THAT(warnings.messages, ElementsAre(HasSubstr("my.course:2: the autopilot gets no farther than")));
  check("size 30 60\nplatform 20\nplatform 20\nplatform 20 y=2.4\nisland 0 20 y=4.8\nisland 0 20 y=7.2\nplatform 20");
  EXPECT_THAT(warnings.messages, ElementsAre(HasSubstr("the autopilot gets no farther than")));
  EXPECT_THAT(errors.messages, IsEmpty());
}

TEST_F(CourseCheck, WarnsOfWhatIsBeyondTheFinishAndOfAnUnknownAction) {
  const std::string text = "size 30 40\nplatform 60\nspring 250\nhint 2 {jump}, then {dvie} {} }{\nstars 45";
  check(text);
  EXPECT_THAT(
      warnings.messages,
      ElementsAre(
          HasSubstr("my.course:3: this is at 250, where no run comes"),
          HasSubstr("my.course:4: 'dvie' in braces is no action, so no key takes its place; did you mean 'dive'?")));
  EXPECT_THAT(errors.messages, IsEmpty());
  EXPECT_EQ(courseFrom(text)->toys.size(), 1U);
}

TEST_F(CourseCheck, OneMistakeBringsNoFalseOnes) {
  for (const char* start : {"size wide 40\nplatform 60", "size 30 far\nplatform 60", "size 30 40\nplatfrom 60",
                            "size 30 40\nplatform 60 paint=mauve"}) {
    check(start + std::string("\nstars 5\ngate 20"));
    EXPECT_THAT(errors.messages, testing::SizeIs(1)) << start;
    EXPECT_THAT(warnings.messages, IsEmpty()) << start;
  }
}

}  // namespace
}  // namespace zygote::obstacles
