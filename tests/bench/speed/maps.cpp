// One cave, at three sizes of map.
#include <fmt/format.h>
#include <png.h>

#include "bench/speed/rows.hpp"
#include "core/file.hpp"
#include "core/image.hpp"

namespace zygote::bench {
namespace {

struct Maps {
  Path floor;
  Path ceiling;
};

/// Rolling sheets that meet in pillars, and in a wall before the rim.
Maps drawMaps(const test::TempFolder& folder, int side) {
  HeightMap floor(side, side);
  HeightMap ceiling(side, side);
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const Vec2 at = Vec2(column, row) / static_cast<float>(side - 1) * kTau;
      const float pillars = 0.3F * std::sin(3 * at.x + std::sin(2 * at.y)) * std::sin(3 * at.y);
      floor.at(column, row) = 0.33F + pillars + 0.02F * std::sin(17 * at.x) * std::cos(13 * at.y);
      ceiling.at(column, row) = 0.67F - pillars + 0.02F * std::cos(11 * at.x + 15 * at.y);
    }
  }
  return {folder.write(fmt::format("floor{}.png", side), encodePng(floor)),
          folder.write(fmt::format("ceiling{}.png", side), encodePng(ceiling))};
}

void decodeWithLibpng(const Path& file) {
  png_image image{.version = PNG_IMAGE_VERSION};
  png_image_begin_read_from_file(&image, file.c_str());
  std::vector<png_byte> samples(PNG_IMAGE_SIZE(image));
  if (!png_image_finish_read(&image, nullptr, samples.data(), 0, nullptr)) throw Error(file, image.message);
}

struct Load {
  double seconds = 0;
  double megabytes = 0;
};

/// From starting the program to its first answer, which with a display includes a frame.
Load load(const Maps& maps, const test::VirtualDisplay* display) {
  const test::Words command = test::zygote(
      {display ? "--windowed" : "--headless", "--floor", maps.floor, "--ceiling", maps.ceiling, "--exec", "-"});
  std::optional<test::Process> game;
  const double seconds = secondsFor([&] {
    game.emplace(command, display ? display->environment() : test::Environment{});
    game->send("status\n");
    test::eventually([&] { return !game->out().empty() || !game->running(); });
  });
  if (!game->running()) throw Error(game->err());
  return {seconds, peakMemory(*game)};
}

}  // namespace

void measureMaps() {
  const test::TempFolder folder;
  const test::VirtualDisplay display;
  const Maps small = drawMaps(folder, 257);
  const Maps tenth = drawMaps(folder, 1296);
  const Maps large = drawMaps(folder, 4097);

  const auto frameTime = [&](const Maps& maps) {
    const test::Json start{{"level", maps.floor.string()}, {"ceiling", maps.ceiling.string()}};
    return timedemo(display, "resume " + start.dump(), {"--quality", "low"})["median_ms"].get<double>();
  };
  printRow("4097x4097 maps: a frame", {frameTime(large), "ms"}, "257x257", frameTime(small), atMost(1.5));
  printRow("4097x4097 maps: memory", {load(large, &display).megabytes, "MB"}, "1 GB", 1024, atMost(1));

  const double decoding = secondsFor([&] {
    decodeWithLibpng(large.floor);
    decodeWithLibpng(large.ceiling);
  });
  const Load whole = load(large, nullptr);
  const Load part = load(tenth, nullptr);
  printRow("4097x4097 maps: loading", {whole.seconds, "s"}, "libpng", decoding, atMost(10));
  printRow("ten times the pixels: loading", {whole.seconds, "s"}, "1296x1296", part.seconds, atMost(12));
  printRow("ten times the pixels: memory", {whole.megabytes, "MB"}, "1296x1296", part.megabytes, atMost(12));
}

}  // namespace zygote::bench
