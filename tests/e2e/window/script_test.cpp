// The real window, worked by script: what its pictures and its sound must show.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <utility>

#include "core/file.hpp"
#include "core/image.hpp"
#include "core/text.hpp"
#include "e2e/zygote.hpp"
#include "support/display.hpp"

namespace zygote::test {
namespace {

using testing::HasSubstr;

class Scripted : public testing::Test {
 protected:
  Words command(const Words& flags) const {
    Words words = zygote({"--windowed", "-w", "320", "-h", "180"});
    words.insert(words.end(), flags.begin(), flags.end());
    return words;
  }

  Finished run(const std::string& script) const {
    return runProgram(command({"--exec", folder.write("script", script)}), "", display.environment());
  }

  std::string shoot(const std::string& name) const { return fmt::format("screenshot {}\n", (folder / name).string()); }
  Image picture(const std::string& name) const { return loadImage(folder / name); }

  /// Sends commands to a game that reads standard input, and returns its picture after them.
  Image look(Process& game, const std::string& commands = "") const {
    const std::size_t answered = game.out().size();
    game.send(commands + shoot("now") + "get fog\n");
    if (!eventually([&] { return game.out().size() > answered || !game.running(); }) || !game.running()) {
      throw Error("no picture: " + game.err());
    }
    return picture("now");
  }

