// The voyage's models and their animations, kept in step with their files.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/file.hpp"
#include "game/voyage/level/level.hpp"
#include "game/voyage/rules/mutation.hpp"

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
  CloudCell,
  Rival,  ///< The player's model without its colours, to be tinted.
  Caster,
  Swarm,
  Net,
  Atp,
  Secret,
  Lamp,
  Gland,
  Cilia,
};

/// A Lua model whose clips, if it has joints, are from KEY files.
using Figure = std::shared_ptr<const Model>;

class Models {
 public:
  /// Loads everything from model/. A broken file is an Error.
  Models(const SearchPath& data, Warn warn);

  /// Takes a level's own looks, and whatever it has in place of the game's. After an Error, nothing has changed.
  void use(const Level& level);

  const Figure& operator[](Role role) const;
  /// What a mutation adds to the body, in the player's own space.
  const Figure& operator[](Mutation mutation) const;
  /// By its index in Level::looks.
  const Figure& look(std::size_t index) const { return looks_[index].figure; }

  /// Loads each model whose files have been saved, or whose copy in the user's folder has come or gone, and says what
  /// became of it. A broken one stays as it was.
  std::vector<std::string> reloadChangedFiles();

 private:
  /// A file that a figure is made from.
  struct Source {
    /// Below model/, where a copy in a nearer layer may come or go. Empty for a file of a level's own.
    Path name;
    FileWatch watch;

    /// Looks for it again. Says whether it has been saved, or is now another layer's.
    bool changed(const SearchPath& folder);
  };

  struct Member {
    Source model;
    std::vector<Source> clips;
    bool bleached = false;
    bool keysAreBorrowed = false;
    Figure figure;
    Figure levelsOwn;  ///< Of a look: what its level read when it was loaded.

    std::vector<Path> files() const;
    void load(const Warn& warn);
  };

  /// Loads those that are not at hand from the same files.
  std::vector<Member> findMembers(const SearchPath& layers) const;
  Member memberFor(const Look& look) const;

  Warn warn_;
  SearchPath layers_;
  std::vector<Member> members_;  ///< The roles, and then the mutations.
  std::vector<Member> looks_;
};

}  // namespace zygote::voyage
