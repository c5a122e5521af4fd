#include "export/gif_writer.hpp"

#include <gmock/gmock.h>
#include <stb_image.h>

#include <numeric>

namespace zygote {
namespace {

/// Some thousands of colours, which move.
Image rainbow(int index) {
  Image image(64, 48);
  for (int row = 0; row < image.height; ++row) {
    for (int column = 0; column < image.width; ++column) {
      image.at(column, row) = {static_cast<std::uint8_t>((column + 5 * index) % 64 * 4),
                               static_cast<std::uint8_t>(row * 5), 90};
    }
  }
  return image;
}

TEST(Gif, AnotherDecoderReadsBackTheSamePicturesAndTheLengthOfTheLoop) {
  constexpr int kCount = 9;
  const std::string bytes = encodeGif(kCount, 0.3, rainbow);
  EXPECT_THAT(bytes, testing::HasSubstr(std::string("NETSCAPE2.0\3\1\0\0", 15))) << "it loops for ever";

  int* delays = nullptr;
  std::array<int, 4> size{};  // Width, height, pictures and channels.
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &delays,
                                size.data(), &size[1], &size[2], &size[3], 4),
      stbi_image_free);
  const std::unique_ptr<int, void (*)(void*)> milliseconds(delays, stbi_image_free);
  ASSERT_THAT(size, testing::ElementsAre(64, 48, kCount, 4));
  EXPECT_EQ(std::accumulate(delays, delays + kCount, 0), 300);

  int worst = 0;
  const stbi_uc* read = pixels.get();
  for (int index = 0; index < kCount; ++index) {
    for (const Pixel pixel : rainbow(index).values) {
      worst = std::max(
          {worst, std::abs(read[0] - pixel.red), std::abs(read[1] - pixel.green), std::abs(read[2] - pixel.blue)});
      read += 4;
    }
  }
  EXPECT_LE(worst, 12);
}

}  // namespace
}  // namespace zygote
