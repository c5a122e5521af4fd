#pragma once

#include "document/autosave.hpp"
#include "front/dialogs.hpp"
#include "front/editor_state.hpp"

namespace zygote {

/// Everything that touches files, and the questions that keep work from being lost.
class FileActions {
 public:
  FileActions(EditorState& state, Dialogs& dialogs, Path autosaveFolder);

  /// `then` follows a save that succeeded.
  void save(const Action& then = {});
  void saveAs(const Action& then = {});
  void loadKeys();
  void newClip();
  void openModel();
  void exportGltf();
  void quit();
  bool hasQuit() const { return hasQuit_; }

  /// If a killed editor left unsaved work for this model.
  void offerRecovery();
  /// Says whether there is anything new to show.
  bool reloadChangedModel();
  void autosave();
  /// Puts the first in the status bar.
  void report(const std::vector<std::string>& warnings);

 private:
  Document& document() { return state_.animator.document(); }
  /// The key file, or for a new clip, one beside the model.
  Path suggestedFile(const char* extension);
  void askFirst(const Action& proceed);
  /// Runs `work`, which is given a sink for warnings. An Error becomes a dialog, and then this is false.
  bool attempt(const std::string& failureTitle, const std::function<void(const Warn& warn)>& work);
  /// Asks first, if another program has changed that file.
  void saveTo(const Path& file, const Action& then);
  void overwrite(const Path& file, const Action& then);
  void reloadKeys();
  void recover(const Recovery& recovery);

  EditorState& state_;
  Dialogs& dialogs_;
  Path autosaveFolder_;
  Autosave autosave_;
  bool autosaveFailed_ = false;
  bool hasQuit_ = false;
};

}  // namespace zygote
