#pragma once

#include <string>
#include <vector>

#include "core/image.hpp"
#include "support/process.hpp"

namespace zygote::test {

/// A private X server (Xvfb), with a keyboard and mouse that the test works through xdotool.
class VirtualDisplay {
 public:
  explicit VirtualDisplay(int width = 1280, int height = 720);

  /// Such as ":5".
  const std::string& name() const { return name_; }
  Environment environment() const { return {{"DISPLAY", name_}}; }

  /// Returns what xdotool printed, and throws if it failed.
  std::string xdotool(std::vector<std::string> arguments) const;
  /// Waits for a window whose title matches, gives it the keyboard, and returns its id.
  std::string focusWindow(const std::string& titlePattern) const;
  /// What the screen shows now.
  Image photograph() const;

 private:
  Process server_;
  std::string name_;
};

/// A private Wayland compositor (weston), which gives its one client all of a HiDPI screen: two pixels to a point. It
/// is itself a window of `host`, and takes its keys and its mouse from there.
class WaylandDisplay {
 public:
  WaylandDisplay(const VirtualDisplay& host, int widthInPoints, int heightInPoints);

  Environment environment() const;
  /// Waits until a program that was started with that environment has the keyboard, and says whether it got it.
  static bool awaitKeyboard(const Process& client);

 private:
  TempFolder sockets_;
  Process server_;
};

}  // namespace zygote::test
