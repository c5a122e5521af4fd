// The real program in a real window, beside Neverball.
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

#include "bench/speed/rows.hpp"
#include "bench/trial.hpp"
#include "core/file.hpp"
#include "core/text.hpp"

// Last, because it makes macros of ordinary words.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace zygote::bench {
namespace {

using namespace std::chrono_literals;
using test::Process;
using test::Words;

constexpr int kOutsetTicks = 5400;
constexpr const char* kNeverball = "/usr/games/neverball";

Words inAWindow() {
  return test::zygote({"--windowed", "-w", "1280", "-h", "720", "-v", "0"});
}

std::string procFile(const Process& process, const char* name) {
  return readBytes(fmt::format("/proc/{}/{}", process.id(), name), kMebibyte);
}

double processorSeconds(const Process& process) {
  const std::string stat = procFile(process, "stat");
  const auto fields = splitWords(stat);
  return (*parseNumber(fields.at(13)) + *parseNumber(fields.at(14))) / static_cast<double>(::sysconf(_SC_CLK_TCK));
}

/// The median of five starts, each to the first pixel that is not black.
double secondsToFirstFrame(const Words& command, test::Environment environment) {
  std::vector<double> times;
  for (int trial = 0; trial < 5; ++trial) {
    const test::VirtualDisplay display;
    environment["DISPLAY"] = display.name();
    const std::unique_ptr<Display, int (*)(Display*)> server(XOpenDisplay(display.name().c_str()), XCloseDisplay);
    const auto lit = [&] {
      XImage* row = XGetImage(server.get(), DefaultRootWindow(server.get()), 0, 360, 1280, 1, AllPlanes, ZPixmap);
      bool any = false;
      for (int x = 0; x < row->width; ++x) any = any || XGetPixel(row, x, 0) != 0;
      XDestroyImage(row);
      return any;
    };
    std::optional<Process> process;
    times.push_back(secondsFor([&] {
      process.emplace(command, environment);
      if (!test::eventually(lit, 20)) throw Error(command.front() + " drew nothing");
    }));
  }
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

struct Peer {
  double framesPerSecond = 0;
  double megabytes = 0;
};

/// Anisotropic filtering is off: on a software renderer it would cost Neverball two thirds of its speed.
void configureNeverball(const test::TempFolder& home) {
  home.write(".neverball/neverballrc",
             "fullscreen 0\nwidth 1280\nheight 720\nvsync 0\nnice 0\nstats 1\njoystick 0\naniso 0\n");
}

Peer playNeverball(const test::VirtualDisplay& display) {
  const test::TempFolder home;
  configureNeverball(home);
  Peer peer;
  const Process game({"stdbuf", "-oL", kNeverball, "--replay", "/usr/share/games/neverball/gui/demo1.nbr"},
                     {{"DISPLAY", display.name()}, {"HOME", home.path()}});
  std::this_thread::sleep_for(13s);  // The replay's length.
  peer.megabytes = peakMemory(game);
  // It prints its frames and the milliseconds of each, once a second. The first two lines cover loading.
  std::vector<double> rates;
  const std::string report = game.out();
  for (const std::string_view line : splitLines(report)) {
    const auto words = splitWords(line);
    if (words.size() == 2 && parseNumber(words[1]) > 0) rates.push_back(1000 / *parseNumber(words[1]));
  }
  if (rates.size() < 3) throw Error("Neverball gave no frame rates: " + game.err());
  std::sort(rates.begin() + 2, rates.end());
  peer.framesPerSecond = rates[(rates.size() + 2) / 2];
  return peer;
}

/// Where a timedemo begins.
struct Scene {
  std::string name;
  std::string commands;
};

std::vector<Scene> campaignScenes() {
  std::vector<Scene> scenes;
  for (const std::string& level : voyage::campaignNames()) {
    scenes.push_back({level, fmt::format(R"(resume {{"level":"{}","checkpoint":1}})", level)});
  }
  return scenes;
}

std::vector<Scene> scenesOf(const std::string& game, const Words& levels) {
  std::vector<Scene> scenes;
  for (const std::string& level : levels) {
    scenes.push_back({level, fmt::format("game {}\nlevel {}\n", game, level)});
  }
  return scenes;
}

/// Prints a row for the slowest scene, which it returns. Neverball is timed before and after, as a machine's speed
/// drifts.
Scene measureSlowest(const test::VirtualDisplay& display, const std::string& work, const std::vector<Scene>& scenes,
                     const Words& flags, double target) {
  const double peerBefore = playNeverball(display).framesPerSecond;
  std::vector<double> rates;
  for (const Scene& scene : scenes) {
    rates.push_back(timedemo(display, scene.commands, flags)["fps"]);
    fmt::print(stderr, "{}, {}: {} fps\n", work, scene.name, rates.back());
  }
  const auto slowest = std::ranges::min_element(rates);
  const Scene& scene = scenes[static_cast<std::size_t>(slowest - rates.begin())];
  printRow(fmt::format("{} (`{}`)", work, scene.name), {*slowest, "fps"}, "Neverball",
           (peerBefore + playNeverball(display).framesPerSecond) / 2, atLeast(target));
  return scene;
}

void measureFrameRates(const test::VirtualDisplay& display) {
  const Words low{"--quality", "low"};
  const Scene slowest = measureSlowest(display, "the voyage, `low`", campaignScenes(), low, 1.5);
  measureSlowest(display, "the voyage, `medium`", {slowest}, {"--quality", "medium"}, 1.1);
  measureSlowest(display, "the voyage, `low` at half scale", {slowest}, {"--quality", "low", "--renderscale", "0.5"},
                 2.5);
  measureSlowest(display, "Obstacles, `low`",
                 scenesOf("obstacles", {"first-steps", "lights-out", "marble-run", "the-b-side"}), low, 1.5);
  measureSlowest(display, "Mayari, `low`", scenesOf("mayari", {"valley", "bay", "canyon", "summit"}), low, 1.5);

  const test::Json whole = timedemo(display, "level outset", low, kOutsetTicks);
  printRow("the slowest 1% of frames, over all of `outset`", {whole["p99_ms"], "ms"}, "the median", whole["median_ms"],
           atMost(2));
}

void printIdleRow(const std::string& work, const Process& process) {
  const double before = processorSeconds(process);
  const double seconds = secondsFor([] { std::this_thread::sleep_for(4s); });
  printRow(work, {100 * (processorSeconds(process) - before) / seconds, "% of a core"}, "a busy core", 100,
           atMost(0.1));
}

void measureStart() {
  const test::TempFolder home;
  configureNeverball(home);
  printRow("start to first frame", {secondsToFirstFrame(inAWindow(), {}), "s"}, "Neverball",
           secondsToFirstFrame({kNeverball}, {{"HOME", home.path()}}), atMost(0.75));
}

void measureRestingCosts(const test::VirtualDisplay& display) {
  const Peer peer = playNeverball(display);
  Words command = inAWindow();
  command.insert(command.end(), {"--level", "snare"});
  const Process game(command, display.environment());
  const std::string id = display.focusWindow("^Zygote");
  display.xdotool({"keydown", "e", "sleep", "5", "keyup", "e", "key", "p", "sleep", "1"});
  printRow("memory in a campaign level", {peakMemory(game), "MB"}, "Neverball", peer.megabytes, atMost(1.4));
  printIdleRow("paused", game);
  display.xdotool({"key", "p", "grave", "sleep", "1"});
  printIdleRow("under the console", game);
  display.xdotool({"key", "grave", "sleep", "1", "windowunmap", id, "sleep", "1"});
  printIdleRow("minimised", game);

  const Process editor({test::programPath("keyedit")}, display.environment());
  display.focusWindow("keyedit");
  std::this_thread::sleep_for(3s);
  printIdleRow("keyedit, left alone", editor);
}

}  // namespace

double peakMemory(const Process& process) {
  const std::string status = procFile(process, "status");
  return *parseNumber(splitWords(std::string_view(status).substr(status.find("VmHWM:"))).at(1)) / 1024;
}

test::Json timedemo(const test::VirtualDisplay& display, const std::string& start, const Words& flags, int ticks) {
  const test::TempFolder folder;
  const Path demo = folder.write("demo", fmt::format("{}\nautopilot on\nwait {}\n", start, ticks));
  Words command = test::zygote({"--windowed", "-w", "1280", "-h", "720", "--timedemo", demo});
  command.insert(command.end(), flags.begin(), flags.end());
  return test::answersOf(test::runProgram(command, "", display.environment())).at(0);
}

void measureAddons() {
  const test::TempFolder none;
  const test::TempFolder many;
  makeFolder(many / "zygote/addons");
  for (int pack = 0; pack < 200; ++pack) {
    std::filesystem::copy(test::sourceRoot() / "model/addons/coral", many / "zygote/addons" / std::to_string(pack));
  }
  const auto startWith = [](const test::TempFolder& data) {
    return secondsToFirstFrame(inAWindow(), {{"XDG_DATA_HOME", data.path()}});
  };
  printRow("start with 200 packs installed", {startWith(many), "s"}, "with none", startWith(none), atMost(1.2));
}

void measureFrames() {
  const test::VirtualDisplay display;
  measureFrameRates(display);
}

void measureFootprint() {
  measureStart();
  measureRestingCosts(test::VirtualDisplay());
}

}  // namespace zygote::bench
