// What the lanterns and the ending tell, and when.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "game/mayari/mayari.hpp"
#include "playing.hpp"

namespace zygote::mayari {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class MayariTelling : public testing::Test {
 protected:
  void startWithLantern(const std::string& fields) const {
    const std::string text = "ground {{0, 0, 0}, radius = 20} portal {15, 0} lantern {at = {0, 0}, " + fields + "}";
    game->start({.level = folder.write("glade.lua", text).string()}, {});
  }

  std::vector<std::string> toldIn(int seconds) const {
    for (int tick = 0; tick < seconds * kTicksPerSecond; ++tick) game->tick({}, {});
    return game->takeMessages();
  }

  std::vector<std::string> ask() const {
    game->tick(holding({Action::Hint}), {});
    return toldIn(1);
  }

  void visit(Vec3 place) const {
    game->teleport(place);
    game->tick({}, {});
  }

  test::TempFolder folder;
  test::Warnings warnings;
  std::unique_ptr<Game> game = mayariInfo(test::sourceRoot(), warnings.sink()).make();
};

TEST_F(MayariTelling, UnaskedALanternWaitsLongAndKeepsTheAnswerBack) {
  startWithLantern("story = 'Once', hints = {'Vague', 'Plainer', 'Answer'}");
  EXPECT_THAT(toldIn(89), ElementsAre("Once"));
  EXPECT_THAT(toldIn(2), ElementsAre("Vague"));
  EXPECT_THAT(toldIn(200), ElementsAre("Plainer"));
  EXPECT_THAT(ask(), ElementsAre("Answer"));
  EXPECT_THAT(ask(), ElementsAre("Vague"));
}

TEST_F(MayariTelling, TheFirstReleasesHintAndNudgeAreGivenInTurnWhenAsked) {
  startWithLantern("hint = 'Vague', nudge = 'Answer'");
  EXPECT_THAT(toldIn(10), IsEmpty());
  EXPECT_THAT(ask(), ElementsAre("Vague"));
  EXPECT_THAT(ask(), ElementsAre("Answer"));
}

TEST_F(MayariTelling, EveryLanternOfTheGameHasAHintBeforeItsAnswerAndEachFitsOnAPage) {
  for (const std::string name : {"valley", "bay", "canyon", "summit"}) {
    for (const Section& section : theValley(name)->sections) {
      EXPECT_GE(section.hints.size(), 2U) << section.title;
      EXPECT_THAT(section.hints, testing::Each(testing::SizeIs(testing::Le(150U))));
    }
  }
}

TEST_F(MayariTelling, TheEndingCountsTheShardsOfEveryValleyAcrossASavedPlace) {
  game->start({}, {});
  std::size_t total = 0;
  for (const std::string name : {"valley", "bay", "canyon", "summit"}) {
    ASSERT_EQ(game->summary().level.name, name);
    const Valley& valley = *theValley(name);
    total += valley.shards.size();
    visit(valley.shards[0]);
    visit(valley.sections[1].at + kUp * movement::kRadius);
    game->start(game->checkpoint(), {});
    visit(valley.portal + kUp);
    ASSERT_EQ(game->summary().outcome, Outcome::Won);
    if (const std::optional<StartState> next = game->next()) game->start(*next, {});
  }
  std::vector<std::string> told = toldIn(20);
  EXPECT_FALSE(game->summary().settled);
  EXPECT_THAT(told, testing::Contains(theValley("summit")->ending.at(0)));
  told = toldIn(10);
  EXPECT_TRUE(game->summary().settled);
  EXPECT_THAT(told, ElementsAre(HasSubstr("brought home 4 of the " + std::to_string(total))));
}

}  // namespace
}  // namespace zygote::mayari
