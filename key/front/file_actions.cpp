#include "front/file_actions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/os.hpp"
#include "export/gltf_writer.hpp"
#include "front/file_dialog.hpp"
#include "front/film.hpp"

namespace zygote {

FileActions::FileActions(EditorState& state, Dialogs& dialogs, const SearchPath& data)
    : state_(state),
      dialogs_(dialogs),
      library_(data),
      autosaveFolder_(data.user() / "autosave"),
      autosave_(autosaveFolder_, document().modelFile()) {
  findClips();
}

void FileActions::save(const Action& then) {
  const Path file = document().keyFile();
  if (file.empty()) return saveAs(then);
  library_.saveTargetOf(document()) == file ? saveTo(file, then) : saveCopy(file, then);
}

void FileActions::saveAs(const Action& then) {
  const auto isOriginal = [this](const Path& file) { return library_.isOriginal(file); };
  const auto accept = [this, then](const Path& file) {
    if (!library_.isOriginal(file)) return saveTo(file, then);
    dialogs_.ask(
        "This is one of the game's own clips",
        fmt::format("The game plays your copy of {} in place of the original, and Revert brings the original back.",
                    file.filename().string()),
        {{"Save My Copy", [this, file, then] { saveCopy(file, then); }},
         {"Overwrite Original", [this, file, then] { overwrite(file, then); }, SDLK_o},
         {"Cancel"}});
  };
  chooseFile(dialogs_,
             {"Save Keys", "Save", ".key", suggestedKeyFile(), true, document().keyFile(), accept, isOriginal});
}

void FileActions::saveOverOriginal() {
  if (!original_) return;
  dialogs_.ask("Save over the original?",
               fmt::format("This replaces {}, so Revert can no longer bring it back.", original_->string()),
               {{"Overwrite", [this, file = *original_] { saveTo(file, {}); }, SDLK_o}, {"Cancel"}});
}

void FileActions::revert() {
  const Action proceed = [this] {
    state_.closeWave(false);
    attempt("The clip was not reverted", [&](const Warn& warn) {
      library_.revert(state_.animator, warn);
      state_.say("The game plays the original again. Undo brings your keys back.");
    });
  };
  dialogs_.ask("Revert to the original?",
               fmt::format("The game's own {} comes back, here and in the game. Your copy is kept as a .bak file.",
                           document().keyFile().filename().string()),
               {{"Revert", proceed}, {"Cancel"}});
}

std::string_view FileActions::clipNote() const {
  if (!original_) return "";
  if (!isOriginal_) return "Your copy of the game's clip";
  return state_.animator.document().wroteKeyFile() ? "The game's own clip"
                                                   : "The game's own clip: Save makes your copy";
}

void FileActions::switchClip(const Path& file) {
  askFirst([this, file] { load(file); });
}

void FileActions::stepClip(int direction) {
  if (clips_.empty()) return;
  const auto open = std::ranges::find_if(clips_, [this](const Path& clip) { return isOpen(clip); });
  const std::ptrdiff_t next = open == clips_.end() ? 0 : open - clips_.begin() + direction + std::ssize(clips_);
  const Path& file = clips_[static_cast<std::size_t>(next) % clips_.size()];
  if (!isOpen(file)) switchClip(file);
}

void FileActions::loadKeys() {
  askFirst([this] {
    chooseFile(dialogs_,
               {"Load Keys", "Load", ".key", suggestedKeyFile(), false, {}, [this](const Path& file) { load(file); }});
  });
}

void FileActions::newClip() {
  askFirst([this] {
    document().loadKeys({}, {});
    findClips();
    state_.say("A new clip");
  });
}

void FileActions::openModel() {
  const auto open = [this](const Path& file) {
    const bool opened = attempt("The model was not opened", [&](const Warn& warn) {
      state_.open(Document(file, {}, warn));
      state_.say("Opened " + file.filename().string());
    });
    if (!opened) return;
    autosave_.discard();
    autosave_ = Autosave(autosaveFolder_, file);
    offerRecovery();
  };
  askFirst([this, open] {
    chooseFile(dialogs_, {"Open Model", "Open", ".lua", document().modelFile(), false, {}, open});
  });
}

void FileActions::exportGltf() {
  const auto write = [this](const Path& file) {
    attempt("Nothing was exported", [&](const Warn& /*warn*/) {
      writeAtomically(file, encodeGlb(*document().model(), {makeClip(document().keys(), *document().model())}));
      state_.say("Exported " + file.string());
    });
  };
  chooseFile(dialogs_, {"Export glTF", "Export", ".glb", suggestedExport(".glb"), true, {}, write});
}

void FileActions::exportGif() {
  const auto write = [this](const Path& file) {
    attempt("Nothing was exported", [&](const Warn& warn) {
      checkWritable(file);
      writeAtomically(file, filmClip(state_.animator, state_.viewpoint.orientation(), warn));
      state_.say("Exported " + file.string());
    });
  };
  const auto start = [this, write](const Path& file) {
    state_.slowJob = SlowJob{"Filming the GIF…", [write, file] { write(file); }};
  };
  chooseFile(dialogs_, {"Export GIF", "Export", ".gif", suggestedExport(".gif"), true, {}, start});
}

void FileActions::quit() {
  autosave();  // A system that is shutting down won't wait for the answer.
  askFirst([this] {
    autosave_.discard();
    hasQuit_ = true;
  });
}

void FileActions::offerRecovery() {
  const std::optional<Recovery> found = autosave_.findRecovery(*document().model());
  if (!found) return;
  const std::string name = found->keyFile.empty() ? "a new clip" : found->keyFile.string();
  dialogs_.ask("Recover unsaved work?", fmt::format("keyedit stopped before the changes to {} were saved.", name),
               {{"Recover", [this, found] { recover(*found); }},
                {"Discard", [found] { Autosave::forget(*found); }, SDLK_d},
                {"Not Now"}});
}

bool FileActions::reloadChangedModel() {
  std::vector<std::string> warnings;
  try {
    if (!state_.animator.reloadModelIfChanged([&](const std::string& text) { warnings.push_back(text); })) return false;
    state_.picker = JointPicker(state_.animator.model());
    state_.shownWave.reset();
    state_.say("Reloaded " + document().modelFile().filename().string());
    report(warnings);
  } catch (const Error& error) {
    fmt::print(stderr, "keyedit: {}\n", error.what());
    state_.say(fmt::format("Kept the old model. {}", error.what()), true);
  }
  return true;
}

void FileActions::autosave() {
  findClips();
  try {
    autosave_.update(document());
    autosaveFailed_ = false;
  } catch (const Error& error) {
    if (!autosaveFailed_) state_.say(fmt::format("There is no autosave. {}", error.what()), true);
    autosaveFailed_ = true;
  }
}

void FileActions::report(const std::vector<std::string>& warnings) {
  if (warnings.empty()) return;
  state_.say(warnings.front() + (warnings.size() > 1 ? fmt::format(" (and {} more)", warnings.size() - 1) : ""), true);
}

Path FileActions::suggestedKeyFile() {
  return document().keyFile().empty() ? Path(document().modelFile()).replace_extension(".key") : document().keyFile();
}

Path FileActions::suggestedExport(const char* extension) {
  const Path file = suggestedKeyFile().replace_extension(extension);
  return original_ ? os::homeFolder() / file.filename() : file;
}

void FileActions::askFirst(const Action& proceed) {
  if (!document().isModified()) {
    state_.closeWave(false);
    return proceed();
  }
  const Action discard = [this, proceed] {
    state_.closeWave(false);
    proceed();
  };
  const std::string name = document().keyFile().empty() ? "This new clip" : document().keyFile().filename().string();
  dialogs_.ask("Save your changes?", name + " has changes that are not saved.",
               {{"Save", [this, proceed] { save(proceed); }}, {"Don't Save", discard, SDLK_d}, {"Cancel"}});
}

bool FileActions::attempt(const std::string& failureTitle, const std::function<void(const Warn& warn)>& work) {
  std::vector<std::string> warnings;
  try {
    work([&](const std::string& text) {
      fmt::print(stderr, "keyedit: warning: {}\n", text);
      warnings.push_back(text);
    });
    report(warnings);
    findClips();
    return true;
  } catch (const Error& error) {
    fmt::print(stderr, "keyedit: {}\n", error.what());
    state_.say(error.what(), true);
    dialogs_.ask(failureTitle, fmt::format("{}\n\nYour work is still open, as it was.", error.what()), {{"OK"}});
    return false;
  }
}

void FileActions::saveTo(const Path& file, const Action& then) {
  std::error_code ignored;
  if (!std::filesystem::equivalent(file, document().keyFile(), ignored) || !document().keyFileHasChanged())
    return overwrite(file, then);
  dialogs_.ask("The file has changed",
               fmt::format("Another program has changed {}. Reload takes its keys, and Undo brings yours back.",
                           file.filename().string()),
               {{"Save As…", [this, then] { saveAs(then); }},
                {"Reload", [this] { reloadKeys(); }, SDLK_r},
                {"Overwrite", [this, file, then] { overwrite(file, then); }, SDLK_o},
                {"Cancel"}});
}

void FileActions::saveCopy(const Path& original, const Action& then) {
  const Path copy = library_.copyOf(original);
  std::error_code ignored;
  if (!isThere(copy) || std::filesystem::equivalent(copy, document().keyFile(), ignored)) return saveTo(copy, then);
  dialogs_.ask("Replace your copy?", fmt::format("You already have one, in {}.", copy.string()),
               {{"Replace", [this, copy, then] { overwrite(copy, then); }}, {"Cancel"}});
}

void FileActions::load(const Path& file) {
  attempt("The keys were not loaded", [&](const Warn& warn) {
    document().loadKeys(file, warn);
    state_.frameClip();
    state_.say("Loaded " + file.filename().string());
  });
}

void FileActions::findClips() {
  clips_ = library_.clipsOf(document().modelFile());
  original_ = library_.originalOf(document().keyFile());
  isOriginal_ = library_.isOriginal(document().keyFile());
  const auto open = std::ranges::find_if(clips_, [this](const Path& clip) {
    std::error_code absent;
    return original_ ? library_.originalOf(clip) == original_
                     : std::filesystem::equivalent(clip, document().keyFile(), absent);
  });
  openClip_ = open == clips_.end() ? Path() : *open;
}

void FileActions::reloadKeys() {
  state_.closeWave(true);
  attempt("The keys were not reloaded", [&](const Warn& warn) {
    state_.animator.replaceKeys(zygote::loadKeys(document().keyFile(), *document().model(), warn), "Reload");
    document().markLoaded(document().keyFile());
    state_.say("Reloaded " + document().keyFile().filename().string());
  });
}

void FileActions::overwrite(const Path& file, const Action& then) {
  state_.closeWave(true);
  if (!attempt("The keys were not saved", [&](const Warn& /*warn*/) { library_.save(document(), file); })) return;
  autosave_.discard();
  const bool whole = document().work().unkeyed.empty();
  const std::string saved = original_ && !isOriginal_ ? "your copy, " + file.string() : file.filename().string();
  state_.say(fmt::format("Saved {}{}", saved, whole ? "" : ", without the pose that has no key"), !whole);
  if (then) then();
}

void FileActions::recover(const Recovery& recovery) {
  try {
    document().loadKeys(recovery.keyFile, {});
  } catch (const Error&) {
    document().loadKeys({}, {});  // Its file is gone or broken, so the work becomes a new clip.
  }
  state_.animator.replaceKeys(recovery.keys, "Recover");
  state_.say("Recovered. Save to keep it.");
  autosave();
  if (!autosaveFailed_) Autosave::forget(recovery);
}

}  // namespace zygote
