#include "game/voyage/view/models.hpp"

#include <algorithm>

#include "scene/key_clip.hpp"
#include "scene/lua_model.hpp"

namespace zygote::voyage {
namespace {

struct Files {
  std::string_view model;
  std::string_view keys;
  bool isPlayers = false;  ///< It also has kPlayerKeys.
  bool bleached = false;
};

constexpr std::string_view kSwimKeys = "sperm.key";
/// They follow kSwimKeys, in the order of SwimClip.
constexpr std::array<std::string_view, 3> kPlayerKeys{"sperm_dash.key", "sperm_turn.key", "sperm_hit.key"};

/// In the order of Role.
constexpr std::array<Files, 25> kRoleFiles{{
    {.model = "sperm.lua", .keys = kSwimKeys, .isPlayers = true},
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
    {.model = "sperm.lua", .keys = kSwimKeys, .isPlayers = true, .bleached = true},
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
void bleach(Model& model) {
  constexpr float kMinGlow = 0.45F;
  constexpr float kMinOpacity = 0.7F;
  for (SceneNode& node : model.nodes) {
    Material& material = node.material;
    for (Vec3* colour : {&material.diffuse, &material.glow, &material.rim})
      *colour = Vec3(std::max({colour->r, colour->g, colour->b}));
    material.glow = glm::max(material.glow, kMinGlow);
    material.opacity = std::max(material.opacity, kMinOpacity);
  }
}

/// A file's name below model/, if it is the game's or the user's copy of that. Empty if it belongs to a level.
Path sharedNameOf(const Path& file, const SearchPath& layers) {
  if (file.empty()) return {};
  for (const Path& root : {layers.user(), layers.game()}) {
    Path name = root.empty() ? Path() : file.lexically_relative(root / "model");
    // The game's own levels and packs lie below model/ too.
    const auto isLevels = [&](const Path& layer) { return isInside(layer, root / "model") && isInside(file, layer); };
    if (!name.empty() && *name.begin() != ".." && std::ranges::none_of(layers.folders(), isLevels)) return name;
  }
  return {};
}

}  // namespace

bool Models::Source::changed(const SearchPath& folder) {
  const Path found = name.empty() ? watch.file() : folder.find(name);
  if (found == watch.file()) return watch.changed();
  watch = FileWatch(found);
  return true;
}

std::vector<Path> Models::Member::files() const {
  std::vector<Path> all{model.watch.file()};
  for (const Source& clip : clips) all.push_back(clip.watch.file());
  return all;
}

void Models::Member::load(const Warn& warn) {
  Model loaded = loadLuaModel(model.watch.file(), warn);
  for (const Source& clip : clips) {
    // Someone who has replaced the model and its first clip may have no use for the game's further ones.
    const bool mustFit =
        !keysAreBorrowed && clip.watch.file().parent_path() == clips.front().watch.file().parent_path();
    loaded.clips.push_back(makeClip(loadKeys(clip.watch.file(), loaded, mustFit ? warn : nullptr), loaded));
  }
  if (bleached) bleach(loaded);
  figure = std::make_shared<const Model>(std::move(loaded));
}

Models::Models(const SearchPath& data, Warn warn) : warn_(std::move(warn)), layers_(data) {
  members_ = findMembers(data);
}

void Models::use(const Level& level) {
  // A level that was made in code has no files.
  if (!level.source.layers.game().empty()) {
    members_ = findMembers(level.source.layers);
    layers_ = level.source.layers;
  }
  std::vector<Member> looks;
  looks.reserve(level.looks.size());
  for (const Look& look : level.looks) looks.push_back(memberFor(look));
  looks_ = std::move(looks);
}

std::vector<Models::Member> Models::findMembers(const SearchPath& layers) const {
  const SearchPath folder = layers.in("model");
  const auto source = [&](const Path& name) { return Source{name, FileWatch(folder.find(name))}; };
  std::vector<Member> members;
  const auto add = [&](const Files& files) {
    Member wanted{.model = source(files.model), .bleached = files.bleached};
    if (!files.keys.empty()) wanted.clips.push_back(source(files.keys));
    if (files.isPlayers) std::ranges::transform(kPlayerKeys, std::back_inserter(wanted.clips), source);
    const Member* known = members.size() < members_.size() ? &members_[members.size()] : nullptr;
    if (known && known->files() == wanted.files()) return members.push_back(*known);
    wanted.load(warn_);
    members.push_back(std::move(wanted));
  };
  std::ranges::for_each(kRoleFiles, add);
  for (const MutationInfo& info : kMutations) {
    const bool isTail = info.mutation == Mutation::TwinTail;
    add({"mutation/" + std::string(info.name) + ".lua", isTail ? kSwimKeys : "", isTail});
  }
  return members;
}

Models::Member Models::memberFor(const Look& look) const {
  // A level that is tried again is not read again, and would bring back what has been edited since.
  const auto known = std::ranges::find(looks_, look.figure, &Member::levelsOwn);
  if (known != looks_.end()) return *known;
  const auto source = [this](const Path& file) { return Source{sharedNameOf(file, layers_), FileWatch(file)}; };
  Member member{.model = source(look.model),
                .keysAreBorrowed = look.keysAreBorrowed,
                .figure = look.figure,
                .levelsOwn = look.figure};
  if (!look.keys.empty()) member.clips.push_back(source(look.keys));
  return member;
}

const Figure& Models::operator[](Role role) const {
  return members_[static_cast<std::size_t>(role)].figure;
}

const Figure& Models::operator[](Mutation mutation) const {
  return members_[kRoleFiles.size() + static_cast<std::size_t>(mutation)].figure;
}

std::vector<std::string> Models::reloadChangedFiles() {
  std::vector<std::string> reports;
  const SearchPath folder = layers_.in("model");
  const auto reload = [&](Member& member) {
    const Source* changed = nullptr;
    for (Source& clip : member.clips) {
      if (clip.changed(folder)) changed = &clip;
    }
    if (member.model.changed(folder)) changed = &member.model;
    if (!changed) return;
    std::string report = "Reloaded " + changed->watch.file().filename().string();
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
