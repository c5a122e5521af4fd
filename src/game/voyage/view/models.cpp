#include "game/voyage/view/models.hpp"

#include <algorithm>

#include "scene/lua_model.hpp"

namespace zygote::voyage {
namespace {

struct Files {
  std::string_view model;
  std::string_view keys;
};

constexpr std::string_view kSwimKeys = "sperm.key";

/// In the order of Role.
constexpr std::array<Files, 16> kRoleFiles{{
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
}};

}  // namespace

Models::Models(const Path& dataRoot, Warn warn) : warn_(std::move(warn)) {
  const Path folder = dataRoot / "model";
  const auto addEnemy = [&](const Path& model, std::string_view keys) {
    Member member{FileWatch(folder / model)};
    if (!keys.empty()) member.keys.emplace(folder / keys);
    member.figure = load(member);
    members_.push_back(std::move(member));
  };
  for (const Files& files : kRoleFiles) addEnemy(files.model, files.keys);
  for (const MutationInfo& info : kMutations) {
    addEnemy("mutation/" + std::string(info.name) + ".lua", info.mutation == Mutation::TwinTail ? kSwimKeys : "");
  }
}

const Figure& Models::operator[](Role role) const {
  return members_[static_cast<std::size_t>(role)].figure;
}

const Figure& Models::operator[](Mutation mutation) const {
  return members_[kRoleFiles.size() + static_cast<std::size_t>(mutation)].figure;
}

Figure Models::load(const Member& member) const {
  Model model = loadLuaModel(member.model.file(), warn_);
  if (member.keys) model.clips = {makeClip(loadKeys(member.keys->file(), model, warn_), model)};
  return std::make_shared<const Model>(std::move(model));
}

std::vector<std::string> Models::reloadChangedFiles() {
  std::vector<std::string> reports;
  for (Member& member : members_) {
    const bool modelChanged = member.model.changed();
    const bool keysChanged = member.keys && member.keys->changed();
    if (!modelChanged && !keysChanged) continue;
    std::string report = "Reloaded " + (modelChanged ? member.model : *member.keys).file().filename().string();
    try {
      member.figure = load(member);
    } catch (const Error& error) {
      report = std::string("Not reloaded: ") + error.what();
      if (std::ranges::count(reports, report) == 0) warn_(report);
    }
    // Several models share one KEY file.
    if (std::ranges::count(reports, report) == 0) reports.push_back(std::move(report));
  }
  return reports;
}

}  // namespace zygote::voyage
