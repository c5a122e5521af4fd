#include "scene/lua_model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <map>

#include "core/file.hpp"
#include "core/os.hpp"
#include "core/text.hpp"
#include "scene/lua_sandbox.hpp"
#include "scene/model_draft.hpp"
#include "scene/obj_file.hpp"
#include "scene/shapes.hpp"

namespace zygote {
namespace {

/// Rodrigues' rotation about a unit axis, the same on every system: the rules collide with some models.
Mat4 strictTurn(float angle, Vec3 axis) {
  const float cosine = strict::cos(angle);
  const Mat3 cross(Vec3(0, axis.z, -axis.y), Vec3(-axis.z, 0, axis.x), Vec3(axis.y, -axis.x, 0));
  return Mat3(cosine) + cross * strict::sin(angle) + glm::outerProduct(axis, axis) * (1 - cosine);
}

// Lua holds a node or a material as a handle of one of these types, with an index into the draft.
constexpr const char* kNodeType = "gr.node";
constexpr const char* kMaterialType = "gr.material";

constexpr int kSphereDetail = 6;
constexpr std::size_t kMaxNameLength = 200;
constexpr float kMaxSize = 1e6F;
constexpr float kMaxRange = 1e6F;

std::size_t readNode(const LuaValue& value) {
  return value.handle(kNodeType, "a node");
}

Vec3 readTriple(const LuaCall& call) {
  return {call.argument(2, "x").number(), call.argument(3, "y").number(), call.argument(4, "z").number()};
}

Vec3 readAxis(const LuaValue& value) {
  const std::string axis = lowercase(value.text());
  if (axis != "x" && axis != "y" && axis != "z") value.refuse("'x', 'y' or 'z'");
  return {axis == "x", axis == "y", axis == "z"};
}

Vec3 readColour(const LuaValue& value, float brightest = 1) {
  return glm::clamp(value.vec3(), 0.0F, brightest);
}

float readShininess(const LuaValue& value) {
  return glm::clamp(value.number(), 1.0F, 1000.0F);
}

Material readMembrane(const LuaValue& table) {
  constexpr float kMaxLight = 16;
  table.allowOnly({"diffuse", "specular", "shininess", "glow", "rim", "opacity", "wobble"});
  Material material;
  if (const LuaValue value = table.field("diffuse"); !value.isNil()) material.diffuse = readColour(value);
  if (const LuaValue value = table.field("specular"); !value.isNil()) material.specular = readColour(value);
  if (const LuaValue value = table.field("shininess"); !value.isNil()) material.shininess = readShininess(value);
  if (const LuaValue value = table.field("glow"); !value.isNil()) material.glow = readColour(value, kMaxLight);
  if (const LuaValue value = table.field("rim"); !value.isNil()) material.rim = readColour(value, kMaxLight);
  if (const LuaValue value = table.field("opacity"); !value.isNil()) material.opacity = value.number(0, 1);
  if (const LuaValue value = table.field("wobble"); !value.isNil()) material.wobble = value.number(0, kMaxSize);
  return material;
}

/// The table that may end a shape's arguments.
class ShapeOptions {
 public:
  ShapeOptions(LuaValue table, const std::vector<std::string>& keys) : table_(std::move(table)) {
    if (!table_.isNil()) table_.allowOnly(keys);
  }

  int integer(const std::string& key, int min, int usual, int max) const {
    return table_.isNil() || table_.field(key).isNil() ? usual : table_.field(key).integer(min, max);
  }

