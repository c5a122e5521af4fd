// Copies of unsaved work, which outlive a kill. Each running editor has a file of its own, and holds a lock beside it.
// The system frees a dead program's locks, so a copy whose lock is free has been left behind.
#pragma once

#include <memory>
#include <optional>

#include "core/os.hpp"
#include "document/document.hpp"

namespace zygote {

struct Recovery {
  Path copy;
  Path keyFile;  ///< Where the work was to be saved. Empty for a new clip.
  KeyFile keys;
};

class Autosave {
 public:
  /// For the clips of one model.
  Autosave(Path folder, const Path& modelFile);

  /// Keeps a copy of a modified document, and removes the copy of one that is not. Call it every second or two.
  void update(const Document& document);
  /// Removes the copy, once the animator has saved the work or given it up.
  void discard();

  /// The newest copy that a dead editor left for this model.
  std::optional<Recovery> findRecovery(const Model& model) const;
  static void forget(const Recovery& recovery);

 private:
  Path folder_;
  std::string prefix_;
  Path copy_;
  std::unique_ptr<os::FileLock> lock_;
  std::optional<KeyFile> copied_;
};

}  // namespace zygote
