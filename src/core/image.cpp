#include "core/image.hpp"

#include <fmt/format.h>
#include <png.h>

#include <algorithm>
#include <cmath>
#include <csetjmp>
#include <cstring>
#include <string_view>

#include "core/file.hpp"

namespace zygote {
namespace {

/// The largest map in 16-bit RGBA, stored with no compression, and some room.
constexpr std::size_t kMaxPngBytes = 600 * kMebibyte;

/// libpng reports an error by longjmp, which runs no destructors. So each stretch of libpng calls is a `work` that
/// owns nothing while libpng runs, and the jump lands here. Returns false if it failed.
template <typename Work>
bool attempt(png_structp png, const Work& work) {
  if (setjmp(png_jmpbuf(png))) return false;
  work();
  return true;
}

[[noreturn]] void keepProblem(png_structp png, png_const_charp message) {
  *static_cast<std::string*>(png_get_error_ptr(png)) = message;
  png_longjmp(png, 1);
}

void ignoreWarning(png_structp /*png*/, png_const_charp /*message*/) {}

class PngReader {
 public:
  explicit PngReader(const Path& file) : file_(file), bytes_(readBytes(file, kMaxPngBytes)), unread_(bytes_) {
    if (bytes_.empty()) throw Error(file, "is empty, not a PNG image");
    if (!bytes_.starts_with("\x89PNG")) {
      const auto format = imageFormatOf(bytes_);
      throw Error(file, format ? fmt::format("is {}, not a PNG image", *format) : "is not a PNG image");
    }
    state_.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &problem_, keepProblem, ignoreWarning);
    state_.info = png_create_info_struct(state_.png);
    if (!state_.info) throw std::bad_alloc();
    guard([this] {
      png_set_read_fn(state_.png, &unread_, supply);
      png_set_user_limits(state_.png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      png_set_keep_unknown_chunks(state_.png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);  // Gamma, profiles, text.
      png_read_info(state_.png, state_.info);
    });
    if (std::max(width(), height()) > kMaxImageSide) {
      throw Error(file, fmt::format("is {0}x{1}; the largest image is {2}x{2}", width(), height(), kMaxImageSide));
    }
  }

  int width() const { return static_cast<int>(png_get_image_width(state_.png, state_.info)); }
  int height() const { return static_cast<int>(png_get_image_height(state_.png, state_.info)); }
  int channels() const { return png_get_channels(state_.png, state_.info); }
  int depth() const { return png_get_bit_depth(state_.png, state_.info); }

  /// Expands palettes and depths under 8, lets `convert` ask libpng for more, and gives `take` each row in order.
  template <typename Convert, typename Take>
  void read(const Convert& convert, const Take& take) {
    int passes = 1;
    guard([&] {
      png_set_expand(state_.png);
      convert(state_.png);
      passes = png_set_interlace_handling(state_.png);
      png_read_update_info(state_.png, state_.info);
    });
    // Only an interlaced image needs all of its rows at once.
    std::vector<std::vector<png_byte>> rows(passes > 1 ? static_cast<std::size_t>(height()) : 1);
    for (int pass = 1; pass <= passes; ++pass) {
      for (int y = 0; y < height(); ++y) {
        std::vector<png_byte>& row = rows[static_cast<std::size_t>(y) % rows.size()];
        row.resize(png_get_rowbytes(state_.png, state_.info));
        guard([&] { png_read_row(state_.png, row.data(), nullptr); });
        if (pass == passes) take(row);
      }
    }
    guard([this] { png_read_end(state_.png, nullptr); });
  }

 private:
  struct State {
    png_structp png = nullptr;
    png_infop info = nullptr;
    ~State() { png_destroy_read_struct(&png, &info, nullptr); }
  };

  static void supply(png_structp png, png_bytep destination, std::size_t count) {
    auto& unread = *static_cast<std::string_view*>(png_get_io_ptr(png));
    if (count > unread.size()) png_error(png, "it is cut off");
    std::memcpy(destination, unread.data(), count);
    unread.remove_prefix(count);
  }

  template <typename Work>
  void guard(const Work& work) {
    if (!attempt(state_.png, work)) throw Error(file_, fmt::format("is a damaged PNG image: {}", problem_));
  }