 private:
  LuaValue table_;
};

Primitive readLathe(const LuaCall& call) {
  constexpr std::size_t kMaxPoints = 256;
  const LuaValue points = call.argument(2, "profile");
  std::vector<Vec2> profile;
  for (const LuaValue& point : points.items()) {
    profile.emplace_back(point.item(1).number(0, kMaxSize), point.item(2).number(-kMaxSize, kMaxSize));
  }
  const bool hasWidth = std::ranges::any_of(profile, [](Vec2 point) { return point.x > 0; });
  if (profile.size() < 2 || profile.size() > kMaxPoints || !hasWidth) {
    throw Error(fmt::format("a profile needs from 2 to {} points {{radius, y}}, not all on the axis", kMaxPoints));
  }
  const ShapeOptions options(call.argument(3, "options"), {"detail", "rings"});
  return makeLathe(profile, options.integer("detail", 3, 12, 128), options.integer("rings", 1, 2, 16));
}

Primitive readBlob(const LuaCall& call) {
  const LuaValue radius = call.argument(2, "radius");
  const ShapeOptions options(call.argument(3, "options"), {"detail"});
  return makeBlob(options.integer("detail", 1, 4, 32), [&](Vec3 toward) {
    const float result = radius.isNumber() ? radius.number() : radius.evaluate({toward.x, toward.y, toward.z});
    if (result <= 0 || result > kMaxSize) {
      throw Error(fmt::format("a blob's radius must be above 0 and at most {}, not {}", kMaxSize, result));
    }
    return result;
  });
}

StrandDraft readStrand(const LuaCall& call) {
  StrandDraft strand;
  for (const LuaValue& node : call.argument(2, "chain").items()) strand.chain.push_back(readNode(node));
  if (strand.chain.size() < 2 || strand.chain.size() > kMaxBones) {
    throw Error(fmt::format("a strand's chain needs from 2 to {} nodes", kMaxBones));
  }
  const ShapeOptions options(call.argument(4, "options"), {"detail", "rings"});
  strand.sides = options.integer("detail", 3, strand.sides, 64);
  strand.rings = options.integer("rings", 1, strand.rings, 16);

  const LuaValue radius = call.argument(3, "radius");
  const int steps = static_cast<int>(strand.chain.size() - 1) * strand.rings;
  if (radius.isFunction()) {
    for (int step = 0; step <= steps; ++step) {
      const float along = static_cast<float>(step) / static_cast<float>(steps);
      strand.radii.push_back(glm::clamp(radius.evaluate({along}), 0.0F, kMaxSize));
    }
  } else if (radius.isTable()) {
    for (const LuaValue& item : radius.items()) strand.radii.push_back(item.number(0, kMaxSize));
    if (strand.radii.empty() || strand.radii.size() > kMaxBones) radius.refuse("a list of from 1 to 64 numbers");
  } else {
    strand.radii.push_back(radius.number(0, kMaxSize));
  }
  return strand;
}

/// The `gr` table of one run, and the draft that its calls fill in.
class GrBinding {
 public:
  GrBinding(const Path& file, const Warn& warn) : sandbox_(file, warn), draft_{file} {
    defineDialect();
    defineExtensions();
    defineMethods();
  }

  Model load() {
    std::size_t root = 0;
    sandbox_.run([&](const LuaValue& result) {
      if (result.isNil()) throw Error("the file must end by returning its root node, as in 'return root'");
      root = readNode(result);
    });
    return flatten(draft_, root);
  }

 private:
  using Method = std::function<void(NodeDraft& node, const LuaCall& call)>;

  void defineDialect() {
    sandbox_.defineConstructor("gr.node", [this](const LuaCall& call) { return addNode(call, {}); });
    sandbox_.defineConstructor("gr.joint",
                               [this](const LuaCall& call) { return addNode(call, {.joint = readJoint(call)}); });
    sandbox_.defineConstructor("gr.sphere",
                               [this](const LuaCall& call) { return addNode(call, {.primitive = shape("sphere")}); });
    sandbox_.defineConstructor("gr.mesh", [this](const LuaCall& call) {
      draft_.newerGeneration = true;
      return addNode(call, {.primitive = shape(call.argument(1, "the shape").text())}, 2);
    });
    sandbox_.defineConstructor("gr.material", [this](const LuaCall& call) {
      return addMaterial({readColour(call.argument(1, "diffuse")), readColour(call.argument(2, "specular")),
                          readShininess(call.argument(3, "shininess"))});
    });
  }

  void defineExtensions() {
    sandbox_.defineConstructor(
        "gr.membrane", [this](const LuaCall& call) { return addMaterial(readMembrane(call.argument(1, "membrane"))); });
    sandbox_.defineConstructor(
        "gr.lathe", [this](const LuaCall& call) { return addNode(call, {.primitive = keep(readLathe(call))}); });
    sandbox_.defineConstructor(
        "gr.blob", [this](const LuaCall& call) { return addNode(call, {.primitive = keep(readBlob(call))}); });
    sandbox_.defineConstructor("gr.strand",
                               [this](const LuaCall& call) { return addNode(call, {.strand = readStrand(call)}); });
    sandbox_.defineConstructor("gr.fused", [this](const LuaCall& call) { return addNode(call, {.fused = true}); });
  }

  void defineMethods() {
    defineTransform("translate", [](const LuaCall& call) { return glm::translate(Mat4(1), readTriple(call)); });
    defineTransform("scale", [](const LuaCall& call) { return glm::scale(Mat4(1), readTriple(call)); });
    defineTransform("rotate", [](const LuaCall& call) {
      const Vec3 axis = readAxis(call.argument(2, "the axis"));
      return strictTurn(glm::radians(call.argument(3, "the angle").number()), axis);
    });
    defineMethod("set_material", [](NodeDraft& node, const LuaCall& call) {
      node.material = call.argument(2, "the argument of set_material").handle(kMaterialType, "a material");
    });
    defineMethod("set_range", [this](NodeDraft& node, const LuaCall& call) {
      if (!node.joint) throw Error(fmt::format("{} is not a gr.joint, so it has no range", inQuotes(node.name)));
      const LuaValue name = call.argument(2, "the axis");
      const JointAxes axes = axesNamed(lowercase(name.text()));
      if (axes.none()) name.refuse("'x', 'y', 'z', 'stretch', 'slide', or one such as 'stretch_x' or 'slide_z'");
      readRange(*node.joint, axes, call.argument(3, "the range"));
    });
    defineMethod("add_child", [this](NodeDraft& node, const LuaCall& call) {
      node.children.push_back({readNode(call.argument(2, "the child")), sandbox_.line()});
      limit(++links_, kMaxNodes, "nodes");
    });
  }

