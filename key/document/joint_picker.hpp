#pragma once

#include "scene/model.hpp"

namespace zygote {

struct Ray {
  Vec3 origin{0};
  Vec3 direction = kForward;
};

/// A model as the editor shows it, in which each shape belongs to one joint. A strand is cut into a piece for each of
/// its joints, so that a piece can be clicked and highlighted. The model's own nodes keep their indices.
class JointPicker {
 public:
  explicit JointPicker(const Model& model);

  const std::shared_ptr<const Model>& model() const { return model_; }
  /// Only the shapes that some joint moves, in plain white.
  const std::shared_ptr<const Model>& onionSkin() const { return onionSkin_; }
  std::optional<std::size_t> jointOf(std::size_t node) const { return jointOfNode_[node]; }

  /// The joint of the first shape along a ray in the model's space.
  std::optional<std::size_t> pick(const JointPoses& pose, const Ray& ray) const;

 private:
  std::shared_ptr<const Model> model_;
  std::shared_ptr<const Model> onionSkin_;
  std::vector<std::optional<std::size_t>> jointOfNode_;
};

/// The node at the end of the longest line of descent from `node`: for a tail, its tip.
std::size_t tipBelow(const Model& model, std::size_t node);

}  // namespace zygote
