#include "export/gif_writer.hpp"

#include <fmt/format.h>
#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "export/palette.hpp"

namespace zygote {
namespace {

constexpr int kPaletteSamples = 6;
constexpr int kColourBits = 8;
constexpr int kMinDelay = 2;  ///< In hundredths of a second. Browsers slow down anything shorter.

/// giflib's encoder, writing to a string.
class GifEncoder {
 public:
  GifEncoder() : file_(EGifOpen(&bytes_, append, nullptr)) {
    if (!file_) throw Error("cannot start a GIF");
    EGifSetGifVersion(file_, true);
  }
  GifEncoder(const GifEncoder&) = delete;
  GifEncoder& operator=(const GifEncoder&) = delete;
  ~GifEncoder() { close(); }

  void begin(int width, int height, const Palette& palette) {
    std::array<GifColorType, Palette::kMaxColours> colours{};
    std::ranges::transform(palette.colours(), colours.begin(), [](Pixel pixel) {
      return GifColorType{pixel.red, pixel.green, pixel.blue};
    });
    const ColorMapObject map{Palette::kMaxColours, kColourBits, false, colours.data()};
    check(EGifPutScreenDesc(file_, width, height, kColourBits, 0, &map));

    // Netscape's extension, with a count of 0: for ever.
    constexpr std::string_view kApplication = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> kLoop{1, 0, 0};
    check(EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_, static_cast<int>(kApplication.size()), kApplication.data()));
    check(EGifPutExtensionBlock(file_, static_cast<int>(kLoop.size()), kLoop.data()));
    check(EGifPutExtensionTrailer(file_));
  }

  void add(Grid<std::uint8_t> picture, int delay) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> block{};
    const auto size = static_cast<int>(EGifGCBToExtension(&control, block.data()));
    check(EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, size, block.data()));
    check(EGifPutImageDesc(file_, 0, 0, picture.width, picture.height, false, nullptr));
    for (int row = 0; row < picture.height; ++row) check(EGifPutLine(file_, &picture.at(0, row), picture.width));
  }

  std::string finish() {
    close();
    return std::move(bytes_);
  }

 private:
  static int append(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
    return count;
  }

  void check(int result) const {
    if (result != GIF_OK) throw Error(fmt::format("cannot make the GIF: giflib's error {}", file_->Error));
  }

  void close() {
    if (file_) EGifCloseFile(file_, nullptr);
    file_ = nullptr;
  }

  std::string bytes_;
  GifFileType* file_;
};

}  // namespace

std::string encodeGif(int count, double seconds, const std::function<Image(int index)>& draw) {
  // One palette for all, so that nothing flickers.
  std::vector<Image> samples(static_cast<std::size_t>(std::min(count, kPaletteSamples)));
  for (int index = 0; Image & sample : samples) sample = draw(index++ * count / static_cast<int>(samples.size()));
  Palette palette(samples);

  GifEncoder encoder;
  encoder.begin(samples.front().width, samples.front().height, palette);
  // Delays are whole hundredths, so 30 pictures a second get 3, 4 and 3, and the loop keeps its length.
  const auto startOf = [&](int index) { return static_cast<int>(std::lround(100 * seconds * index / count)); };
  for (int index = 0; index < count; ++index)
    encoder.add(palette.indexed(draw(index)), std::max(startOf(index + 1) - startOf(index), kMinDelay));
  return encoder.finish();
}

}  // namespace zygote
