// The scene graph: objects that nest, each moved by any number of small animation functions.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "game/obstacles/view/snapshot.hpp"
#include "scene/transforms.hpp"
#include "stage/frame.hpp"

namespace zygote::obstacles {

/// How an object is moved at a moment, within its own space.
using Animation = std::function<Mat4(const Snapshot&)>;

/// What an animation gives to hide its object and all below it.
inline constexpr Mat4 kHidden{0};

/// An object is placed by its parent's matrix, then its own transform, then each of its animations in order.
struct SceneObject {
  std::shared_ptr<const Model> model;         ///< Null for a mere group.
  std::shared_ptr<const Model> distantModel;  ///< If there is one, it stands in far from the frame's camera.
  Mat4 transform{1};
  std::vector<Animation> animations;
  std::vector<SceneObject> children;
  Colour halo{0};  ///< A glow round the model.
  Colour tint{1};  ///< These three pass down to the children too.
  Vec3 flash{0};
  bool castsShadow = true;

  /// Updates the object and all below it to `now`, and adds an actor for each model. Its velocity is how far it has
  /// come since `earlier`.
  void draw(Frame& frame, const Snapshot& now, const Snapshot& earlier, Colour overallTint = Colour(1)) const;
};

// Animations that any object can carry. Rates are turns a second, and phases turns.

Animation spin(Vec3 axis, float rate, float phase = 0);
/// To and fro, as far as `reach` each way.
Animation bob(Vec3 reach, float rate, float phase = 0);
Animation sway(Vec3 axis, float angle, float rate, float phase = 0);
/// Turns about a pivot, by whatever angle the function gives.
Animation hinge(Vec3 pivot, Vec3 axis, std::function<float(const Snapshot&)> angle);

/// Taller by this share, or flatter if it is negative, at the same volume.
Mat4 stretched(float share);

}  // namespace zygote::obstacles
