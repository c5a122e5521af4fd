#include "render/actors/cast.hpp"

#include "render/bounds.hpp"

namespace zygote {
namespace {

constexpr float kMergedPixels = 3;  ///< Vertices that look nearer together than this may be merged.

Sphere swollen(const Sphere& sphere, const Material& material) {
  return {sphere.centre, sphere.radius + std::abs(material.wobble)};
}

}  // namespace

void Cast::gather(const Shot& shot) {
  const Frame& frame = shot.frame;
  meshes_.dropOrphans();
  parts_.clear();
  bones_.clear();
  boneRows_.clear();
  for (const Actor& actor : frame.actors) {
    if (actor.tint.a <= 0) continue;
    for (std::size_t index = 0; index < actor.model->nodes.size(); ++index) {
      const SceneNode& node = actor.model->nodes[index];
      if (!node.primitive || node.primitive->indices.empty()) continue;
      Part part{&actor, &node, &meshes_.of(node.primitive), actor.firstNode + index};
      if (part.isSkinned()) {
        skin(part, frame);
      } else {
        part.toWorld = actor.transform * frame.placedNodes[part.placedNode];
        part.bounds = transformed(swollen(part.mesh->bounds(), node.material), part.toWorld);
      }
      part.visible = !shot.isCulled(part.bounds);
      if (std::isfinite(part.bounds.radius + shot.depthOf(part.bounds.centre))) parts_.push_back(part);
    }
  }
  if (boneRows_.empty()) return;
  gl::fill(GL_TEXTURE_BUFFER, boneBuffer_, boneRows_);
  boneTexture_.bind(gl::Unit::Bones);
}

void Cast::skin(Part& part, const Frame& frame) {
  // A skinned vertex is an average of where its bones would put it, so it stays within the box round their spheres.
  Bounds box;
  const std::vector<Sphere>& followers = part.mesh->boneBounds();
  part.firstBone = bones_.size();
  for (std::size_t index = 0; index < part.node->bones.size(); ++index) {
    const Bone& bone = part.node->bones[index];
    const Mat4 toWorld =
        part.actor->transform * frame.placedNodes[part.actor->firstNode + bone.node] * bone.inverseBind;
    bones_.push_back(toWorld);
    const Mat4 rows = glm::transpose(toWorld);
    boneRows_.insert(boneRows_.end(), {rows[0], rows[1], rows[2]});
    if (index < followers.size() && followers[index].radius >= 0) {
      box.add(transformed(swollen(followers[index], part.node->material), toWorld));
    }
  }
  part.toWorld = bones_[part.firstBone];
  part.bounds = box.sphere();
}

gl::Program& Cast::pose(const Part& part, std::string_view vertexFile, std::string_view fragmentFile,
                        gl::Features features) {
  gl::Program& program =
      device_.programs.use(vertexFile, fragmentFile, features | (part.isSkinned() ? gl::feature::kSkinned : 0));
  program.set("uToWorld", part.toWorld);
  program.set("uFirstBone", static_cast<int>(part.firstBone));
  const auto phase = static_cast<float>(part.placedNode - part.actor->firstNode);
  program.set("uWobble", Vec3(part.node->material.wobble, 1 / std::max(part.mesh->bounds().radius, 1e-6F), phase));
  return program;
}

void Cast::draw(const Part& part, const Shot& shot) {
  const float range = glm::distance(part.bounds.centre, shot.eyePosition()) - part.bounds.radius;
  const float coarseness = kMergedPixels * range / (shot.focalLength() * greatestStretch(part.toWorld));
  const Mesh::Level& level = part.mesh->level(part.node->material.texture || part.actor->keepDetail ? 0 : coarseness);
  glFrontFace(glm::determinant(Mat3(part.toWorld)) < 0 ? GL_CW : GL_CCW);
  part.mesh->bind();
  device_.drawTriangles(level.firstIndex, level.indices);
}

}  // namespace zygote
