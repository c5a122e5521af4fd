#include "render/window.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

#include <chrono>
#include <thread>

#include "support/display.hpp"

/// Xvfb has no vertical sync, so this program's swap is the wait of a screen of 20 Hz.
extern "C" void SDL_GL_SwapWindow(SDL_Window* /*window*/) {
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
}

namespace zygote {
namespace {

TEST(Window, TellsTheWaitForTheScreenApartFromTheWork) {
  const test::VirtualDisplay display(320, 240);
  SDL_setenv("DISPLAY", display.name().c_str(), 1);
  SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
  Window window({.title = "slow", .size = glm::ivec2(64, 48)});
  // A slow machine only makes this truer.
  EXPECT_GE(window.presentAndTimeWait(), 0.049F);
}

}  // namespace
}  // namespace zygote
