#include "assetgen/mayari/rigged_figure.hpp"

#include <nlohmann/json.hpp>

#include "assetgen/mayari/clay.hpp"

namespace zygote::assetgen {
namespace {

using Json = nlohmann::json;

constexpr int kUnsignedShort = 5123;
constexpr int kUnsignedInt = 5125;
constexpr int kFloat = 5126;

Json toJson(Vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

void appendWord(std::string& bytes, std::size_t word) {
  for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
}

class GlbWriter {
 public:
  explicit GlbWriter(const RiggedFigure& figure) : figure_(figure) {
    document_["asset"] = {{"version", "2.0"}};
    addSkeleton();
    addMesh();
    for (const RiggedFigure::Animation& animation : figure.animations) addAnimation(animation);
    document_["buffers"].push_back({{"byteLength", buffer_.size()}});
  }

  std::string bytes() const {
    std::string text = document_.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    std::string file = "glTF";
    appendWord(file, 2);
    appendWord(file, 28 + text.size() + buffer_.size());
    appendWord(file, text.size());
    file += "JSON" + text;
    appendWord(file, buffer_.size());
    return file + std::string("BIN\0", 4) + buffer_;
  }

 private:
  /// Returns the new accessor's number.
  template <typename Value>
  std::size_t store(const std::vector<Value>& values, const char* type, int component = kFloat) {
    const std::size_t length = values.size() * sizeof(Value);
    const std::size_t number = document_["accessors"].size();
    document_["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", length}});
    document_["accessors"].push_back(
        {{"bufferView", number}, {"componentType", component}, {"count", values.size()}, {"type", type}});
    buffer_.append(reinterpret_cast<const char*>(values.data()), length);
    return number;
  }

  template <typename Value>
  std::vector<Value> gather(Value Vertex::*field) const {
    std::vector<Value> values;
    for (const Vertex& vertex : figure_.mesh.vertices) values.push_back(vertex.*field);
    return values;
  }

  Vec3 restOffset(std::size_t bone) const {
    const RiggedFigure::Bone& own = figure_.bones[bone];
    return own.parent ? own.at - figure_.bones[*own.parent].at : own.at;
  }

  void addSkeleton() {
    std::vector<Mat4> inverseBinds;
    Json joints;
    for (std::size_t i = 0; i < figure_.bones.size(); ++i) {
      const RiggedFigure::Bone& bone = figure_.bones[i];
      document_["nodes"].push_back({{"name", bone.name}, {"translation", toJson(restOffset(i))}});
      if (bone.parent) document_["nodes"][*bone.parent]["children"].push_back(i);
      inverseBinds.push_back(moved(-bone.at));
      joints.push_back(i);
    }
    const std::size_t accessor = store(inverseBinds, "MAT4");
    document_["skins"].push_back({{"joints", joints}, {"inverseBindMatrices", accessor}});
    document_["nodes"].push_back({{"name", "skin"}, {"mesh", 0}, {"skin", 0}});
    document_["scenes"].push_back({{"nodes", {0, figure_.bones.size()}}});
    document_["scene"] = 0;
  }

  void addMesh() {
    const std::vector<Vec3> positions = gather(&Vertex::position);
    Vec3 min = positions[0];
    Vec3 max = min;
    for (const Vec3 position : positions) {
      min = glm::min(min, position);
      max = glm::max(max, position);
    }
    Json primitive;
    primitive["attributes"]["POSITION"] = store(positions, "VEC3");
    document_["accessors"].back().update({{"min", toJson(min)}, {"max", toJson(max)}});
    primitive["attributes"]["NORMAL"] = store(gather(&Vertex::normal), "VEC3");
    primitive["attributes"]["COLOR_0"] = store(gather(&Vertex::colour), "VEC3");
    primitive["attributes"]["JOINTS_0"] = store(gather(&Vertex::bones), "VEC4", kUnsignedShort);
    primitive["attributes"]["WEIGHTS_0"] = store(gather(&Vertex::weights), "VEC4");
    primitive["indices"] = store(figure_.mesh.indices, "SCALAR", kUnsignedInt);
    primitive["material"] = 0;
    document_["meshes"][0]["primitives"].push_back(primitive);
    document_["materials"][0]["pbrMetallicRoughness"]["metallicFactor"] = 0;
  }

  void addAnimation(const RiggedFigure::Animation& animation) {
    std::vector<float> phases;
    std::vector<float> times;
    for (int key = 0; key <= animation.keys; ++key) {
      phases.push_back(static_cast<float>(key % animation.keys) / static_cast<float>(animation.keys));
      times.push_back(animation.seconds * static_cast<float>(key) / static_cast<float>(animation.keys));
    }
    const std::size_t input = store(times, "SCALAR");
    document_["accessors"].back().update({{"min", {times.front()}}, {"max", {times.back()}}});

    Json clip{{"name", animation.name}};
    for (const RiggedFigure::Motion& motion : animation.motions) {
      std::vector<Vec3> translations;
      std::vector<Vec4> rotations;
      std::vector<Vec3> scales;
      for (const float phase : phases) {
        const NodePose pose = motion.poseAt(phase);
        translations.push_back(restOffset(motion.bone) + pose.translation);
        rotations.emplace_back(pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w);
        scales.push_back(pose.scale);
      }
      const auto addChannel = [&](const char* path, std::size_t output) {
        clip["channels"].push_back(
            {{"sampler", clip["samplers"].size()}, {"target", {{"node", motion.bone}, {"path", path}}}});
        clip["samplers"].push_back({{"input", input}, {"output", output}});
      };
      addChannel("translation", store(translations, "VEC3"));
      addChannel("rotation", store(rotations, "VEC4"));
      addChannel("scale", store(scales, "VEC3"));
    }
    document_["animations"].push_back(clip);
  }

  const RiggedFigure& figure_;
  Json document_;
  std::string buffer_;
};

}  // namespace

std::string encodeGlb(const RiggedFigure& figure) {
  return GlbWriter(figure).bytes();
}

}  // namespace zygote::assetgen