  void defineMethod(const char* name, Method method) {
    sandbox_.defineMethod(kNodeType, name, [this, name, method = std::move(method)](const LuaCall& call) {
      const LuaValue self = call.argument(1, fmt::format("what comes before ':{}'", name));
      method(draft_.nodes[self.handle(kNodeType, "a node (write a colon, not a dot)")], call);
    });
  }

  void defineTransform(const char* name, Mat4 (*read)(const LuaCall&)) {
    defineMethod(name, [read](NodeDraft& node, const LuaCall& call) {
      const Mat4 operation = read(call);
      node.composedOnRight = node.composedOnRight * operation;
      node.composedOnLeft = operation * node.composedOnLeft;
    });
  }

  void limit(std::size_t count, std::size_t max, std::string_view things) {
    if (count > max) sandbox_.abort(fmt::format("the model has more than {} {}", max, things));
  }

  LuaHandle addNode(const LuaCall& call, NodeDraft node, int namePosition = 1) {
    const LuaValue name = call.argument(namePosition, "the node's name");
    if (name.text().size() > kMaxNameLength) name.refuse(fmt::format("at most {} bytes long", kMaxNameLength));
    node.name = encodeUtf8(decodeUtf8(name.text()));
    node.line = sandbox_.line();
    draft_.nodes.push_back(std::move(node));
    limit(draft_.nodes.size(), kMaxNodes, "nodes");
    return {kNodeType, draft_.nodes.size() - 1};
  }

  LuaHandle addMaterial(const Material& material) {
    draft_.materials.push_back(material);
    limit(draft_.materials.size(), kMaxNodes, "materials");
    return {kMaterialType, draft_.materials.size() - 1};
  }

  Joint readJoint(const LuaCall& call) {
    Joint joint;
    readRange(joint, axesNamed("x"), call.argument(2, "the x range"));
    readRange(joint, axesNamed("y"), call.argument(3, "the y range"));
    return joint;
  }

  void readRange(Joint& joint, JointAxes axes, const LuaValue& value) {
    Vec3 range = glm::clamp(value.vec3(), -kMaxRange, kMaxRange);
    if ((axes & axesOf(JointMotion::Turn)).any()) range = glm::radians(range);
    if ((axes & axesOf(JointMotion::Stretch)).any() && std::min(range[0], range[2]) <= 0)
      throw Error("a stretch multiplies the size, so its range must be above 0, as {0.5, 1, 2} is");
    if (range[0] > range[2]) sandbox_.warn("this joint's minimum is above its maximum, so they are swapped");
    for (std::size_t axis = 0; axis < kAxisCount; ++axis) {
      if (!axes[axis]) continue;
      joint.minimum[axis] = std::min(range[0], range[2]);
      joint.initial[axis] = range[1];
      joint.maximum[axis] = std::max(range[0], range[2]);
    }
    joint.axes |= axes;
    joint.initial = joint.clamp(joint.initial);
  }

  std::shared_ptr<const Primitive> keep(Primitive mesh) {
    limit(triangles_ += mesh.indices.size() / 3, kMaxTriangles, "triangles");
    return std::make_shared<const Primitive>(std::move(mesh));
  }

  std::shared_ptr<const Primitive> shape(const std::string& name) {
    if (name.size() > kMaxNameLength) throw Error(fmt::format("the shape {} has too long a name", inQuotes(name)));
    if (!shapes_.contains(name)) shapes_.emplace(name, makeShape(name));
    return shapes_.at(name);
  }

  std::shared_ptr<const Primitive> makeShape(const std::string& name) {
    if (name == "sphere") return keep(makeBlob(kSphereDetail, [](Vec3 /*direction*/) { return 1.0F; }));
    if (name == "cube") return keep(makeCube());
    if (name == "cone") return keep(makeCone());
    if (name == "cylinder") return keep(makeCylinder());

    const Path leaf = os::asFileName(name + ".obj");
    const Path file = draft_.file.parent_path() / leaf;
    const bool isBeside = !leaf.has_parent_path() && name.find('\0') == std::string::npos;
    if (isBeside && isRegularFile(file))
      return keep(loadObjShape(file, [this](const std::string& message) { sandbox_.warn(message); }));
    sandbox_.warn(fmt::format("there is no {} beside this file, so a cube stands in", inQuotes(name + ".obj")));
    return shape("cube");
  }

  LuaSandbox sandbox_;
  ModelDraft draft_;
  std::map<std::string, std::shared_ptr<const Primitive>> shapes_;
  std::size_t links_ = 0;
  std::size_t triangles_ = 0;
};

}  // namespace

Model loadLuaModel(const Path& file, const Warn& warn) {
  Model model = GrBinding(file, warn).load();
  model.name = file.filename().string();
  return model;
}

}  // namespace zygote
