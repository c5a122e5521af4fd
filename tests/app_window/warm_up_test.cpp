#include <SDL.h>
#include <gtest/gtest.h>

#include "app/game_window.hpp"
#include "support/display.hpp"

namespace zygote {
namespace {

class WarmUp : public testing::Test {
 protected:
  WarmUp() {
    SDL_setenv("DISPLAY", display_.name().c_str(), 1);
    SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
    runtime_.settings.fullscreen = false;
    runtime_.session.autopilot = true;
    window_.emplace(runtime_, bindings_, notices_, test::sourceRoot(), glm::ivec2(160, 90), warnings_.sink());
  }

  /// Looks every two seconds through the first minute.
  int shadersCompiledInPlay(const std::string& game, const std::string& level, const std::string& quality) {
    runtime_.session.start(game, {.level = level});
    runtime_.console.find("quality")->run(Arguments(quality));
    const int atTheStart = shadersCompiled();
    for (int look = 0; look < 30; ++look) {
      for (int tick = 0; tick < 2 * kTicksPerSecond; ++tick) runtime_.session.tick({});
      window_->show();
    }
    return shadersCompiled() - atTheStart;
  }

  void turnWarmUpOff() { window_->warmsUp = false; }

 private:
  int shadersCompiled() const {
    Json status;
    runtime_.hooks.describe(status);
    return status["render"]["shaders"];
  }

  test::VirtualDisplay display_{320, 240};
  test::TempFolder folder_;
  test::Warnings warnings_;
  Runtime runtime_{makeCatalogue({test::sourceRoot(), folder_.path()}, warnings_.sink()), warnings_.sink(),
                   warnings_.sink(), folder_.path()};
  Bindings bindings_{runtime_.console, runtime_.session};
  Notices notices_;
  std::optional<GameWindow> window_;
};

TEST_F(WarmUp, LeavesNoShaderToCompileInTheVoyage) {
  EXPECT_EQ(shadersCompiledInPlay("voyage", "sea", "low"), 0);
  EXPECT_EQ(shadersCompiledInPlay("voyage", "snare", "medium"), 0);
  EXPECT_EQ(shadersCompiledInPlay("voyage", "sea", "high"), 0);
}

TEST_F(WarmUp, LeavesNoShaderToCompileInTheOtherGames) {
  EXPECT_EQ(shadersCompiledInPlay("obstacles", "first-steps", "medium"), 0);
  EXPECT_EQ(shadersCompiledInPlay("mayari", "valley", "medium"), 0);
}

TEST_F(WarmUp, IsNeeded) {
  turnWarmUpOff();
  EXPECT_GT(shadersCompiledInPlay("voyage", "sea", "low"), 0);
}

}  // namespace
}  // namespace zygote
