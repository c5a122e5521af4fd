// The voyage's models and their animations, kept in step with their files.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/file.hpp"
#include "game/voyage/rules/mutation.hpp"
#include "scene/key_clip.hpp"

namespace zygote::voyage {

enum class Role {
  Player,
  Fighter,
  Racer,
  Neutrophil,
  Antibody,
  Macrophage,
  WeakPoint,
  Glucose,
  Zinc,
  Gene,
  Mucus,
  Ovum,
  Grains,
  Shell,
  Nucleus,
  CloudCell
};

/// A Lua model whose clip, if it has joints, is from a KEY file.
using Figure = std::shared_ptr<const Model>;

class Models {
 public:
  /// Loads everything from `dataRoot`/model. A broken file is an Error.
  Models(const Path& dataRoot, Warn warn);

  const Figure& operator[](Role role) const;
  /// What a mutation adds to the body, in the player's own space.
  const Figure& operator[](Mutation mutation) const;

  /// Loads each model whose files have been saved, and says what became of it. A broken one stays as it was.
  std::vector<std::string> reloadChangedFiles();

 private:
  struct Member {
    FileWatch model;
    std::optional<FileWatch> keys;
    Figure figure;
  };

  Figure load(const Member& member) const;

  Warn warn_;
  std::vector<Member> members_;  ///< The roles, and then the mutations.
};

}  // namespace zygote::voyage
