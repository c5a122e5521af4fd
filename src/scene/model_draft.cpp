#include "scene/model_draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "scene/key_file.hpp"
#include "scene/shapes.hpp"

namespace zygote {
namespace {

constexpr std::size_t kMaxDepth = 500;
constexpr float kMaxCoordinate = 1e12F;

bool isWithinReach(const Mat4& matrix) {
  for (int column = 0; column < 4; ++column) {
    if (!glm::all(glm::lessThanEqual(glm::abs(matrix[column]), Vec4(kMaxCoordinate)))) return false;
  }
  return true;
}

/// Every joint stretched and slid as far as it can be.
JointPoses fullyExtended(const Model& model) {
  JointPoses poses;
  for (const Joint& joint : model.joints)
    poses.push_back({joint.initial.angles, joint.maximum.stretch, joint.maximum.slide});
  return poses;
}

float interpolate(const std::vector<float>& values, float along) {
  const float at = along * static_cast<float>(values.size() - 1);
  const auto below = static_cast<std::size_t>(at);
  return glm::mix(values[below], values[std::min(below + 1, values.size() - 1)], glm::fract(at));
}

class Flattener {
 public:
  explicit Flattener(const ModelDraft& draft) : draft_(draft), copies_(draft.nodes.size()) {}

  Model run(std::size_t root) {
    add({root, draft_.nodes[root].line}, std::nullopt);
    const std::vector<Mat4> placed = model_.placed();
    const std::vector<Mat4> extended = model_.placed(model_.poseOf(fullyExtended(model_)));
    for (std::size_t node = 0; node < placed.size(); ++node) {
      if (!isWithinReach(placed[node]) || !isWithinReach(extended[node]))
        refuse(*sources_[node], "is moved or scaled beyond all measure");
    }
    for (std::size_t node = 0; node < placed.size(); ++node) {
      if (sources_[node]->strand) skinStrand(node, placed);
    }
    model_.bounds = model_.boundsAt({});
    if (!std::isfinite(model_.bounds.radius)) refuse(draft_.nodes[root], "is too large to measure");
    return std::move(model_);
  }

 private:
  using MeshByMaterial = std::map<std::size_t, Primitive>;

  [[noreturn]] void refuse(const NodeDraft& node, std::string_view cause) const {
    throw Error(draft_.file, node.line, fmt::format("{} {}", inQuotes(node.name), cause));
  }

  const Mat4& transformOf(const NodeDraft& node) const {
    return draft_.newerGeneration ? node.composedOnLeft : node.composedOnRight;
  }

  /// Steps down to a child, within the limits. The caller pops `path_` on the way back.
  const NodeDraft& enter(NodeDraft::Child child) {
    const NodeDraft& node = draft_.nodes[child.node];
    const auto fail = [&](const std::string& cause) { return Error(draft_.file, child.line, cause); };
    if (std::ranges::count(path_, child.node) > 0) {
      throw fail(fmt::format("this makes a cycle: {} is below itself", inQuotes(node.name)));
    }
    if (path_.size() == kMaxDepth) throw fail(fmt::format("nodes are nested more than {} deep", kMaxDepth));
    if (++visits_ > kMaxNodes) throw fail(fmt::format("the model has more than {} nodes", kMaxNodes));
    if (node.primitive) countTriangles(node, *node.primitive);
    path_.push_back(child.node);
    return node;
  }

  void countTriangles(const NodeDraft& node, const Primitive& mesh) {
    triangles_ += mesh.indices.size() / 3;
    if (triangles_ > kMaxTriangles) refuse(node, fmt::format("takes the model over {} triangles", kMaxTriangles));
  }

  void add(NodeDraft::Child child, std::optional<std::size_t> parent) {
    const NodeDraft& source = enter(child);
    const std::size_t index = model_.nodes.size();
    model_.nodes.push_back(
        {source.name, parent, transformOf(source), std::nullopt, source.primitive, draft_.materials[source.material]});
    sources_.push_back(&source);
    copies_[child.node].push_back(index);
    if (source.joint) addJoint(*source.joint, source.name);
    if (source.fused) {
      fuse(source, index);
    } else {
      for (const NodeDraft::Child& next : source.children) add(next, index);
    }
    path_.pop_back();
  }

