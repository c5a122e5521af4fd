#include "session/live_edit.hpp"

namespace zygote {

bool LiveEdit::poll() {
  if (session_.isAttractMode() || session_.game().summary().outcome != Outcome::Playing || !watch_.changed())
    return false;
  try {
    session_.reloadLevel();
  } catch (const Error& error) {
    warn_(std::string("Not reloaded: ") + error.what());
    // The mistake may be in a sketch or a map that the old level never named.
    const LevelSource& source = session_.game().source();
    watch_ = watchFilesOf(source);
    std::error_code unlisted;
    for (const auto& entry : std::filesystem::directory_iterator(source.file.parent_path() / ".", unlisted)) {
      if (entry.path().extension() == ".lua" || entry.path().extension() == ".png") watch_.add(entry.path());
    }
  }
  return true;
}

void LiveEdit::started(const std::string& /*command*/) {
  watch_ = watchFilesOf(session_.game().source());
}

}  // namespace zygote
