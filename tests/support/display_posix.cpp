#include "support/display.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/text.hpp"

// Last, because it makes macros of ordinary words.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace zygote::test {

VirtualDisplay::VirtualDisplay(int width, int height)
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", fmt::format("{}x{}x24", width, height), "-nolisten", "tcp",
               "-noreset"}) {
  eventually([this] { return server_.out().ends_with('\n') || !server_.running(); });
  if (!server_.running()) throw Error("Xvfb did not start: " + server_.err());
  name_ = fmt::format(":{}", trim(server_.out()));
}

std::string VirtualDisplay::xdotool(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), "xdotool");
  Environment variables = environment();
  variables["LC_ALL"] = "C.UTF-8";  // The text to type is UTF-8, whatever the machine's locale.
  const Finished finished = runProgram(arguments, "", variables);
  if (finished.status != 0) throw Error(fmt::format("{} failed: {}", join(arguments, " "), finished.err));
  return finished.out;
}

std::string VirtualDisplay::focusWindow(const std::string& titlePattern) const {
  // SDL may make a window, discard it and make another, so a window that was found can be gone at once.
  std::string window;
  const bool focused = eventually([&] {
    const Finished found =
        runProgram({"xdotool", "search", "--onlyvisible", "--limit", "1", "--name", titlePattern}, "", environment());
    window = trim(found.out);
    return !window.empty() && runProgram({"xdotool", "windowfocus", window}, "", environment()).status == 0;
  });
  if (!focused) throw Error("no window appeared with the title " + titlePattern);
  return window;
}

Image VirtualDisplay::photograph() const {
  const std::unique_ptr<Display, int (*)(Display*)> server(XOpenDisplay(name_.c_str()), XCloseDisplay);
  if (!server) throw Error("cannot connect to the display " + name_);
  Image image(DisplayWidth(server.get(), 0), DisplayHeight(server.get(), 0));
  XImage* screen = XGetImage(server.get(), DefaultRootWindow(server.get()), 0, 0, static_cast<unsigned>(image.width),
                             static_cast<unsigned>(image.height), AllPlanes, ZPixmap);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const auto channel = [&](int shift) { return static_cast<std::uint8_t>(XGetPixel(screen, x, y) >> shift); };
      image.at(x, y) = {channel(16), channel(8), channel(0)};
    }
  }
  XDestroyImage(screen);
  return image;
}

WaylandDisplay::WaylandDisplay(const VirtualDisplay& host, int widthInPoints, int heightInPoints)
    : server_({"weston", "--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman", "--no-config",
               "--socket=wayland", "--scale=2", fmt::format("--width={}", widthInPoints),
               fmt::format("--height={}", heightInPoints)},
              {{"DISPLAY", host.name()}, {"XDG_RUNTIME_DIR", sockets_.path()}}) {
  eventually([this] { return std::filesystem::exists(sockets_ / "wayland") || !server_.running(); });
  if (!server_.running()) throw Error("weston did not start: " + server_.err());
}

/// On Wayland, SDL 2.26 leaks in any program with a window. To suppress SDL would hide the game's leaks on X11 too.
Environment WaylandDisplay::environment() const {
  return {{"XDG_RUNTIME_DIR", sockets_.path()},
          {"WAYLAND_DISPLAY", "wayland"},
          {"WAYLAND_DEBUG", "client"},
          {"LSAN_OPTIONS", "detect_leaks=0"}};
}

/// The client's log of the protocol is the only sign.
bool WaylandDisplay::awaitKeyboard(const Process& client) {
  return eventually([&] { return testing::Value(client.err(), testing::ContainsRegex("wl_keyboard.[0-9]+.enter")); });
}

}  // namespace zygote::test
