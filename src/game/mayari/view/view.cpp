#include "game/mayari/view/view.hpp"

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"
#include "game/mayari/view/hud.hpp"
#include "scene/import.hpp"

namespace zygote::mayari {
namespace {

constexpr float kFieldOfView = 1.02F;
constexpr float kNearPlane = 0.3F;
/// The valley is seen from end to end, and the peaks beyond it, so it takes this many of the console's far plane.
constexpr float kFarPlanes = 4.5F;
constexpr float kTwilightSeconds = 0.8F;
constexpr float kAppearSeconds = 0.4F;
constexpr float kDoorSeconds = 1.5F;
constexpr float kShadowReach = 17;
constexpr float kWireRange = 22;

/// Hides the cut when she is put back.
void addVeil(const Dream& dream, Frame& frame, float darkness) {
  const float returned = static_cast<float>(dream.returning()) / spirit::kReturnTicks;
  const float opacity = std::min(1.0F, 1.3F * std::sin(kPi * returned));
  const Vec3 colour = glm::mix(paint(0xfff6e3), paint(0x2b2566), darkness);
  if (opacity > 0) frame.canvas.add(Canvas::Box{Vec2(-4), frame.canvas.size + 8.0F, {colour, opacity}});
}

}  // namespace

void View::Fade::step(bool rising, float seconds) {
  before = now;
  now = std::clamp(now + (rising ? kTickSeconds : -kTickSeconds) / seconds, 0.0F, 1.0F);
}

View::View(const Path& dataRoot, Warn warn)
    : folder_(dataRoot / "model/mayari"),
      warn_(std::move(warn)),
      figure_(importRig(folder_ / "mayari.glb", warn_), true) {}

void View::start(const Dream& dream) {
  camera_ = {};
  camera_.cut(dream);
  storyteller_.begin(dream);
  reactions_ = {};
  darkness_ = redness_ = gaugeShown_ = {};
  presences_.clear();
  for (const FixtureState& fixture : dream.fixtures()) presences_.push_back(fixture.solid() ? Fade{1, 1} : Fade{});
  landscape_.reset();
}

void View::watch(const Dream& dream, const Events& events) {
  const auto putBack = [](const Event& event) { return event.kind == Event::Kind::PutBack; };
  if (std::any_of(events.begin(), events.end(), putBack)) camera_.cut(dream);
  if (dream.returning() <= spirit::kReturnTicks / 2) camera_.follow(dream);
  if (dream.wonAt()) camera_.zoom(-0.04F);
  figure_.follow(dream);
  storyteller_.follow(dream, events);
  reactions_.follow(dream, events, figure_.stepped());

  darkness_.step(dream.night(), kTwilightSeconds);
  redness_.step(dream.redSun(), kTwilightSeconds);
  gaugeShown_.step(dream.spirit().gauge() < 1, 0.2F);
  for (std::size_t i = 0; i < presences_.size(); ++i) {
    const FixtureState& fixture = dream.fixtures()[i];
    if (presences_[i].now == (fixture.solid() ? 0 : 1)) reactions_.markChange(dream, fixture.plan());
    presences_[i].step(fixture.solid(), fixture.plan().part == Part::Door ? kDoorSeconds : kAppearSeconds);
  }
}

void View::swapModel(const Path& file) {
  const Rig rig = importRig(file, warn_);
  const std::vector<SceneNode>& nodes = rig.model()->nodes;
  const bool skinned =
      std::any_of(nodes.begin(), nodes.end(), [](const SceneNode& node) { return !node.bones.empty(); });
  if (!skinned && rig.clips().empty()) throw Error(file, "is not rigged: it has no bones and no animation");
  if (rig.clips().empty()) warn_(located(file, 0, "has no animation, so it will stand still"));
  std::error_code ignored;
  figure_ = Figure(rig, std::filesystem::equivalent(file, folder_ / "mayari.glb", ignored));
}

void View::fill(const Dream& dream, Frame& frame, const Viewing& viewing) const {
  if (!props_) props_.emplace(folder_, warn_);
  if (!landscape_) landscape_.emplace(dream.valley(), *props_);
  const float blend = viewing.blend;
  const float darkness = darkness_.at(blend);
  const Placement eye = camera_.placement(dream, blend);
  frame.seconds = (static_cast<double>(dream.ticks()) + blend) / kTicksPerSecond;
  frame.camera = Cam(eye, {kFieldOfView, viewing.aspect, kNearPlane, viewing.farPlane * kFarPlanes});
  const Placement before = camera_.placement(dream, 0);
  const Placement after = camera_.placement(dream, 1);
  frame.cameraVelocity = (after.position - before.position) / kTickSeconds;
  frame.cameraSpin = glm::cross(before.forward(), after.forward()) / kTickSeconds;
  addDaylight(frame, {darkness, redness_.at(blend)});
  frame.effects.shadowFocus = Sphere{eye.position + eye.forward() * kShadowReach, kShadowReach};

  const Page page{frame, *props_, dream, blend, darkness};
  addSpirit(page);
  landscape_->fill(frame, darkness, viewing.cull);
  for (std::size_t i = 0; i < presences_.size(); ++i) addFixture(page, dream.fixtures()[i], presences_[i].at(blend));
  addSetPieces(page);
  reactions_.fill(frame, blend);
  if (viewing.showCollision) {
    // Bullet draws the terrain green, which grass would hide, so its colours are inverted.
    for (const physics::Wire& wire : dream.simulation().wireframe({dream.spirit().position(), kWireRange})) {
      frame.lines.push_back({wire.from + kUp * 0.04F, wire.to + kUp * 0.04F, {1.0F - wire.colour, 0.8F}});
    }
  }

  addVeil(dream, frame, darkness);
  if (viewing.hud) addHud(frame, viewing, dream, storyteller_.caption(), {darkness, gaugeShown_.at(blend)});
}

void View::addSpirit(const Page& page) const {
  const auto& [frame, props, dream, blend, darkness] = page;
  const Placement body = dream.spirit().body().blended(blend);
  Placement feet{body.position - kUp * spirit::kRadius, body.orientation};
  float size = 1;
  if (dream.wonAt()) {
    // She twirls up into the portal, and dwindles.
    const float seconds = (static_cast<float>(dream.ticks() - *dream.wonAt()) + blend) * kTickSeconds;
    feet.position =
        glm::mix(feet.position, dream.valley().portal + kUp * kPortalRadius, glm::smoothstep(0.0F, 2.0F, seconds));
    feet.orientation *= glm::angleAxis(2.5F * seconds * seconds, kUp);
    size = 1 - glm::smoothstep(1.4F, 2.6F, seconds);
  }
  if (size <= 0) return;
  figure_.fill(frame, feet.matrix() * standing(Vec3(0), 0, Vec3(size)), blend, darkness);
  frame.actors.back().velocity = dream.spirit().body().velocity;
  if (darkness > 0) {
    frame.lights.push_back({feet.position + kUp * 2.4F, Vec3(0.2F, 0.27F, 0.2F) * darkness, 8});
    frame.sprites.push_back({feet.position + kUp * size, 2.4F * size, {kMoonBlue, 0.3F * darkness}});
  }
  if (!dream.wonAt()) page.addSpot(body.position, spirit::kRadius);
}

void View::listen(const Dream& dream, Soundscape& soundscape) {
  soundscape.listener = camera_.placement(dream, 1);
  reactions_.listen(dream, darkness_.now, soundscape);
}

}  // namespace zygote::mayari
