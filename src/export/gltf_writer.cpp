#include "export/gltf_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "export/decompose.hpp"

namespace zygote {
namespace {

using Json = nlohmann::json;

// glTF borrows OpenGL's numbers.
constexpr int kUnsignedShort = 5123;
constexpr int kUnsignedInt = 5125;
constexpr int kFloat = 5126;
constexpr int kVertexBuffer = 34962;
constexpr int kIndexBuffer = 34963;
constexpr std::size_t kMaxSamples = 8'000'000;
constexpr double kStepSeconds = 0.001;
constexpr std::size_t kScene = SIZE_MAX;  ///< As a parent, the top of the hierarchy.

Json toJson(Vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

Vec4 inGltfOrder(Quat turn) {
  return {turn.x, turn.y, turn.z, turn.w};
}

void appendWord(std::string& bytes, std::size_t word) {
  for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
}

void appendChunk(std::string& bytes, std::string_view type, std::string content, char padding) {
  content.resize((content.size() + 3) / 4 * 4, padding);
  appendWord(bytes, content.size());
  bytes.append(type).append(content);
}

Json describeNode(const std::string& name, const NodePose& pose) {
  return {{"name", name},
          {"translation", toJson(pose.translation)},
          {"rotation", {pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w}},
          {"scale", toJson(pose.scale)}};
}

Json describeMaterial(const Material& material) {
  // The roughness is the one whose highlight is as wide as this shininess's.
  Json colour = toJson(toLinear(material.diffuse));
  colour.push_back(material.opacity);
  const float roughness = std::pow(2 / (material.shininess + 2), 0.25F);
  return {
      {"pbrMetallicRoughness", {{"baseColorFactor", colour}, {"metallicFactor", 0}, {"roughnessFactor", roughness}}},
      {"emissiveFactor", toJson(toLinear(material.glow))},
      {"alphaMode", material.opacity < 1 ? "BLEND" : "OPAQUE"}};
}

/// glTF lets a vertex name each joint only once. `slots` gives the skin's joint for each of the shape's bones.
Vertex withSkinJoints(Vertex vertex, const std::vector<std::uint16_t>& slots) {
  std::map<std::uint16_t, float> weights;
  for (std::size_t i = 0; i < 4; ++i) {
    const float weight = vertex.weights[static_cast<int>(i)];
    if (weight > 0) weights[slots[vertex.bones[i]]] += weight;
  }
  vertex.bones = {};
  vertex.weights = Vec4(0);
  std::size_t count = 0;
  for (const auto& [joint, weight] : weights) {
    vertex.bones[count] = joint;
    vertex.weights[static_cast<int>(count++)] = std::min(weight, 1.0F);
  }
  return vertex;
}

/// The times at which a joint is sampled: every frame, since glTF would turn between two keys by another path, and
/// just before each step, since a glTF channel is of one kind throughout. The last closes the loop.
std::vector<double> sampleTimes(const Clip& clip, std::size_t frames) {
  std::vector<double> times;
  for (std::size_t frame = 0; frame <= frames; ++frame)
    times.push_back(static_cast<double>(frame) / kClipFramesPerSecond);
  for (const Clip::Channel& channel : clip.channels) {
    for (std::size_t key = 1; key < channel.angles.size(); ++key) {
      const double before = channel.angles[key].seconds - kStepSeconds;
      const bool steps = channel.angles[key - 1].interpolation == Interpolation::Step;
      if (steps && before > 0 && before < clip.seconds) times.push_back(before);
    }
  }
  std::ranges::sort(times);
  times.erase(std::unique(times.begin(), times.end()), times.end());
  return times;
}

class GlbWriter {
 public:
  GlbWriter(const Model& model, const std::vector<Clip>& clips) : model_(model) {
    json_["asset"] = {{"version", "2.0"}, {"generator", "Zygote keyedit"}};
    json_["scene"] = 0;
    for (const Joint& joint : model.joints) names_.insert(joint.name);
    for (const SceneNode& node : model.nodes) addNode(node);
    for (std::size_t node = 0; node < model.nodes.size(); ++node) addShape(node);
    for (const Clip& clip : clips) addAnimation(clip);
  }

  std::string bytes() {
    if (!binary_.empty()) add("buffers", {{"byteLength", binary_.size()}});
    std::string chunks;
    appendChunk(chunks, "JSON", json_.dump(-1, ' ', false, Json::error_handler_t::replace), ' ');
    if (!binary_.empty()) appendChunk(chunks, {"BIN\0", 4}, binary_, '\0');
    std::string file = "glTF";
    appendWord(file, 2);
    appendWord(file, 12 + chunks.size());
    return file + chunks;
  }

 private:
  std::size_t add(const char* list, Json item) {
    json_[list].push_back(std::move(item));
    return json_[list].size() - 1;
  }

  template <typename Value>
  std::size_t addAccessor(const std::vector<Value>& values, int componentType, const char* type, int target = 0) {
    Json view{{"buffer", 0}, {"byteOffset", binary_.size()}, {"byteLength", values.size() * sizeof(Value)}};
    if (target != 0) view["target"] = target;
    binary_.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value));
    return add("accessors", {{"bufferView", add("bufferViews", view)},
                             {"componentType", componentType},
                             {"count", values.size()},
                             {"type", type}});
  }

