#pragma once

#include <span>

#include "render/actors/mesh_cache.hpp"
#include "render/device.hpp"
#include "render/render_context.hpp"

namespace zygote {

/// One drawn node of one actor.
struct DrawItem {
  const Actor* actor = nullptr;
  const SceneNode* node = nullptr;
  const Mesh* mesh = nullptr;
  std::size_t placedNode = 0;  ///< Its index in Frame::placedNodes.
  Mat4 toWorld{1};             ///< If it is skinned, that of its first bone.
  std::size_t firstBone = 0;   ///< In DrawList::bones.
  Sphere bounds;               ///< In the world, as it is posed.
  bool visible = false;        ///< False if it is culled, though it may still cast a shadow into view.

  bool isSkinned() const { return !node->bones.empty(); }
  float opacity() const { return node->material.opacity * actor->tint.a; }
};

/// A Frame's actors, taken apart and placed in the world once, for all the passes that draw them.
class DrawList {
 public:
  explicit DrawList(Device& device) : device_(device) {}

  void gather(const RenderContext& context);

  /// Good until the next `gather`, and while its Frame lives.
  std::span<const DrawItem> items() const { return items_; }
  /// From a skinned part's own vertices to the world.
  std::span<const Mat4> bones() const { return bones_; }

  /// Puts in use the variant of a program that suits the item, with all that actor_pose.glsl needs.
  gl::Program& pose(const DrawItem& item, std::string_view vertexFile, std::string_view fragmentFile,
                    gl::Features features = 0);
  /// At the level of detail that suits its size on the screen.
  void draw(const DrawItem& item, const RenderContext& context);

 private:
  void skin(DrawItem& item, const Frame& frame);

  Device& device_;
  DerivedCache<Primitive, Mesh> meshes_;
  std::vector<DrawItem> items_;
  std::vector<Mat4> bones_;
  std::vector<Vec4> boneRows_;
  gl::Buffer boneBuffer_;
  gl::Texture boneTexture_ = gl::Texture::over(boneBuffer_);
};

}  // namespace zygote
