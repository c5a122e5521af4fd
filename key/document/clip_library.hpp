// The game's own clips are *originals*. The user's data folder may hold a *copy* of each, which the game then plays.
#pragma once

#include "core/search_path.hpp"
#include "document/animator.hpp"

namespace zygote {

class ClipLibrary {
 public:
  explicit ClipLibrary(const SearchPath& data) : originals_(data.game() / "model"), copies_(data.user() / "model") {}

  /// The files STEM*.key of a model STEM.lua, in order of name, from beside it and from the user's folder. Of an
  /// original and its copy, only the copy.
  std::vector<Path> clipsOf(const Path& modelFile) const;

  bool isOriginal(const Path& keyFile) const;
  /// The original that a file is, or is the copy of.
  std::optional<Path> originalOf(const Path& keyFile) const;
  /// It need not exist.
  Path copyOf(const Path& original) const { return copies_ / original.filename(); }
  /// Where Save writes: an original goes to its copy, unless the animator has already saved over it.
  Path saveTargetOf(const Document& document) const;

  /// Makes the user's folder, if the file is to be there.
  void save(Document& document, const Path& file) const;
  /// Puts the original's keys in place of the work, as one undo step. The open clip must have an original.
  void revert(Animator& animator, const Warn& warn) const;

 private:
  /// Renames the copy to NAME.key.bak, so that the game plays the original.
  void setCopyAside(const Path& original) const;

  Path originals_;
  Path copies_;
};

}  // namespace zygote
