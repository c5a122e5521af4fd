#include "render/pictures/studio.hpp"

namespace zygote::test {
namespace {

class SplitPicture : public Studio {};

TEST_F(SplitPicture, EachViewAndItsCanvasStayInTheirOwnPane) {
  SplitFrame split{splitWindow(kPixels, 3)};
  for (int view = 0; view < 3; ++view) {
    Vec3 colour{0};
    colour[view] = 1;
    frame.actors.clear();
    // Each is farther off than the last, so a depth buffer that was not cleared would hide it.
    addBox(glowing(colour), {0, 0, -view}, {100, 100, 0.1F});
    split.views.push_back(frame);
  }
  split.views[1].canvas.add(Canvas::Box{{-500, -500}, {1000, 516}, Colour(1)});
  for (const bool bloom : {false, true}) {
    settings.bloom = bloom;
    const Image picture = renderer.drawToImage(split, settings, kPixels);
    const auto colourIn = [&](std::size_t pane, glm::ivec2 offset) {
      const glm::ivec2 place = split.layout.corners[pane] + offset;
      return glm::round(colourOf(picture.at(place.x, place.y)));
    };
    const glm::ivec2 middle = split.layout.paneSize / 2;
    EXPECT_EQ(colourIn(0, middle), Vec3(1, 0, 0));
    EXPECT_EQ(colourIn(1, middle), Vec3(0, 1, 0));
    EXPECT_EQ(colourIn(2, middle), Vec3(0, 0, 1));
    EXPECT_EQ(colourIn(3, middle), Vec3(0));
    EXPECT_EQ(colourIn(1, {middle.x, 2}), Vec3(1));
    EXPECT_EQ(colourIn(0, {middle.x, 2}), Vec3(1, 0, 0));
  }
}

}  // namespace
}  // namespace zygote::test