  VirtualDisplay display{640, 480};
  TempFolder folder;
};

TEST_F(Scripted, AScriptGivesTheSameResultWithAWindowAsWithout) {
  const std::string script =
      "autopilot on\nwait 300\nautopilot off\nhold fire\nwait 30\nstatus\n"
      "game obstacles\nwait 200\nstatus\ngame mayari\nhold forward\nwait 100\nstatus\n";
  std::vector<Json> drawn = answersOf(run(script));
  for (Json& status : drawn) {
    EXPECT_GT(status["render"]["triangles"], 1000);
    EXPECT_EQ(status["render"]["gl_errors"], 0);
    status.erase("render");
  }
  EXPECT_EQ(drawn, answersOf(runHeadless(script)));
}

TEST_F(Scripted, CullingDrawsLessAndNeverChangesThePlayersPicture) {
  constexpr int kPlaces = 5;
  std::string script = "autopilot on\n";
  for (int place = 0; place < kPlaces; ++place) {
    script += "wait 700\nfrustumcull on\nstatus\n" + shoot(fmt::format("culled{}", place));
    script += "frustumcull off\nstatus\n" + shoot(fmt::format("whole{}", place));
  }
  const std::vector<Json> answers = answersOf(run(script));
  for (std::size_t place = 0; place < kPlaces; ++place) {
    EXPECT_LT(answers.at(2 * place)["render"]["portions_drawn"], answers.at(2 * place + 1)["render"]["portions_drawn"]);
    EXPECT_TRUE(picture(fmt::format("culled{}", place)) == picture(fmt::format("whole{}", place))) << place;
  }
}

TEST_F(Scripted, EachSwitchChangesThePictureAndChangesItBack) {
  const std::vector<std::pair<std::string, Words>> games{
      {"voyage",
       {"fog", "showtexture", "shownormal", "showfacenormal", "animatenormal", "godview", "debug", "hud", "wireframe",
        "showcollision", "transparency", "postfx", "antialias", "bloom", "shafts", "motionblur", "toon", "contours"}},
      {"obstacles", {"skybox", "showcollision", "antialias", "bloom", "motionblur", "toon", "contours"}},
      {"mayari", {"skybox", "showcollision", "antialias", "motionblur", "toon", "contours"}}};
  std::string script = "autopilot on\n";
  for (const auto& [game, switches] : games) {
    script += fmt::format("game {}\nquality medium\nwait 370\n{}", game, shoot(game));
    for (const std::string& name : switches) script += fmt::format("{0}\n{1}{0}\n", name, shoot(game + name));
    script += shoot(game + "again") + "status\n";
  }
  EXPECT_EQ(answersOf(run(script)).back()["render"]["gl_errors"], 0);
  for (const auto& [game, switches] : games) {
    for (const std::string& name : switches) EXPECT_FALSE(picture(game + name) == picture(game)) << game << " " << name;
    EXPECT_TRUE(picture(game + "again") == picture(game)) << game;
  }
}

TEST_F(Scripted, TheMouseWorksEachCamera) {
  Process game(command({"--exec", "-"}), display.environment());
  const std::string window = display.focusWindow("^Zygote");
  const auto drag = [&](const char* button) {
    display.xdotool({"mousemove", "--window", window, "160", "90", "mousedown", button, "mousemove_relative", "20",
                     "15", "mousemove_relative", "20", "15", "mouseup", button, "sleep", "0.1"});
  };
  const Image outside = look(game, "godview on\n");
  for (const char* button : {"1", "2", "3"}) {
    drag(button);
    EXPECT_TRUE(eventually([&] { return !(look(game) == outside); })) << button;
    EXPECT_TRUE(eventually([&] { return look(game, "godview reset\n") == outside; })) << button;
  }

  // These cameras ease, so a drag shows only after some ticks.
  for (const Words& camera : {Words{"obstacles", "1"}, Words{"mayari", "3"}}) {
    const std::string start = fmt::format("godview off\ngame voyage\ngame {}\n", camera[0]);
    const Image untouched = look(game, start + "wait 10\n");
    ASSERT_TRUE(look(game, start + "wait 10\n") == untouched);
    EXPECT_TRUE(eventually([&] {
      look(game, start);
      drag(camera[1].c_str());
      return !(look(game, "wait 10\n") == untouched);
    })) << camera[0];
  }
}

TEST_F(Scripted, ARunningGameShowsASavedKeyFileAndKeepsItIfTheNextIsBroken) {
  // The program takes the data that lies beside it.
  Words words = command({"--exec", "-"});
  std::filesystem::copy(std::exchange(words.front(), folder / "zygote"), folder / "zygote");
  copyDataTo(folder.path());
  Process game(words, display.environment());
  const Image swimming = look(game, "hold swim\nwait 60\n");

  folder.write("model/sperm.key", "key 0\n  tail1 0 40\n");
  EXPECT_TRUE(eventually([&] { return !(look(game) == swimming); }));
  folder.write("model/sperm.key", "key 0\n  tail1 sideways\n");
  EXPECT_TRUE(eventually([&] { return game.err().find("sperm.key:2:") != std::string::npos; }));
  EXPECT_TRUE(game.running());
}

TEST_F(Scripted, ATimedemoDrawsEveryTickAndAReplayIsWatchedToItsEnd) {
  const Path recording = folder / "play";
  ASSERT_EQ(runHeadless("hold swim\nwait 20\n", {"--record", recording}).status, 0);
  const Json figures =
      answersOf(runProgram(command({"--timedemo", recording, "--quality", "low"}), "", display.environment())).at(0);
  EXPECT_EQ(figures["frames"], 20);
  EXPECT_EQ(figures["width"], 320);
  EXPECT_EQ(figures["height"], 180);
  EXPECT_EQ(figures["render_scale"], 1);
  EXPECT_GT(figures["fps"], 0);
  EXPECT_GE(figures["p99_ms"], figures["median_ms"]);

  folder.write("play", readText(recording) + "checkhash 0\n");
  const Finished watched = runProgram(command({"--replay", recording}), "", display.environment());
  EXPECT_THAT(watched.err, HasSubstr("differs at tick 20"));
}

TEST_F(Scripted, FullscreenFillsTheScreenAndGivesTheWindowBack) {
  const auto fills = [](const Image& image, int width) {
    return image.width == width && image.at(width - 1, 0) != Pixel{0, 0, 0} &&
           image.at(0, image.height - 1) != Pixel{0, 0, 0};
  };
  Process game(zygote({"--fullscreen", "-w", "320", "-h", "180", "--game", "obstacles", "--exec", "-"}),
               display.environment());
  EXPECT_TRUE(fills(look(game), 640)) << "the screen's only mode is the nearest";
  EXPECT_TRUE(eventually([&] { return fills(look(game, "fullscreen off\n"), 320); }, 20));
  display.focusWindow("^Zygote");
  display.xdotool({"key", "alt+Return"});
  EXPECT_TRUE(eventually([&] { return fills(look(game), 640); }, 20));
}

TEST_F(Scripted, AnOldOpenGlIsNamed) {
  Environment old = display.environment();
  old["MESA_GL_VERSION_OVERRIDE"] = "2.1";
  const Finished finished = runProgram(command({}), "", old);
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(splitLines(finished.err), testing::ElementsAre(HasSubstr("OpenGL 3.3")));
}

TEST_F(Scripted, TheMixIsSilentWithBothSwitchesOffAndCarriesEachWithItsOwnOn) {
  const Path mix = folder / "mix";
  Process game(command({"--exec", "-"}),
               {{"DISPLAY", display.name()}, {"SDL_AUDIODRIVER", "disk"}, {"SDL_DISKAUDIOFILE", mix}});
  /// Sends the commands over and over, until the last tenth of a second of the mix is silent, or is not.
  const auto hear = [&](const char* commands, bool silence) {
    return eventually([&] {
      const std::size_t answered = game.out().size();
      game.send(std::string(commands) + "get sound\n");
      eventually([&] { return game.out().size() > answered; });
      constexpr std::size_t kTenth = 44100 * 4 / 10;
      const std::string heard = readBytes(mix, 256 * kMebibyte);
      return heard.size() > kTenth &&
             silence == (heard.find_first_not_of('\0', heard.size() - kTenth) == std::string::npos);
    });
  };
  EXPECT_TRUE(hear("sound off\nmusic on\n", false));
  EXPECT_TRUE(hear("music off\nhold fire\nhold swim\nwait 5\n", true));
  EXPECT_TRUE(hear("sound on\nwait 5\n", false));
  EXPECT_TRUE(hear("sound off\nwait 5\n", true));
}

}  // namespace
}  // namespace zygote::test
