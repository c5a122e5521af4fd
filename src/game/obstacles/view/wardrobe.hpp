#pragma once

#include <optional>

#include "game/child_look.hpp"
#include "game/obstacles/view/model_cache.hpp"

namespace zygote::obstacles {

/// The parts of the runner: runner.obj's own, or with a child's colours and a head put together from child.obj.
class Wardrobe {
 public:
  Wardrobe(ModelCache& toys, std::optional<ChildLook> child) : toys_(toys), child_(std::move(child)) {}

  /// By its name in runner.obj. Null for one that this child lacks.
  std::shared_ptr<const Model> part(const std::string& name) const;

 private:
  ModelCache& toys_;
  std::optional<ChildLook> child_;
};

}  // namespace zygote::obstacles
