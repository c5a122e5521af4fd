#include "game/mayari/view/view.hpp"

#include <algorithm>

#include "game/common/camera_motion.hpp"
#include "game/mayari/rules/tuning.hpp"
#include "game/mayari/view/hud.hpp"
#include "scene/import.hpp"
#include "scene/transforms.hpp"

namespace zygote::mayari {
namespace {

constexpr float kFieldOfView = 1.02F;
constexpr float kNearPlane = 0.3F;
/// The valley is seen from end to end, and the peaks beyond it, so it takes this many of the console's far plane.
constexpr float kFarPlanes = 4.5F;
constexpr std::string_view kModelFolder = "model/mayari";
constexpr std::string_view kRigFile = "mayari.glb";
constexpr float kTwilightSeconds = 0.8F;
constexpr float kAppearSeconds = 0.4F;
constexpr float kDoorSeconds = 1.5F;
constexpr float kShadowReach = 17;
constexpr Colour kGhostTint{0.8F, 1.3F, 1.9F, 0.5F};
constexpr float kWireRange = 22;

PlayerRig loadRig(const SearchPath& folder, const Warn& warn, bool justSaved = false) {
  const Path file = folder.find(kRigFile);
  const bool isOwn = folder.isBuiltIn(file);
  const Model rig = importModel(file, warn, isOwn && !justSaved ? CrashGuard::Off : CrashGuard::On, folder);
  return {rig, isOwn};
}

/// Hides the cut when she is put back.
void addVeil(const State& state, Frame& frame, float darkness) {
  const float returned = static_cast<float>(state.returning()) / movement::kReturnTicks;
  const float opacity = std::min(1.0F, 1.3F * std::sin(kPi * returned));
  const Vec3 colour = glm::mix(rgb(0xfff6e3), rgb(0x2b2566), darkness);
  if (opacity > 0) frame.canvas.add(Canvas::Box{Vec2(-4), frame.canvas.size + 8.0F, {colour, opacity}});
}

}  // namespace

void View::Fade::step(bool rising, float seconds) {
  before = now;
  now = std::clamp(now + (rising ? kTickSeconds : -kTickSeconds) / seconds, 0.0F, 1.0F);
}

View::View(const SearchPath& data, Warn warn)
    : folder_(data.in(kModelFolder)),
      warn_(std::move(warn)),
      watch_(FileSetWatch::ofFolders(folder_.folders())),
      rigWatch_(folder_.find(kRigFile)),
      rig_(loadRig(folder_, warn_)) {}

void View::useModels(const SearchPath& layers) {
  const SearchPath folder = layers.in(kModelFolder);
  if (folder == folder_) return;
  rig_ = loadRig(folder, warn_);
  folder_ = folder;
  watch_ = FileSetWatch::ofFolders(folder.folders());
  rigWatch_ = FileWatch(folder.find(kRigFile));
  props_.reset();
}

void View::start(const State& state, ShardTally earlier) {
  earlier_ = earlier;
  previousTide_ = tide_ = 0;
  shadows_ = {1, 1};
  camera_ = ChaseCamera(state.valley());
  camera_.cut(state);
  hints_.begin(state, earlier);
  reactions_ = {};
  darkness_ = redness_ = gaugeShown_ = {};
  presences_.clear();
  for (const FixtureState& fixture : state.fixtures()) presences_.push_back(fixture.solid() ? Fade{1, 1} : Fade{});
  landscape_.reset();
}

void View::watch(const State& state, const Events& events) {
  const auto putBack = [](const Event& event) { return event.kind == Event::Kind::PutBack; };
  if (std::ranges::any_of(events, putBack)) camera_.cut(state);
  if (state.returning() <= movement::kReturnTicks / 2) camera_.follow(state);
  if (state.wonAt()) camera_.zoom(-0.04F);
  rig_.follow(state);
  hints_.follow(state, events);
  reactions_.follow(state, events, rig_.stepped());

  previousTide_ = std::exchange(tide_, state.conditions().tide);
  darkness_.step(state.night() || Finale::of(state, 0), kTwilightSeconds);
  redness_.step(state.redSun(), kTwilightSeconds);
  gaugeShown_.step(state.player().gauge() < 1, 0.2F);
  for (std::size_t i = 0; i < presences_.size(); ++i) {
    const FixtureState& fixture = state.fixtures()[i];
    if (presences_[i].now == (fixture.solid() ? 0 : 1)) reactions_.markChange(state, fixture.plan());
    presences_[i].step(fixture.solid(), fixture.plan().part == Part::Door ? kDoorSeconds : kAppearSeconds);
  }
  const bool hourChanged = std::ranges::any_of(events, [](const Event& event) {
    return event.kind == Event::Kind::DayCalled || event.kind == Event::Kind::NightCalled;
  });
  if (hourChanged) shadows_ = {};
  shadows_.step(true, kAppearSeconds / 2);
}

void View::swapModel(const Path& file) {
  const Model rig = importModel(file, warn_);
  const std::vector<SceneNode>& nodes = rig.nodes;
  const bool skinned = std::ranges::any_of(nodes, [](const SceneNode& node) { return !node.bones.empty(); });
  if (!skinned && rig.clips.empty()) throw Error(file, "is not rigged: it has no bones and no animation");
  if (rig.clips.empty()) warn_(located(file, 0, "has no animation, so it will stand still"));
  std::error_code ignored;
  rig_ = PlayerRig(rig, std::filesystem::equivalent(file, folder_.folders().back() / kRigFile, ignored));
}

bool View::reloadChangedFiles() {
  if (!watch_.changed()) return false;
  props_.reset();
  landscape_.reset();
  try {
    if (rigWatch_.changed()) rig_ = loadRig(folder_, warn_, true);
  } catch (const Error& error) {
    warn_(std::string("Not reloaded: ") + error.what());
  }
  return true;
}

void View::buildFrame(const State& state, Frame& frame, const ViewParams& viewParams) const {
  if (!props_) props_.emplace(folder_, warn_);
  if (!landscape_) landscape_.emplace(state.valley(), *props_);
  const float blend = viewParams.blend;
  const float darkness = darkness_.at(blend);
  const auto eyeAt = [&](float moment) {
    const std::optional<Finale> then = Finale::of(state, moment);
    return then ? then->eye(camera_.placement(state, moment)) : camera_.placement(state, moment);
  };
  const std::optional<Finale> finale = Finale::of(state, blend);
  const Placement eye = eyeAt(blend);
  frame.seconds = (static_cast<double>(state.ticks()) + blend) / kTicksPerSecond;
  frame.camera = Cam(eye, {kFieldOfView, viewParams.aspect, kNearPlane, viewParams.farPlane * kFarPlanes});
  setCameraMotion(frame, eyeAt(0), eyeAt(1), kTickSeconds);
  addDaylight(frame, state.valley(), {darkness, redness_.at(blend), finale ? 0.0F : 1.0F});
  frame.effects.shadowFocus = Sphere{eye.position + eye.forward() * kShadowReach, kShadowReach};

  const SceneBuilder scene{frame, *props_, state, blend, darkness};
  addPlayer(scene, finale);
  if (finale) finale->addTo(scene, earlier_.with(state.progress()).found);
  if (viewParams.ghost && !state.wonAt()) addGhost(scene, *viewParams.ghost);
  landscape_->buildFrame(frame, darkness, glm::mix(previousTide_, tide_, blend), viewParams.cull);
  for (std::size_t i = 0; i < presences_.size(); ++i) addFixture(scene, state.fixtures()[i], presences_[i].at(blend));
  for (const CasterState& caster : state.casters()) addCaster(scene, caster, shadows_.at(blend));
  addSetPieces(scene);
  reactions_.buildFrame(frame, blend);
  if (viewParams.showCollision) {
    // Bullet draws the terrain green, which grass would hide, so its colours are inverted.
    for (const physics::Wire& wire : state.simulation().wireframe({state.player().position(), kWireRange})) {
      frame.lines.push_back({wire.from + kUp * 0.04F, wire.to + kUp * 0.04F, {1.0F - wire.colour, 0.8F}});
    }
  }

  addVeil(state, frame, darkness);
  if (viewParams.hud) addHud(frame, viewParams, state, hints_.caption(), {darkness, gaugeShown_.at(blend)});
}

void View::addPlayer(const SceneBuilder& scene, const std::optional<Finale>& finale) const {
  const auto& [frame, props, state, blend, darkness] = scene;
  Entity entity = rig_.entity(state.player().body(), frame.seconds, blend);
  Placement& feet = entity.placement;
  float size = 1;
  if (finale) {
    feet = finale->her();
  } else if (state.wonAt()) {
    // She twirls up into the portal, and dwindles.
    const float seconds = (static_cast<float>(state.ticks() - *state.wonAt()) + blend) * kTickSeconds;
    feet.position =
        glm::mix(feet.position, state.valley().portal + kUp * kPortalRadius, glm::smoothstep(0.0F, 2.0F, seconds));
    feet.orientation *= glm::angleAxis(2.5F * seconds * seconds, kUp);
    size = 1 - glm::smoothstep(1.4F, 2.6F, seconds);
  }
  if (size <= 0) return;
  entity.offset = scaled(Vec3(size)) * entity.offset;
  PlayerRig::addTo(frame, entity, darkness);
  if (darkness > 0) {
    frame.lights.push_back({feet.position + kUp * 2.4F, Vec3(0.2F, 0.27F, 0.2F) * darkness, 8});
    frame.sprites.push_back({feet.position + kUp * size, 2.4F * size, {kMoonBlue, 0.3F * darkness}});
  }
  if (!state.wonAt()) scene.addSpot(feet.position + kUp * movement::kRadius, movement::kRadius);
}

/// Only its place is known, so it drifts as she does when she floats. It fades where it would hide her or the view.
void View::addGhost(const SceneBuilder& scene, const Placement& ghost) const {
  const float apart = glm::smoothstep(0.3F, 2.0F, glm::distance(ghost.position, scene.state.player().position()));
  const float clear =
      glm::smoothstep(2.0F, 5.0F, glm::distance(ghost.position, scene.frame.camera.placement().position));
  if (apart * clear <= 0) return;
  Actor& actor = PlayerRig::addTo(scene.frame, rig_.drifting(ghost, scene.frame.seconds), scene.darkness);
  actor.tint = faded(kGhostTint, apart * clear);
  actor.castsShadow = false;
}

void View::collectAudio(const State& state, Soundscape& soundscape) {
  soundscape.listener = camera_.placement(state, 1);
  reactions_.collectAudio(state, darkness_.now, soundscape);
}

}  // namespace zygote::mayari
