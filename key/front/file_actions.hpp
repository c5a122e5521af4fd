#pragma once

#include "document/autosave.hpp"
#include "document/clip_library.hpp"
#include "front/dialogs.hpp"
#include "front/editor_state.hpp"

namespace zygote {

/// Everything that touches files, and the questions that keep work from being lost.
class FileActions {
 public:
  FileActions(EditorState& state, Dialogs& dialogs, const SearchPath& data);

  /// `then` follows a save that succeeded. One of the game's own clips goes to the user's copy.
  void save(const Action& then = {});
  void saveAs(const Action& then = {});
  /// These two are for a clip that `hasOriginal`.
  void saveOverOriginal();
  void revert();
  bool hasOriginal() const { return original_.has_value(); }
  /// Whose the open clip is, or nothing.
  std::string_view clipNote() const;

  /// The open model's.
  const std::vector<Path>& clips() const { return clips_; }
  bool isOpen(const Path& clip) const { return clip == openClip_; }
  void switchClip(const Path& file);
  /// `direction` is 1 or -1.
  void stepClip(int direction);

  void loadKeys();
  void newClip();
  void openModel();
  void exportGltf();
  void exportGif();
  void quit();
  bool hasQuit() const { return hasQuit_; }

  /// If a killed editor left unsaved work for this model.
  void offerRecovery();
  /// Says whether there is anything new to show.
  bool reloadChangedModel();
  /// It also looks for clips that have come or gone.
  void autosave();
  /// Puts the first in the status bar.
  void report(const std::vector<std::string>& warnings);

 private:
  Document& document() { return state_.animator.document(); }
  /// The key file, or for a new clip, one beside the model.
  Path suggestedKeyFile();
  /// Beside that. The game's clips are in folders that are hidden or read-only, so their exports go home.
  Path suggestedExport(const char* extension);
  void askFirst(const Action& proceed);
  /// Runs `work`, which is given a sink for warnings. An Error becomes a dialog, and then this is false.
  bool attempt(const std::string& failureTitle, const std::function<void(const Warn& warn)>& work);
  /// Asks first, if another program has changed that file.
  void saveTo(const Path& file, const Action& then);
  void overwrite(const Path& file, const Action& then);
  void saveCopy(const Path& original, const Action& then);
  void load(const Path& file);
  void findClips();
  void reloadKeys();
  void recover(const Recovery& recovery);

  EditorState& state_;
  Dialogs& dialogs_;
  ClipLibrary library_;
  std::vector<Path> clips_;
  Path openClip_;  ///< As `clips_` spells it, or empty.
  std::optional<Path> original_;
  bool isOriginal_ = false;
  Path autosaveFolder_;
  Autosave autosave_;
  bool autosaveFailed_ = false;
  bool hasQuit_ = false;
};

}  // namespace zygote
