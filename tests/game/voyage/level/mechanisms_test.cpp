#include <gmock/gmock.h>

#include "core/file.hpp"
#include "game/voyage/level/draft.hpp"
#include "game/voyage/level/routes.hpp"
#include "support/files.hpp"

namespace zygote::voyage {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The Lua block of the manual's page that begins with this file's name.
std::string example(const std::string& name) {
  const std::string page = readText(test::sourceRoot() / "doc/mechanisms.md");
  const std::size_t from = page.find("-- " + name);
  return page.substr(from, page.find("```", from) - from);
}

class MechanismCalls : public testing::Test {
 protected:
  /// The manual's level, with more calls after it.
  Level check(const std::string& calls, const std::string& passages = "") {
    folder.write("throat_sketch.lua", example("throat_sketch.lua") + passages);
    folder.write("boulder.lua", example("boulder.lua"));
    survey = {};
    return loadLevel(test::sourceRoot(), folder.write("throat.lua", example("throat.lua") + calls).string(), "", 1,
                     nullptr, {}, &survey);
  }

  test::TempFolder folder;
  Survey survey;
};

TEST_F(MechanismCalls, TheManualsExamplesLoadAsPrinted) {
  const Level level = check("mover{model = 'boulder.lua', on = 'main', knot = 3, aside = 30, scale = 4}");
  EXPECT_THAT(survey.errors, ElementsAre());
  EXPECT_THAT(survey.warnings, ElementsAre());
  EXPECT_EQ(level.barriers.size(), 2U);
  EXPECT_EQ(level.movers.size(), 3U);
}

TEST_F(MechanismCalls, AreWarnedOfWhereTheyCannotWork) {
  check("jet{on = 'main', from = 2.2, to = 1.8, radius = 40, speed = 30}");
  EXPECT_THAT(survey.warnings, ElementsAre(HasSubstr("against the only way")));
  check("shortcut{on = 'main', from = 1.8, to = 2.2, radius = 30}");
  EXPECT_THAT(survey.warnings, ElementsAre(HasSubstr("needs a long way round")));
  check("valve{on = 'main', knot = 3}");
  EXPECT_THAT(survey.warnings, ElementsAre(HasSubstr("can go round it")));
}

TEST_F(MechanismCalls, TheBoldTakeAShortcutToAGlandToo) {
  const Level level =
      check("shortcut{on = 'main', from = 1.8, to = 2.2, radius = 30} gland{on = 'main', knot = 3}",
            "passage{{70, 150, 0, 15, 15}, {120, 40, 0, 15, 15}, {320, 40, 0, 15, 15}, {370, 150, 0, 15, 15}}");
  const Vec3 start = level.start.position;
  EXPECT_LT(routeTo(level.glands.at(0), level, start).ahead(start, 170).z, 80);
  EXPECT_GT(routeTo(level.glands.at(0), level, start, true).ahead(start, 170).z, 120);
}

}  // namespace

}  // namespace zygote::voyage
