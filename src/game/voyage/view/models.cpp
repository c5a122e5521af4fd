#include "game/voyage/view/models.hpp"

#include <algorithm>

namespace zygote::voyage {
namespace {

struct Files {
  std::string_view model;
  std::string_view keys;
  bool bleached = false;
};

constexpr std::string_view kSwimKeys = "sperm.key";

/// In the order of Role.
constexpr std::array<Files, 25> kRoleFiles{{
    {"sperm.lua", kSwimKeys},
    {"fighter.lua", kSwimKeys},
    {"racer.lua", kSwimKeys},
    {"neutrophil.lua", "neutrophil.key"},
    {"antibody.lua", "antibody.key"},
    {"macrophage.lua", "macrophage.key"},
    {"weak_point.lua"},
    {"glucose.lua"},
    {"zinc.lua"},
    {"gene.lua"},
    {"mucus.lua"},
    {"ovum.lua"},
    {"grains.lua"},
    {"shell.lua"},
    {"nucleus.lua"},
    {"cloud_cell.lua"},
    {.model = "sperm.lua", .keys = kSwimKeys, .bleached = true},
    {"caster.lua", "caster.key"},
    {"swarm.lua", "swarm.key"},
    {"net.lua"},
    {"atp.lua"},
    {"secret.lua", "secret.key"},
    {"lamp.lua", "lamp.key"},
    {"gland.lua", "gland.key"},
    {"cilia.lua", "cilia.key"},
}};

/// Each colour becomes the grey of its brightest channel, and a clear skin glows, so that a tint fills the body.
Figure withoutColours(const Model& coloured) {
  constexpr float kMinGlow = 0.45F;
  constexpr float kMinOpacity = 0.7F;
  Model model = coloured;
  for (SceneNode& node : model.nodes) {
    Material& material = node.material;
    for (Vec3* colour : {&material.diffuse, &material.glow, &material.rim})
      *colour = Vec3(std::max({colour->r, colour->g, colour->b}));
    material.glow = glm::max(material.glow, kMinGlow);
    material.opacity = std::max(material.opacity, kMinOpacity);
  }
  return std::make_shared<const Model>(std::move(model));
}

}  // namespace

void Models::Member::load(const Warn& warn) {
  const Figure figure = loadFigure(look, warn);
  look.figure = bleached ? withoutColours(*figure) : figure;
}

Models::Models(const SearchPath& data, Warn warn) : warn_(std::move(warn)) {
  members_ = findMembers(data);
}

void Models::use(const Level& level) {
  // A level that was made in code has no files.
  if (!level.source.layers.game().empty()) members_ = findMembers(level.source.layers);
  looks_ = std::vector<Member>(level.looks.begin(), level.looks.end());
}

std::vector<Models::Member> Models::findMembers(const SearchPath& layers) const {
  const SearchPath folder = layers.in("model");
  std::vector<Member> members;
  const auto add = [&](const Path& model, std::string_view keys, bool bleached = false) {
    const Look wanted{folder.find(model), keys.empty() ? Path() : folder.find(keys)};
    const Member* known = members.size() < members_.size() ? &members_[members.size()] : nullptr;
    if (known && known->look.model == wanted.model && known->look.keys == wanted.keys) return members.push_back(*known);
    members.emplace_back(wanted).bleached = bleached;
    members.back().load(warn_);
  };
  for (const Files& files : kRoleFiles) add(files.model, files.keys, files.bleached);
  for (const MutationInfo& info : kMutations) {
    add("mutation/" + std::string(info.name) + ".lua", info.mutation == Mutation::TwinTail ? kSwimKeys : "");
  }
  return members;
}

const Figure& Models::operator[](Role role) const {
  return members_[static_cast<std::size_t>(role)].look.figure;
}

const Figure& Models::operator[](Mutation mutation) const {
  return members_[kRoleFiles.size() + static_cast<std::size_t>(mutation)].look.figure;
}

std::vector<std::string> Models::reloadChangedFiles() {
  std::vector<std::string> reports;
  const auto reload = [&](Member& member) {
    const bool modelChanged = member.model.changed();
    const bool keysChanged = member.keys.changed();
    if (!modelChanged && !keysChanged) return;
    std::string report = "Reloaded " + (modelChanged ? member.model : member.keys).file().filename().string();
    try {
      member.load(warn_);
    } catch (const Error& error) {
      report = std::string("Not reloaded: ") + error.what();
      if (std::ranges::count(reports, report) == 0) warn_(report);
    }
    // Several models share one KEY file.
    if (std::ranges::count(reports, report) == 0) reports.push_back(std::move(report));
  };
  std::ranges::for_each(members_, reload);
  std::ranges::for_each(looks_, reload);
  return reports;
}

}  // namespace zygote::voyage
