#include "front/file_actions.hpp"

#include <fmt/format.h>

#include "export/gltf_writer.hpp"
#include "front/file_dialog.hpp"

namespace zygote {

FileActions::FileActions(EditorState& state, Dialogs& dialogs, Path autosaveFolder)
    : state_(state),
      dialogs_(dialogs),
      autosaveFolder_(std::move(autosaveFolder)),
      autosave_(autosaveFolder_, document().modelFile()) {}

void FileActions::save(const Action& then) {
  if (document().keyFile().empty()) return saveAs(then);
  saveTo(document().keyFile(), then);
}

void FileActions::saveAs(const Action& then) {
  chooseFile(dialogs_, {"Save Keys", "Save", ".key", suggestedFile(".key"), true, document().keyFile(),
                        [this, then](const Path& file) { saveTo(file, then); }});
}

void FileActions::loadKeys() {
  const auto load = [this](const Path& file) {
    attempt("The keys were not loaded", [&](const Warn& warn) {
      document().loadKeys(file, warn);
      state_.say("Loaded " + file.filename().string());
    });
  };
  askFirst([this, load] {
    chooseFile(dialogs_, {"Load Keys", "Load", ".key", suggestedFile(".key"), false, {}, load});
  });
}

void FileActions::newClip() {
  askFirst([this] {
    document().loadKeys({}, {});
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
      state_.say("Exported " + file.filename().string());
    });
  };
  chooseFile(dialogs_, {"Export glTF", "Export", ".glb", suggestedFile(".glb"), true, {}, write});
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

Path FileActions::suggestedFile(const char* extension) {
  Path file = document().keyFile().empty() ? document().modelFile() : document().keyFile();
  return file == document().keyFile() && extension == std::string_view(".key") ? file
                                                                               : file.replace_extension(extension);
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

void FileActions::reloadKeys() {
  state_.closeWave(true);
  attempt("The keys were not reloaded", [&](const Warn& warn) {
    state_.animator.replaceKeys(zygote::loadKeys(document().keyFile(), *document().model(), warn), "Reload");
    document().markSaved();
    state_.say("Reloaded " + document().keyFile().filename().string());
  });
}

void FileActions::overwrite(const Path& file, const Action& then) {
  state_.closeWave(true);
  if (!attempt("The keys were not saved", [&](const Warn& /*warn*/) { document().saveKeys(file); })) return;
  autosave_.discard();
  const bool whole = document().work().unkeyed.empty();
  state_.say(fmt::format("Saved {}{}", file.filename().string(), whole ? "" : ", without the pose that has no key"),
             !whole);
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
