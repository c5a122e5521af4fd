// libFuzzer's entry to each of the project's own parsers. ZYGOTE_FUZZ_TARGET names the one to feed.
#include <cstdlib>
#include <fstream>
#include <set>

#include "console/completion.hpp"
#include "core/file.hpp"
#include "core/image.hpp"
#include "core/text.hpp"
#include "game/voyage/level/level_file.hpp"
#include "scene/key_clip.hpp"
#include "scene/lua_model.hpp"
#include "session/ghost.hpp"
#include "session/level_check.hpp"
#include "session/replay.hpp"
#include "session/runtime.hpp"
#include "session/save_file.hpp"
#include "session/save_game.hpp"
#include "session/settings_file.hpp"
#include "support/files.hpp"

namespace zygote {
namespace {

void ignore(const std::string& /*text*/) {}

class Parsers {
 public:
  void feed(const std::string& target, std::string_view bytes) {
    const Path file = folder_ / (target == "course" ? "input.course" : target == "pack" ? "input.zip" : "input.lua");
    std::ofstream(file, std::ios::binary) << bytes;
    try {
      parse(target, file);
    } catch (const Error&) {
      // Refusing is right. Crashing, hanging or any other exception is a finding.
    } catch (const SaveFile::TooNew&) {
    }
  }

 private:
  void parse(const std::string& target, const Path& file) {
    if (target == "keys") playKeys(file);
    if (target == "model") loadLuaModel(file, ignore);
    if (target == "map") loadHeightMap(file, ignore);
    if (target == "settings") SettingsFile(runtime_.console, file, ignore).markUnchanged();
    if (target == "progress") saveGameText(parseSaveGame(readText(file)));
    if (target == "ghost") Ghost::parse(readText(file)).at(0.15);
    if (target == "fields") voyage::readLevelFile(file, ignore);
    if (target == "level") playBriefly("voyage", file);
    if (target == "course") playBriefly("obstacles", file);
    if (target == "valley") playBriefly("mayari", file);
    if (target == "manifest") checkInExample(file, "addon.lua");
    if (target == "sketch") checkInExample(file, "reef_sketch.lua");
    if (target == "checked") checkInExample(file, "reef.lua");
    if (target == "pack") installPack(runtime_.session.catalogue(), AddonFolder(folder_ / "user"), file);
    if (target == "recording") Replay(runtime_.session, file, ignore);
    if (target == "console") runLines(readText(file));
  }

  void playKeys(const Path& file) const {
    for (const Model* model : {&sperm_, &pulser_}) {
      Pose pose = model->restPose();
      makeClip(loadKeys(file, *model, ignore), *model).blendInto(pose, 0.15);
      model->placed(pose);
    }
  }

  void playBriefly(const std::string& game, const Path& file) {
    runtime_.session.startLevel(game, file);
    runtime_.session.autopilot = true;
    for (int tick = 0; tick < 5; ++tick) runtime_.session.tick();
    Frame frame;
    runtime_.session.game().buildFrame(frame, {});
  }

  /// The file stands as one of the example pack's, which is checked whole and then played.
  void checkInExample(const Path& file, const Path& name) {
    using enum std::filesystem::copy_options;
    const Path pack = folder_ / "coral";
    std::filesystem::copy(test::sourceRoot() / "model/addons/coral", pack, recursive | overwrite_existing);
    std::filesystem::copy(file, pack / name, overwrite_existing);
    Diagram plan;
    checkLevel(runtime_.session.catalogue().front(), pack / "reef.lua", &plan);
    if (checkPack(runtime_.session.catalogue(), pack).empty()) playBriefly("voyage", pack / "reef.lua");
  }

  /// A tick follows each line, so that what it set is also used.
  void runLines(const std::string& text) {
    // These name other files, start a level, take as long as they are told to, or could lead to one that does.
    const std::set<std::string> skipped{"exec",    "game",   "level", "mayarimodel", "resume",
                                        "retry",   "seed",   "next",  "difficulty",  "wait",
                                        "waitend", "toggle", "reset", "alias",       "unalias"};
    // A start costs as much as a thousand inputs, so one level serves for as long as it lasts.
    if (runtime_.session.starts() == 0 || runtime_.session.game().summary().outcome != Outcome::Playing)
      runtime_.session.startLevel("voyage", cave_);
    for (const std::string_view line : splitLines(text)) {
      for (const Statement& statement : runtime_.console.parseAll(line)) {
        if (statement.command && skipped.contains(statement.command->name)) continue;
        runtime_.console.run(statement);
      }
      if (line.find('/') == std::string_view::npos) completionOf(runtime_.console, line);
      runtime_.session.tick();
    }
  }

  test::TempFolder folder_;
  Path cave_ = folder_.write("cave.png", encodePng(HeightMap(5, 5, 0.25F)));
  Model sperm_ = loadLuaModel(test::sourceRoot() / "model/sperm.lua", ignore);
  Model pulser_ = loadLuaModel(test::sourceRoot() / "tests/scene/models/pulser.lua", ignore);
  Runtime runtime_{makeCatalogue(test::sourceRoot(), ignore), ignore, ignore};
};

}  // namespace
}  // namespace zygote

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  // libFuzzer gives its callback no place to keep anything.
  static zygote::Parsers parsers;
  const char* target = std::getenv("ZYGOTE_FUZZ_TARGET");
  parsers.feed(target ? target : "keys", {data, size});
  return 0;
}
