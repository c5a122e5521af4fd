// The rows of the speed table. doc/speed.md has each one's method.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "e2e/zygote.hpp"
#include "support/display.hpp"

namespace zygote::bench {

/// The bound on a row's ratio of `ours` to `peer`.
struct Target {
  enum Side { AtLeast, AtMost } side;
  double ratio;
};

inline Target atLeast(double ratio) {
  return {Target::AtLeast, ratio};
}
inline Target atMost(double ratio) {
  return {Target::AtMost, ratio};
}

struct Figure {
  double value;
  std::string unit;
};

/// `peerName` says what `peer` is a figure of, in the same unit.
void printRow(const std::string& work, const Figure& ours, const std::string& peerName, double peer,
              std::optional<Target> target = std::nullopt);

template <typename Work>
double secondsFor(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// The most that a running program has held, in megabytes.
double peakMemory(const test::Process& process);

/// `--timedemo`'s figures at 1280x720, for the autopilot's play after the commands `start`.
test::Json timedemo(const test::VirtualDisplay& display, const std::string& start, const test::Words& flags,
                    int ticks = 360);

void measureAddons();
void measureFootprint();
void measureFrames();
void measureLimits();
void measureMaps();
void measureQueries();
void measureRaces();
void measureRules();

}  // namespace zygote::bench
