#include "stage/split_frame.hpp"

#include <gmock/gmock.h>

namespace zygote {
namespace {

using testing::ElementsAre;
using Pixels = glm::ivec2;

TEST(SplitWindow, TheGridSuitsTheWindowsShape) {
  EXPECT_THAT(splitWindow({1280, 720}, 2).corners, ElementsAre(Pixels(0, 0), Pixels(642, 0)));
  EXPECT_THAT(splitWindow({720, 1080}, 2).corners, ElementsAre(Pixels(0, 0), Pixels(0, 543)));
  EXPECT_THAT(splitWindow({1280, 720}, 3).corners,
              ElementsAre(Pixels(0, 0), Pixels(642, 0), Pixels(0, 362), Pixels(642, 362)));
  EXPECT_EQ(splitWindow({3840, 1080}, 3).paneSize.y, 1080);
}

TEST(SplitWindow, PanesStayInsideAndApartAtAnySize) {
  for (const Pixels window : {Pixels(16, 16), {17, 4000}, {4001, 19}, {1281, 721}}) {
    for (std::size_t views = 2; views <= 4; ++views) {
      const SplitLayout layout = splitWindow(window, views);
      ASSERT_GE(layout.corners.size(), views);
      for (const Pixels corner : layout.corners) {
        EXPECT_TRUE(glm::all(glm::lessThanEqual(corner + layout.paneSize, window)));
        const auto overlaps = [&](Pixels other) {
          return glm::all(glm::lessThan(glm::abs(other - corner), layout.paneSize));
        };
        EXPECT_EQ(std::ranges::count_if(layout.corners, overlaps), 1);
      }
    }
  }
}

}  // namespace
}  // namespace zygote
