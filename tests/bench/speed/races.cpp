// What a split screen costs, against one view of the same track in the same window.
#include <fmt/format.h>
#include <sys/resource.h>

#include "bench/speed/rows.hpp"

namespace zygote::bench {
namespace {

double processorSecondsOfChildren() {
  rusage usage{};
  ::getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// The commands that start a track with the autopilot in every seat.
std::string raceOf(const std::string& track, int players) {
  test::Json start{{"level", track}};
  std::string pilots;
  for (int seat = 0; seat < players && players > 1; ++seat) {
    start["players"].push_back({{"colour", seat}});
    pilots += fmt::format("\nplayer {}\nautopilot on", seat + 1);
  }
  return "resume " + start.dump() + pilots;
}

struct FrameCost {
  double milliseconds;
  double processorMilliseconds;  ///< Of all threads, with the program's start shared out among the frames.
};

FrameCost frameCostOf(const test::VirtualDisplay& display, const std::string& start, const std::string& quality) {
  const double before = processorSecondsOfChildren();
  const test::Json figures = timedemo(display, start, {"--quality", quality});
  return {figures["median_ms"].get<double>(),
          1000 * (processorSecondsOfChildren() - before) / figures["frames"].get<double>()};
}

}  // namespace

void measureRaces() {
  const test::VirtualDisplay display;
  const std::string track = "braid";
  for (const std::string quality : {"low", "medium"}) {
    const FrameCost one = frameCostOf(display, raceOf(track, 1), quality);
    for (const auto& [views, most] : {std::pair(2, 1.3), {4, 1.7}}) {
      const FrameCost split = frameCostOf(display, raceOf(track, views), quality);
      const std::string work = fmt::format("{}, `{}`, {} views", track, quality, views);
      printRow(work + ": a frame", {split.milliseconds, "ms"}, "one view", one.milliseconds, atMost(most));
      printRow(work + ": processor time", {split.processorMilliseconds, "ms"}, "one view", one.processorMilliseconds,
               atMost(most));
    }
  }
}

}  // namespace zygote::bench
