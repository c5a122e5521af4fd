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

/// A Lua model whose clip, if it has joints, is from a KEY file.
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
  const Figure& look(std::size_t index) const { return looks_[index].look.figure; }

  /// Loads each model whose files have been saved, and says what became of it. A broken one stays as it was.
  std::vector<std::string> reloadChangedFiles();

 private:
  struct Member {
    explicit Member(const Look& watched) : look(watched), model(watched.model), keys(watched.keys) {}

    Look look;
    FileWatch model;
    FileWatch keys;
    bool bleached = false;

    void load(const Warn& warn);
  };

  /// Loads those that are not at hand from the same files.
  std::vector<Member> findMembers(const SearchPath& layers) const;

  Warn warn_;
  std::vector<Member> members_;  ///< The roles, and then the mutations.
  std::vector<Member> looks_;
};

}  // namespace zygote::voyage
