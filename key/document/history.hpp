// The work in hand, and the steps that led to it. Every change between two commits is one step, however many calls
// made it: that is how a whole drag is undone at once.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "document/key_set.hpp"

namespace zygote {

/// In the units of a KEY file, by joint name.
using NamedPose = std::map<std::string, JointPose>;

struct Work {
  KeyFile keys;
  int frame = 0;
  NamedPose unkeyed;    ///< Joints turned at this frame but not keyed. Leaving the frame drops them.
  KeySet selectedKeys;  ///< It follows the keys that a step moves, so undo takes it back too.

  bool operator==(const Work&) const = default;
};

class History {
 public:
  explicit History(KeyFile keys = {}) : work_{std::move(keys)} {}

  const Work& work() const { return work_; }

  /// Neither of these is a step. The frame wraps round.
  void seek(int frame);
  void selectKeys(KeySet keys) { work_.selectedKeys = std::move(keys); }

  /// Opens a step if none is open.
  Work& edit();
  /// As `edit`, but first takes back what the open step has done to the keys and their selection, for a preview that
  /// starts over.
  Work& editAfresh();
  bool isEditing() const { return opened_.has_value(); }
  /// Closes the open step. One that changed nothing leaves no trace.
  void commit(std::string name);
  void cancel();

  /// The names of the steps that `undo` and `redo` would take, or empty. Neither works while a step is open.
  std::string undoName() const;
  std::string redoName() const;
  void undo();
  void redo();

 private:
  /// Each side holds only the tracks that differ. An empty track stands for none.
  struct UndoStep {
    std::string name;
    Work before;
    Work after;
  };

  void restore(const Work& side);

  Work work_;
  std::optional<Work> opened_;  ///< The work as it was when the open step began.
  std::vector<UndoStep> steps_;
  std::size_t done_ = 0;  ///< The steps from here on have been undone.
};

}  // namespace zygote