  template <typename Value>
  std::size_t addAttribute(const std::vector<Vertex>& vertices, Value Vertex::*member, int component,
                           const char* type) {
    std::vector<Value> values(vertices.size());
    std::ranges::transform(vertices, values.begin(), std::mem_fn(member));
    return addAccessor(values, component, type, kVertexBuffer);
  }

  std::string freshName(const std::string& wanted) {
    std::string name = wanted;
    while (name.empty() || !names_.insert(name).second) name = fmt::format("{}@{}", wanted, ++repeats_[wanted] + 1);
    return name;
  }

  std::size_t addChild(std::size_t parent, Json node) {
    const std::size_t index = add("nodes", std::move(node));
    (parent == kScene ? json_["scenes"][0]["nodes"] : json_["nodes"][parent]["children"]).push_back(index);
    return index;
  }

  /// A glTF node turns before it translates, but scales first of all. A turn that must come before an uneven scale,
  /// which is a joint's or a shear's, takes a second node.
  void addNode(const SceneNode& node) {
    Decomposition parts = decompose(node.transform);
    std::size_t parent = node.parent ? exported_[*node.parent] : kScene;
    const std::string name = node.joint ? model_.joints[*node.joint].name : freshName(node.name);
    const bool isEven = glm::distance(parts.scale, Vec3(parts.scale.x)) <= 1e-6F * std::abs(parts.scale.x);
    if (!isEven && (node.joint || parts.innerTurn != Quat(1, 0, 0, 0))) {
      parent =
          addChild(parent, describeNode(freshName(name + ".scale"), {parts.translation, parts.outerTurn, parts.scale}));
      parts = {.innerTurn = parts.innerTurn};
    }
    NodePose pose{parts.translation, parts.outerTurn * parts.innerTurn, parts.scale};
    if (node.joint) {
      unmovedJoints_.push_back(pose);
      pose = movedJoint(*node.joint, model_.joints[*node.joint].initial);
    }
    exported_.push_back(addChild(parent, describeNode(name, pose)));
  }

  /// The joint's own scale is even, so its turn and its stretch can be moved past it.
  NodePose movedJoint(std::size_t joint, const JointPose& pose) const {
    const NodePose& own = unmovedJoints_[joint];
    return {own.translation + own.rotation * (own.scale * pose.slide),
            glm::normalize(own.rotation * glm::quat_cast(pose.turn())), own.scale * pose.stretch};
  }

  Json describeGeometry(const std::vector<Vertex>& vertices, const std::vector<std::uint32_t>& indices, bool skinned) {
    Vec3 min = vertices.front().position;
    Vec3 max = min;
    for (const Vertex& vertex : vertices) {
      min = glm::min(min, vertex.position);
      max = glm::max(max, vertex.position);
    }
    Json attributes;
    attributes["POSITION"] = addAttribute(vertices, &Vertex::position, kFloat, "VEC3");
    json_["accessors"].back().update({{"min", toJson(min)}, {"max", toJson(max)}});
    attributes["NORMAL"] = addAttribute(vertices, &Vertex::normal, kFloat, "VEC3");
    if (std::ranges::any_of(vertices, [](const Vertex& vertex) { return vertex.colour != Vec3(1); })) {
      std::vector<Vertex> linear = vertices;
      for (Vertex& vertex : linear) vertex.colour = toLinear(vertex.colour);
      attributes["COLOR_0"] = addAttribute(linear, &Vertex::colour, kFloat, "VEC3");
    }
    if (skinned) {
      attributes["JOINTS_0"] = addAttribute(vertices, &Vertex::bones, kUnsignedShort, "VEC4");
      attributes["WEIGHTS_0"] = addAttribute(vertices, &Vertex::weights, kFloat, "VEC4");
    }
    return {{"attributes", attributes}, {"indices", addAccessor(indices, kUnsignedInt, "SCALAR", kIndexBuffer)}};
  }

  std::size_t addMesh(Json geometry, const Material& material) {
    const Json described = describeMaterial(material);
    if (!materials_.contains(described)) materials_.emplace(described, add("materials", described));
    geometry["material"] = materials_.at(described);
    return add("meshes", {{"primitives", Json::array({geometry})}});
  }

  void addShape(std::size_t index) {
    const SceneNode& node = model_.nodes[index];
    if (!node.primitive) return;
    if (!node.bones.empty()) return addSkinnedShape(node);
    Json& geometry = geometries_[node.primitive.get()];
    if (geometry.is_null()) geometry = describeGeometry(node.primitive->vertices, node.primitive->indices, false);
    const std::size_t mesh = addMesh(geometry, node.material);
    json_["nodes"][exported_[index]]["mesh"] = mesh;
  }

