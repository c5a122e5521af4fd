#include "render/actors/draw_list.hpp"

#include "render/bounds.hpp"

namespace zygote {
namespace {

/// The error that a level of detail may have in clear water, and where the fog is complete. A quadric overstates how
/// far an outline moves about threefold.
constexpr Vec2 kErrorInPixels{1.6F, 7};

Sphere swollen(const Sphere& sphere, const Material& material) {
  return {sphere.centre, sphere.radius + std::abs(material.wobble)};
}

}  // namespace

void DrawList::gather(const RenderContext& context) {
  const Frame& frame = context.frame;
  meshes_.dropOrphans();
  items_.clear();
  bones_.clear();
  boneRows_.clear();
  for (const Actor& actor : frame.actors) {
    if (actor.tint.a <= 0) continue;
    for (std::size_t index = 0; index < actor.model->nodes.size(); ++index) {
      const SceneNode& node = actor.model->nodes[index];
      if (!node.primitive || node.primitive->indices.empty()) continue;
      DrawItem item{&actor, &node, &meshes_.of(node.primitive), actor.firstNode + index};
      if (item.isSkinned()) {
        skin(item, frame);
      } else {
        item.toWorld = actor.transform * frame.placedNodes[item.placedNode];
        item.bounds = transformed(swollen(item.mesh->bounds(), node.material), item.toWorld);
      }
      item.visible = !context.isCulled(item.bounds);
      if (std::isfinite(item.bounds.radius + context.depthOf(item.bounds.centre))) items_.push_back(item);
    }
  }
  if (boneRows_.empty()) return;
  gl::fill(GL_TEXTURE_BUFFER, boneBuffer_, boneRows_);
  boneTexture_.bind(gl::Unit::Bones);
}

void DrawList::skin(DrawItem& item, const Frame& frame) {
  // A skinned vertex is an average of where its bones would put it, so it stays within the box round their spheres.
  Bounds box;
  const std::vector<Sphere>& followers = item.mesh->boneBounds();
  item.firstBone = bones_.size();
  for (std::size_t index = 0; index < item.node->bones.size(); ++index) {
    const Bone& bone = item.node->bones[index];
    const Mat4 toWorld =
        item.actor->transform * frame.placedNodes[item.actor->firstNode + bone.node] * bone.inverseBind;
    bones_.push_back(toWorld);
    const Mat4 rows = glm::transpose(toWorld);
    boneRows_.insert(boneRows_.end(), {rows[0], rows[1], rows[2]});
    if (index < followers.size() && followers[index].radius >= 0) {
      box.add(transformed(swollen(followers[index], item.node->material), toWorld));
    }
  }
  item.toWorld = bones_[item.firstBone];
  item.bounds = box.sphere();
}

gl::Program& DrawList::pose(const DrawItem& item, std::string_view vertexFile, std::string_view fragmentFile,
                            gl::Features features) {
  gl::Program& program =
      device_.programs.use(vertexFile, fragmentFile, features | (item.isSkinned() ? gl::feature::kSkinned : 0));
  program.set("uToWorld", item.toWorld);
  program.set("uFirstBone", static_cast<int>(item.firstBone));
  const auto phase = static_cast<float>(item.placedNode - item.actor->firstNode);
  program.set("uWobble", Vec3(item.node->material.wobble, 1 / std::max(item.mesh->bounds().radius, 1e-6F), phase));
  return program;
}

void DrawList::draw(const DrawItem& item, const RenderContext& context) {
  const float range = glm::distance(item.bounds.centre, context.eyePosition()) - item.bounds.radius;
  const float fogged =
      context.isFoggy() ? std::clamp(item.actor->fogShare * range / context.fogRange().y, 0.0F, 1.0F) : 0;
  const float error = glm::mix(kErrorInPixels.x, kErrorInPixels.y, fogged) * range /
                      (context.focalLength() * greatestStretch(item.toWorld));
  const Mesh::Level& level = item.mesh->level(item.actor->keepDetail ? 0 : error);
  glFrontFace(glm::determinant(Mat3(item.toWorld)) < 0 ? GL_CW : GL_CCW);
  item.mesh->bind();
  device_.drawTriangles(level.firstIndex, level.indices);
}

}  // namespace zygote