  void addJoint(Joint joint, const std::string& nodeName) {
    const std::string name = spellForKeys(nodeName);
    do {
      const int repeat = ++repeats_[name];
      joint.name = repeat == 1 && !name.empty() ? name : fmt::format("{}@{}", name, repeat);
    } while (!jointNames_.insert(joint.name).second);
    joint.node = model_.nodes.size() - 1;
    model_.nodes.back().joint = model_.joints.size();
    model_.joints.push_back(std::move(joint));
  }

  void fuse(const NodeDraft& source, std::size_t index) {
    MeshByMaterial meshes;
    for (const NodeDraft::Child& child : source.children) gather(child, Mat4(1), source.material, meshes);
    for (auto& [material, mesh] : meshes) {
      model_.nodes.push_back({source.name, index, Mat4(1), std::nullopt,
                              std::make_shared<const Primitive>(std::move(mesh)), draft_.materials[material]});
      sources_.push_back(&source);
    }
  }

  void gather(NodeDraft::Child child, const Mat4& above, std::size_t fallbackMaterial, MeshByMaterial& meshes) {
    const NodeDraft& node = enter(child);
    if (node.joint || node.strand) refuse(node, "moves, so it cannot be below a gr.fused node");
    const Mat4 transform = above * transformOf(node);
    if (!isWithinReach(transform)) refuse(node, "is moved or scaled beyond all measure");
    if (node.primitive) append(meshes[node.material ? node.material : fallbackMaterial], *node.primitive, transform);
    for (const NodeDraft::Child& next : node.children) gather(next, transform, fallbackMaterial, meshes);
    path_.pop_back();
  }

  /// Of the copies of a drafted node, the first in the smallest subtree that also holds `strand`. So a limb that is
  /// added in several places is skinned to its own joints in each.
  std::size_t nearestCopy(std::size_t drafted, std::size_t strand) const {
    const std::vector<std::size_t>& copies = copies_[drafted];
    for (std::optional<std::size_t> above = strand; above; above = model_.nodes[*above].parent) {
      const auto copy = std::ranges::lower_bound(copies, *above);
      if (copy != copies.end() && *copy < model_.subtreeEnd(*above)) return *copy;
    }
    refuse(*sources_[strand],
           fmt::format("runs through {}, which is not in the model", inQuotes(draft_.nodes[drafted].name)));
  }

  void skinStrand(std::size_t node, const std::vector<Mat4>& placed) {
    const NodeDraft& source = *sources_[node];
    const StrandDraft& strand = *source.strand;
    const auto relative = [&](std::size_t from, std::size_t to) {
      const Mat4 matrix = glm::inverse(placed[to]) * placed[from];
      if (!isWithinReach(matrix)) refuse(source, "cannot follow a node that is scaled to nothing");
      return matrix;
    };
    std::vector<Vec3> spine;
    std::vector<Bone>& bones = model_.nodes[node].bones;
    for (const std::size_t drafted : strand.chain) {
      const std::size_t bone = nearestCopy(drafted, node);
      spine.emplace_back(relative(bone, node)[3]);
      bones.push_back({bone, relative(node, bone)});
    }
    bones.pop_back();  // The last node only marks the tip.
    const auto radiusAt = [&](float along) { return interpolate(strand.radii, along); };
    model_.nodes[node].primitive =
        std::make_shared<const Primitive>(makeStrand(spine, radiusAt, strand.sides, strand.rings));
    countTriangles(source, *model_.nodes[node].primitive);
  }

  const ModelDraft& draft_;
  Model model_;
  std::vector<const NodeDraft*> sources_;         ///< For each node of the model.
  std::vector<std::vector<std::size_t>> copies_;  ///< For each drafted node, where it is in the model.
  std::vector<std::size_t> path_;
  std::map<std::string, int> repeats_;
  std::set<std::string> jointNames_;
  std::size_t visits_ = 0;
  std::size_t triangles_ = 0;
};

}  // namespace

Model flatten(const ModelDraft& draft, std::size_t root) {
  return Flattener(draft).run(root);
}

}  // namespace zygote
