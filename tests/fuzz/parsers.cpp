// libFuzzer's entry to each of the project's own parsers. ZYGOTE_FUZZ_TARGET names the one to feed.
#include <cstdlib>
#include <fstream>

#include "core/file.hpp"
#include "core/image.hpp"
#include "play/ghost.hpp"
#include "play/progress.hpp"
#include "play/runtime.hpp"
#include "play/save_file.hpp"
#include "play/settings_file.hpp"
#include "scene/clip.hpp"
#include "scene/lua_model.hpp"
#include "support/files.hpp"

namespace zygote {
namespace {

void ignore(const std::string& /*text*/) {}

class Parsers {
 public:
  void feed(const std::string& target, std::string_view bytes) {
    const Path file = folder_ / (target == "course" ? "input.course" : "input.lua");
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
    if (target == "keys") loadClip(file, sperm_, ignore);
    if (target == "model") loadLuaModel(file, ignore);
    if (target == "map") loadHeightMap(file, ignore);
    if (target == "settings") SettingsFile(runtime_.console, file, ignore).markUnchanged();
    if (target == "progress") progressText(parseProgress(readText(file)));
    if (target == "ghost") Ghost::parse(readText(file)).at(0.15);
    if (target == "level") runtime_.play.startLevel("voyage", file);
    if (target == "course") runtime_.play.startLevel("obstacles", file);
    if (target == "valley") runtime_.play.startLevel("mayari", file);
  }

  test::TempFolder folder_;
  Model sperm_ = loadLuaModel(test::sourceRoot() / "model/sperm.lua", ignore);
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
