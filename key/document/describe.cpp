#include "document/describe.hpp"

#include <nlohmann/json.hpp>

namespace zygote {

std::string describe(const Model& model, const KeyFile& keys, int frame) {
  using Json = nlohmann::json;
  const JointPoses poses = posesAt(keys, model, static_cast<float>(frame % keys.frames));
  const std::vector<Mat4> placed = model.placed(model.poseOf(poses));

  Json result{{"frames", keys.frames}, {"joints", Json::array()}, {"shapes", Json::array()}};
  for (const Joint& joint : model.joints) result["joints"].push_back(joint.name);
  for (std::size_t node = 0; node < placed.size(); ++node) {
    if (!model.nodes[node].primitive) continue;
    const Vec4& origin = placed[node][3];
    result["shapes"].push_back({{"name", model.nodes[node].name}, {"position", {origin.x, origin.y, origin.z}}});
  }
  return result.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace zygote
