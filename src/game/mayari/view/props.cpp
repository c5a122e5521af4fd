#include "game/mayari/view/props.hpp"

#include "scene/obj_file.hpp"
#include "scene/shapes.hpp"

namespace zygote::mayari {
namespace {

constexpr std::array kFileNames{
    "round",      "pine",     "cherry",        "far_round",    "far_pine",   "far_cherry", "far_poplar", "daisy",
    "poppy",      "bluebell", "buttercup",     "tuft",         "mushroom",   "bush",       "lily",       "peak",
    "plant",      "bramble",  "sprout",        "blossom",      "sunflower",  "stalk",      "fronds",     "moonstone",
    "plank",      "post",     "door",          "bowl",         "lantern",    "lamp",       "boulder",    "moss",
    "shard",      "portal",   "statue",        "butterfly",    "palm",       "cactus",     "fir",        "far_palm",
    "far_cactus", "far_fir",  "starfish",      "agave",        "pebble",     "crystal",    "ripple",     "billow",
    "moon",       "raft",     "buoy",          "column",       "rock_cap",   "shaft",      "pillar_cap", "sun_crest",
    "moon_crest", "dial_cap", "shadow",        "shadow_block", "ladder",     "halo",       "whale",      "whale_asleep",
    "fluke",      "puffer",   "puffer_asleep", "swan",         "swan_asleep"};
static_assert(kFileNames.size() == static_cast<std::size_t>(Prop::Count));

void appendTinted(Primitive& whole, const Primitive& part, const Mat4& transform, Vec3 tint) {
  const std::size_t first = whole.vertices.size();
  append(whole, part, transform);
  for (std::size_t i = first; i < whole.vertices.size(); ++i) whole.vertices[i].colour *= tint;
}

/// Fuses the parts that differ only in colour into the first node, to save draw calls. The others follow it.
std::shared_ptr<const Model> fused(const Model& source) {
  const std::vector<Mat4> placed = source.placed();
  Primitive matt;
  std::vector<SceneNode> others;
  for (std::size_t i = 0; i < source.nodes.size(); ++i) {
    const SceneNode& node = source.nodes[i];
    if (!node.primitive) continue;
    if (node.material.texture || node.material.glow != Vec3(0)) {
      others.push_back({.transform = placed[i], .primitive = node.primitive, .material = node.material});
    } else {
      appendTinted(matt, *node.primitive, placed[i], node.material.diffuse);
    }
  }
  Model model = *modelOf(std::move(matt));
  model.nodes.insert(model.nodes.end(), others.begin(), others.end());
  model.bounds = source.bounds;
  return std::make_shared<const Model>(std::move(model));
}

}  // namespace

Mat4 standing(Vec3 at, float heading, Vec3 scale) {
  return NodePose{at, glm::angleAxis(heading, kUp), scale}.matrix();
}

std::shared_ptr<const Model> modelOf(Primitive mesh) {
  return zygote::modelOf(std::make_shared<const Primitive>(std::move(mesh)), {.diffuse = Vec3(1), .specular = Vec3(0)});
}

Props::Props(const SearchPath& folder, const Warn& warn)
    : disc_(modelOf(makeLathe(std::array{Vec2(1, 0), Vec2(0)}, 24, 1))) {
  for (std::size_t i = 0; i < models_.size(); ++i) {
    try {
      models_[i] = fused(loadObj(folder.find(std::string(kFileNames[i]) + ".obj"), warn, folder));
    } catch (const Error& error) {
      warn(std::string(error.what()) + "; a cube stands in");
      models_[i] = modelOf(makeCube());
    }
  }
}

Actor& Props::add(Frame& frame, Prop prop, const Mat4& transform, bool castsShadow) const {
  Actor& actor = frame.addActor(models_[static_cast<std::size_t>(prop)], transform);
  actor.toon = kPropToon;
  actor.castsShadow = castsShadow;
  return actor;
}

void Props::stamp(Primitive& mesh, Prop prop, const Mat4& transform, Vec3 tint) const {
  appendTinted(mesh, *models_[static_cast<std::size_t>(prop)]->nodes[0].primitive, transform, tint);
}

}  // namespace zygote::mayari
