#include "document/clip_library.hpp"

#include <gmock/gmock.h>

#include "support/files.hpp"

namespace zygote {
namespace {

class Clips : public testing::Test {
 protected:
  Path played() const { return data.find("model/fish.key"); }
  void editAndSave() {
    animator.adjustTimeline(animator.keys().frames + 1, Retiming::KeepFrames);
    library.save(animator.document(), library.saveTargetOf(animator.document()));
  }

  test::TempFolder folder;
  SearchPath data{folder / "game", folder / "user"};
  Path model = folder.write("game/model/fish.lua", "return gr.joint('fin', {-9, 0, 9}, {-9, 0, 9})");
  Path original = folder.write("game/model/fish.key", "key 4\n");
  Path copy = folder / "user/model/fish.key";
  ClipLibrary library{data};
  Animator animator{Document(model, original, {})};
};

TEST_F(Clips, SavingTheGamesOwnWritesTheUsersCopyAndRevertBringsTheOriginalBack) {
  editAndSave();
  editAndSave();
  EXPECT_EQ(readText(original), "key 4\n");
  EXPECT_EQ(played(), copy);
  EXPECT_EQ(readText(copy), "key 6\n");

  library.revert(animator, {});
  EXPECT_EQ(played(), original);
  EXPECT_EQ(animator.keys().frames, 5);
  EXPECT_FALSE(animator.document().isModified());
  EXPECT_EQ(readText(folder / "user/model/fish.key.bak"), "key 6\n");

  animator.undo();
  EXPECT_EQ(animator.keys().frames, 7);
  EXPECT_EQ(library.saveTargetOf(animator.document()), copy);
}

TEST_F(Clips, SavingOverTheOriginalIsWhatTheGameThenPlaysAndWhereSaveGoesOn) {
  editAndSave();
  library.save(animator.document(), original);
  editAndSave();
  EXPECT_EQ(played(), original);
  EXPECT_EQ(readText(original), "key 6\n");
}

TEST_F(Clips, ABrokenOriginalRevertsNothing) {
  editAndSave();
  folder.write("game/model/fish.key", "key x");
  EXPECT_THAT(test::errorFrom([&] { library.revert(animator, {}); }), testing::HasSubstr("fish.key:1:"));
  EXPECT_EQ(played(), copy);
  EXPECT_EQ(animator.keys().frames, 6);
}

TEST_F(Clips, AClipFromElsewhereIsSavedWhereItIs) {
  const Path own = folder.write("pack/fish.key", "key 1\n");
  animator.document().loadKeys(own, {});
  editAndSave();
  EXPECT_EQ(readText(own), "key 2\n");
  EXPECT_FALSE(library.originalOf(own));
  EXPECT_EQ(played(), original);
}

TEST_F(Clips, AModelsClipsAreThoseNamedAfterItWithCopiesInPlaceOfOriginals) {
  const Path dash = folder.write("game/model/fish_dash.key", "");
  const Path mine = folder.write("user/model/fish-mine.key", "");
  for (const char* other : {"game/model/eel.key", "user/model/fish.key.bak"}) folder.write(other, "");
  EXPECT_THAT(library.clipsOf(model), testing::ElementsAre(original, mine, dash));
  editAndSave();
  EXPECT_THAT(library.clipsOf(model), testing::ElementsAre(copy, mine, dash));
  const Path beside = folder.write("pack/fish.key", "");
  EXPECT_THAT(library.clipsOf(folder / "pack/fish.lua"), testing::ElementsAre(beside, mine));
}

}  // namespace
}  // namespace zygote
