// A scene graph, flattened, which is also the skeleton. Invariants: nodes are depth first with children in the order
// added, so a parent comes before its children; joints are in the order of their nodes; a Model is shared, and never
// changed once made.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/clip.hpp"
#include "scene/joint.hpp"
#include "scene/material.hpp"
#include "scene/primitive.hpp"

namespace zygote {

/// In the order of Model::joints: a pose as keyedit edits it.
using JointPoses = std::vector<JointPose>;

/// Where a pose has a joint, within its range.
JointPose poseOfJoint(const Pose& pose, const Joint& joint);

/// One of the nodes that a skinned shape follows.
struct Bone {
  std::size_t node = 0;
  Mat4 inverseBind{1};  ///< From the shape's vertices to that node's space, at rest.
};

struct SceneNode {
  std::string name;
  std::optional<std::size_t> parent;
  Mat4 transform{1};
  std::optional<std::size_t> joint;
  std::shared_ptr<const Primitive> primitive;  ///< Null if the node draws nothing.
  Material material;
  /// If there are any, a vertex lands at the weighted sum of `placed[bone.node] * bone.inverseBind * position`.
  /// Otherwise it lands at this node's own `placed * position`.
  std::vector<Bone> bones;
  /// `transform` in parts, if a clip moves them. Any other node keeps its matrix, whose shear the parts would lose.
  std::optional<NodePose> rest;
};

struct Model {
  std::vector<SceneNode> nodes;
  std::vector<Joint> joints;
  Sphere bounds;  ///< Holds the model at rest.
  std::vector<Clip> clips;
  std::string name = "the model";  ///< For messages: its file's, if it has one.

  Pose restPose() const;
  JointPoses initialPoses() const;
  Pose poseOf(const JointPoses& poses) const;
  /// The first clip whose name holds `word`, in any letter case, or null.
  const Clip* findClip(std::string_view word) const;

  /// Fills `placed` with each node's matrix in the model's space.
  void place(const Pose& pose, std::span<Mat4> placed) const;
  std::vector<Mat4> placed(const Pose& pose = {}) const;
  /// Where a node's vertices land in the model's space, skinning included.
  std::vector<Vec3> placedVertices(std::size_t node, std::span<const Mat4> placed) const;
  Sphere boundsAt(const Pose& pose) const;

  std::optional<std::size_t> findJoint(std::string_view name) const;
  /// The joint that moves a node most directly: its own, or its nearest ancestor's.
  std::optional<std::size_t> jointAbove(std::size_t node) const;
  /// The nearest joint above a joint.
  std::optional<std::size_t> parentJoint(std::size_t joint) const;
  /// A node's descendants follow it, up to this index.
  std::size_t subtreeEnd(std::size_t node) const;
};

/// A model of one shape.
std::shared_ptr<const Model> modelOf(std::shared_ptr<const Primitive> mesh, const Material& material);

}  // namespace zygote