  /// A skinned mesh ignores its node's transform, so glTF wants it at the top of the scene.
  void addSkinnedShape(const SceneNode& node) {
    std::vector<std::size_t> joints;
    std::vector<Mat4> inverseBinds;
    std::vector<std::uint16_t> slots;
    for (const Bone& bone : node.bones) {
      const auto known = std::ranges::find(joints, exported_[bone.node]);
      slots.push_back(static_cast<std::uint16_t>(known - joints.begin()));
      if (known != joints.end()) continue;
      joints.push_back(exported_[bone.node]);
      inverseBinds.emplace_back(glm::mat4x3(bone.inverseBind));  // Makes the last row exactly 0 0 0 1.
    }
    std::vector<Vertex> vertices = node.primitive->vertices;
    for (Vertex& vertex : vertices) vertex = withSkinJoints(vertex, slots);
    const std::size_t mesh = addMesh(describeGeometry(vertices, node.primitive->indices, true), node.material);
    const std::size_t binds = addAccessor(inverseBinds, kFloat, "MAT4");
    const std::size_t skin = add("skins", {{"joints", joints}, {"inverseBindMatrices", binds}});
    addChild(kScene, {{"name", freshName(node.name + ".skin")}, {"mesh", mesh}, {"skin", skin}});
  }

  std::size_t addTimes(const std::vector<float>& times) {
    if (inputs_.contains(times)) return inputs_.at(times);
    inputs_[times] = addAccessor(times, kFloat, "SCALAR");
    json_["accessors"].back().update({{"min", Json::array({times.front()})}, {"max", Json::array({times.back()})}});
    return inputs_.at(times);
  }

  template <typename Value>
  void addChannel(Json& animation, std::size_t node, const char* path, const std::vector<Clip::Key<Value>>& keys) {
    if (keys.empty()) return;
    constexpr bool kTurns = std::is_same_v<Value, Quat>;
    std::vector<float> times;
    std::vector<std::conditional_t<kTurns, Vec4, Vec3>> values;
    for (const Clip::Key<Value>& key : keys) {
      times.push_back(static_cast<float>(key.seconds));
      if constexpr (kTurns) {
        const Vec4 turn = inGltfOrder(key.value);
        values.push_back(!values.empty() && glm::dot(turn, values.back()) < 0 ? -turn : turn);
      } else {
        values.push_back(key.value);
      }
    }
    const std::size_t input = addTimes(times);
    const Json target{{"node", exported_[node]}, {"path", path}};
    animation["channels"].push_back({{"sampler", animation["samplers"].size()}, {"target", target}});
    animation["samplers"].push_back(
        {{"input", input}, {"output", addAccessor(values, kFloat, kTurns ? "VEC4" : "VEC3")}});
  }

  /// A channel for each joint, in the parts of its glTF node.
  std::vector<Clip::Channel> sampleJoints(const Clip& clip, const std::vector<double>& times) const {
    std::vector<Clip::Channel> channels;
    for (const Joint& joint : model_.joints) channels.push_back({joint.node});
    Pose pose = model_.restPose();
    for (const double seconds : times) {
      clip.blendInto(pose, seconds);
      for (std::size_t index = 0; index < channels.size(); ++index) {
        const Joint& joint = model_.joints[index];
        const NodePose moved = movedJoint(index, poseOfJoint(pose, joint));
        Clip::Channel& channel = channels[index];
        channel.rotations.push_back({seconds, moved.rotation});
        if ((joint.axes & axesOf(JointMotion::Slide)).any())
          channel.translations.push_back({seconds, moved.translation});
        if ((joint.axes & axesOf(JointMotion::Stretch)).any()) channel.scales.push_back({seconds, moved.scale});
      }
    }
    return channels;
  }

  void addAnimation(const Clip& clip) {
    const auto frames = static_cast<std::size_t>(std::lround(clip.seconds * kClipFramesPerSecond));
    if (model_.joints.size() * frames > kMaxSamples) {
      throw Error(fmt::format("the clip is too long to export: joints times frames is over {}", kMaxSamples));
    }
    std::vector<Clip::Channel> channels = sampleJoints(clip, sampleTimes(clip, frames));
    std::ranges::copy_if(clip.channels, std::back_inserter(channels),
                         [this](const Clip::Channel& channel) { return !model_.nodes[channel.node].joint; });
    Json animation{{"name", clip.name}};
    for (const Clip::Channel& channel : channels) {
      addChannel(animation, channel.node, "translation", channel.translations);
      addChannel(animation, channel.node, "rotation", channel.rotations);
      addChannel(animation, channel.node, "scale", channel.scales);
    }
    if (animation.contains("channels")) add("animations", animation);
  }

  const Model& model_;
  Json json_;
  std::string binary_;
  std::vector<std::size_t> exported_;    ///< For each of the model's nodes, the glTF node that has its matrix.
  std::vector<NodePose> unmovedJoints_;  ///< For each joint, that node's parts in the neutral pose.
  std::map<std::vector<float>, std::size_t> inputs_;
  std::set<std::string> names_;
  std::map<std::string, int> repeats_;
  std::map<const Primitive*, Json> geometries_;
  std::map<Json, std::size_t> materials_;
};

}  // namespace

std::string encodeGlb(const Model& model, const std::vector<Clip>& clips) {
  return GlbWriter(model, clips).bytes();
}

}  // namespace zygote
