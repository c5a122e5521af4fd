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

constexpr int kDemoTicks = 360;
constexpr const char* kNeverball = "/usr/games/neverball";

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
  double startSeconds = 0;
};

/// Anisotropic filtering is off: on a software renderer it would cost Neverball two thirds of its speed.
Peer measureNeverball(const test::VirtualDisplay& display) {
  const test::TempFolder home;
  home.write(".neverball/neverballrc",
             "fullscreen 0\nwidth 1280\nheight 720\nvsync 0\nnice 0\nstats 1\njoystick 0\naniso 0\n");
  Peer peer{.startSeconds = secondsToFirstFrame({kNeverball}, {{"HOME", home.path()}})};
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

void measureFrameRates(const test::VirtualDisplay& display, double peer) {
  double worstSpread = 0;
  const auto row = [&](const std::string& work, const std::string& start, const Words& flags, double target) {
    const test::Json figures = timedemo(display, start, flags);
    printRow(work, {figures["fps"].get<double>(), "fps"}, "Neverball", peer, {Target::AtLeast, target});
    worstSpread = std::max(worstSpread, figures["p99_ms"].get<double>() / figures["median_ms"].get<double>());
  };
  const auto startOf = [](const std::string& level) {
    return fmt::format(R"(resume {{"level":"{}","checkpoint":1}})", level);
  };
  for (const std::string& level : voyage::campaignNames())
    row(level + ", `low`", startOf(level), {"--quality", "low"}, 1.25);
  for (const std::string& level : voyage::campaignNames(std::string(voyage::kFirstVoyage))) {
    const std::string start = startOf(level);
    row(level + ", `low`", start, {"--quality", "low"}, 1.25);
    row(level + ", `low`, half scale", start, {"--quality", "low", "--renderscale", "0.5"}, 2);
    row(level + ", `medium`", start, {"--quality", "medium"}, 1);
  }
  row("Obstacles, `low`", "game obstacles", {"--quality", "low"}, 1);
  row("Mayari, `low`", "game mayari", {"--quality", "low"}, 1);
  printRow("slowest 1% of frames, in the worst of these", {worstSpread, "medians"}, "its median", 1,
           {Target::AtMost, 2});
}

void printIdleRow(const std::string& work, const Process& process) {
  const double before = processorSeconds(process);
  const double seconds = secondsFor([] { std::this_thread::sleep_for(4s); });
  printRow(work, {100 * (processorSeconds(process) - before) / seconds, "% of a core"}, "a busy core", 100,
           {Target::AtMost, 0.1});
}

void measureRestingCosts(const test::VirtualDisplay& display, const Peer& peer) {
  const Words window{"--windowed", "-w", "1280", "-h", "720", "-v", "0"};
  printRow("start to first frame", {secondsToFirstFrame(test::zygote(window), {}), "s"}, "Neverball", peer.startSeconds,
           {Target::AtMost, 1});

  Words command = test::zygote(window);
  command.insert(command.end(), {"--level", "uterus"});
  const Process game(command, display.environment());
  const std::string id = display.focusWindow("^Zygote");
  display.xdotool({"keydown", "e", "sleep", "5", "keyup", "e", "key", "p", "sleep", "1"});
  printRow("memory in a campaign level", {peakMemory(game), "MB"}, "Neverball", peer.megabytes, {Target::AtMost, 2});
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

test::Json timedemo(const test::VirtualDisplay& display, const std::string& start, const Words& flags) {
  const test::TempFolder folder;
  const Path demo = folder.write("demo", fmt::format("{}\nautopilot on\nwait {}\n", start, kDemoTicks));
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
    return secondsToFirstFrame(test::zygote({"--windowed", "-w", "1280", "-h", "720", "-v", "0"}),
                               {{"XDG_DATA_HOME", data.path()}});
  };
  printRow("start with 200 packs installed", {startWith(many), "s"}, "with none", startWith(none),
           {Target::AtMost, 1.2});
}

void measureFrames() {
  const test::VirtualDisplay display;
  const Peer peer = measureNeverball(display);
  measureFrameRates(display, peer.framesPerSecond);
  measureRestingCosts(display, peer);
}

}  // namespace zygote::bench
