#include "core/image.hpp"

#include <gmock/gmock.h>
#include <png.h>

#include "core/random.hpp"
#include "support/files.hpp"

namespace zygote {
namespace {

using test::errorFrom;
using testing::HasSubstr;

struct Layout {
  int type = PNG_COLOR_TYPE_GRAY;
  int depth = 8;
  int interlace = PNG_INTERLACE_NONE;
  int width = 9;
  int height = 5;
};

/// A PNG with a gamma chunk, from one number for each sample. A palette's entry N is the colour (N, 255 - N, 7).
std::string makePng(const Layout& layout, const std::vector<int>& samples) {
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto collect = [](png_structp writer, png_bytep data, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(writer))->append(data, data + count);
  };
  png_set_write_fn(png, &bytes, collect, [](png_structp /*writer*/) {});
  png_set_IHDR(png, info, static_cast<png_uint_32>(layout.width), static_cast<png_uint_32>(layout.height), layout.depth,
               layout.type, layout.interlace, 0, 0);
  png_set_gAMA(png, info, 0.3);
  std::vector<png_color> palette;
  for (int entry = 0; layout.type == PNG_COLOR_TYPE_PALETTE && entry < 1 << layout.depth; ++entry) {
    palette.push_back({static_cast<png_byte>(entry), static_cast<png_byte>(255 - entry), 7});
  }
  if (!palette.empty()) png_set_PLTE(png, info, palette.data(), static_cast<int>(palette.size()));
  png_write_info(png, info);
  png_set_packing(png);
  std::vector<png_byte> data;
  for (const int sample : samples) {
    if (layout.depth == 16) data.push_back(static_cast<png_byte>(sample >> 8));
    data.push_back(static_cast<png_byte>(sample));
  }
  std::vector<png_bytep> rows;
  for (std::size_t at = 0; at < data.size(); at += data.size() / static_cast<std::size_t>(layout.height)) {
    rows.push_back(&data[at]);
  }
  png_write_image(png, rows.data());
  png_write_end(png, nullptr);
  png_destroy_write_struct(&png, &info);
  return bytes;
}

void expectTrueValues(const Layout& layout) {
  const bool colour = (layout.type & PNG_COLOR_MASK_COLOR) != 0;
  const bool palette = layout.type == PNG_COLOR_TYPE_PALETTE;
  const std::size_t channels = (colour && !palette ? 3U : 1U) + ((layout.type & PNG_COLOR_MASK_ALPHA) ? 1U : 0U);
  const int maximum = (1 << layout.depth) - 1;
  Random random;
  std::vector<int> samples(45 * channels);
  for (int& sample : samples) sample = static_cast<int>(random.next() >> 40U) & maximum;

  const test::TempFolder folder;
  test::Warnings warnings;
  const HeightMap map = loadHeightMap(folder.write("map.png", makePng(layout, samples)), warnings.sink());
  ASSERT_EQ(map.values.size(), 45U);
  EXPECT_EQ(warnings.messages.size(), colour ? 1U : 0U);
  for (std::size_t pixel = 0; pixel < map.values.size(); ++pixel) {
    const int* at = &samples[pixel * channels];
    const double expected = palette  ? (0.2126 * at[0] + 0.7152 * (255 - at[0]) + 0.0722 * 7) / 255
                            : colour ? (0.2126 * at[0] + 0.7152 * at[1] + 0.0722 * at[2]) / maximum
                                     : static_cast<double>(at[0]) / maximum;
    ASSERT_NEAR(map.values[pixel], expected, 1e-7) << "type " << layout.type << ", depth " << layout.depth;
  }
}

TEST(Image, EveryKindOfPngGivesItsStoredValues) {
  for (const int interlace : {PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7}) {
    for (const int depth : {1, 2, 4, 8, 16}) {
      expectTrueValues({PNG_COLOR_TYPE_GRAY, depth, interlace});
      if (depth <= 8) expectTrueValues({PNG_COLOR_TYPE_PALETTE, depth, interlace});
      for (const int type : {PNG_COLOR_TYPE_GRAY_ALPHA, PNG_COLOR_TYPE_RGB, PNG_COLOR_TYPE_RGB_ALPHA}) {
        if (depth >= 8) expectTrueValues({type, depth, interlace});
      }
    }
  }
}

TEST(Image, GreySavedAsColourGetsNoWarning) {
  const test::TempFolder folder;
  test::Warnings warnings;
  const Path file = folder.write("grey.png", encodePng(Image(2, 2, {51, 51, 51})));
  EXPECT_FLOAT_EQ(loadHeightMap(file, warnings.sink()).at(1, 1), 0.2F);
  EXPECT_TRUE(warnings.messages.empty());
}

TEST(Image, APictureSurvivesSaving) {
  const test::TempFolder folder;
  Image image(3, 2, {1, 2, 3});
  EXPECT_EQ(loadImage(folder.write("opaque.png", encodePng(image))), image);
  image.at(2, 1) = {200, 100, 50, 25};
  EXPECT_EQ(loadImage(folder.write("clear.png", encodePng(image))), image);
}

TEST(Image, EachBadFileIsNamedForWhatItIs) {
  const test::TempFolder folder;
  const auto problem = [&](const std::string& bytes) {
    return errorFrom([&] { loadHeightMap(folder.write("map.png", bytes), {}); });
  };
  EXPECT_THAT(problem(""), HasSubstr("map.png: is empty"));
  EXPECT_THAT(problem("\xff\xd8\xff\xe0 and so on"), HasSubstr("is a JPEG image, not a PNG"));
  EXPECT_THAT(problem(encodePng(HeightMap(1, 5))), HasSubstr("is 1x5; the smallest map is 2x2"));
  EXPECT_THAT(problem(encodePng(HeightMap(8194, 2)).substr(0, 45)), HasSubstr("is 8194x2; the largest image"));
  const std::string whole = encodePng(HeightMap(8, 8, 0.5F));
  for (std::size_t length = 4; length < whole.size(); ++length) {
    EXPECT_THAT(problem(whole.substr(0, length)), HasSubstr("cut off")) << length;
  }
}

}  // namespace
}  // namespace zygote