  Path file_;
  std::string bytes_;
  std::string_view unread_;
  std::string problem_;
  State state_;
};

std::string encode(int width, int height, int depth, int colourType, const std::vector<png_byte>& samples) {
  std::string bytes;
  std::string problem = "out of memory";
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &problem, keepProblem, ignoreWarning);
  png_infop info = png_create_info_struct(png);
  const auto collect = [](png_structp writer, png_bytep data, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(writer))->append(reinterpret_cast<const char*>(data), count);
  };
  const auto write = [&] {
    png_set_write_fn(png, &bytes, collect, [](png_structp /*writer*/) {});
    png_set_IHDR(png, info, static_cast<png_uint_32>(width), static_cast<png_uint_32>(height), depth, colourType,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    for (std::size_t at = 0; at < samples.size(); at += png_get_rowbytes(png, info)) png_write_row(png, &samples[at]);
    png_write_end(png, nullptr);
  };
  const bool written = info && attempt(png, write);
  png_destroy_write_struct(&png, &info);
  if (!written) throw Error(fmt::format("cannot encode a PNG image: {}", problem));
  return bytes;
}

}  // namespace

void checkPng(const Path& file) {
  const PngReader reader(file);
}

Image loadImage(const Path& file) {
  PngReader reader(file);
  Image image;
  image.width = reader.width();
  image.height = reader.height();
  image.values.reserve(image.indexOf(0, image.height));
  reader.read(
      [](png_structp png) {
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
      },
      [&](const std::vector<png_byte>& row) {
        for (std::size_t at = 0; at < row.size(); at += 4) {
          image.values.push_back({row[at], row[at + 1], row[at + 2], row[at + 3]});
        }
      });
  return image;
}

HeightMap loadHeightMap(const Path& file, const Warn& warn, const LoadProgress& loadProgress) {
  PngReader reader(file);
  HeightMap map;
  map.width = reader.width();
  map.height = reader.height();
  if (map.width < 2 || map.height < 2) {
    throw Error(file, fmt::format("is {}x{}; the smallest map is 2x2", map.width, map.height));
  }
  map.values.reserve(map.indexOf(0, map.height));
  bool coloured = false;
  reader.read(png_set_strip_alpha, [&](const std::vector<png_byte>& row) {
    const bool wide = reader.depth() == 16;
    const bool hasColour = reader.channels() == 3;
    const double maximum = wide ? 65535 : 255;
    for (const png_byte* next = row.data(); next != row.data() + row.size();) {
      const auto sample = [&] {
        const int first = *next++;
        return wide ? first * 256 + *next++ : first;
      };
      const int red = sample();
      const int green = hasColour ? sample() : red;
      const int blue = hasColour ? sample() : red;
      const bool grey = red == green && green == blue;
      coloured |= !grey;
      map.values.push_back(static_cast<float>((grey ? red : 0.2126 * red + 0.7152 * green + 0.0722 * blue) / maximum));
    }
    loadProgress.reach(static_cast<float>(map.values.size()) / static_cast<float>(map.indexOf(0, map.height)));
  });
  if (coloured) warn(located(file, 0, "has colour; its brightness is used as the height"));
  return map;
}

std::string encodePng(const Image& image) {
  const bool opaque = std::ranges::all_of(image.values, [](Pixel pixel) { return pixel.alpha == 255; });
  std::vector<png_byte> samples;
  samples.reserve(image.values.size() * 4);
  for (const Pixel pixel : image.values) {
    for (const png_byte sample : {pixel.red, pixel.green, pixel.blue}) samples.push_back(sample);
    if (!opaque) samples.push_back(pixel.alpha);
  }
  return encode(image.width, image.height, 8, opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGB_ALPHA, samples);
}

std::string encodePng(const HeightMap& map) {
  std::vector<png_byte> samples;
  samples.reserve(map.values.size() * 2);
  for (const float value : map.values) {
    const long sample = std::lround(std::clamp(value, 0.0F, 1.0F) * 65535);
    samples.push_back(static_cast<png_byte>(sample / 256));
    samples.push_back(static_cast<png_byte>(sample % 256));
  }
  return encode(map.width, map.height, 16, PNG_COLOR_TYPE_GRAY, samples);
}

}  // namespace zygote
