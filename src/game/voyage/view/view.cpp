#include "game/voyage/view/view.hpp"

#include <algorithm>

#include "game/voyage/endless/fork.hpp"
#include "game/voyage/endless/view/run_view.hpp"
#include "game/voyage/view/beacon.hpp"
#include "game/voyage/view/chase_camera.hpp"
#include "game/voyage/view/crowd.hpp"
#include "game/voyage/view/effects.hpp"
#include "game/voyage/view/enemy_look.hpp"
#include "game/voyage/view/energy_look.hpp"
#include "game/voyage/view/flow_look.hpp"
#include "game/voyage/view/fusion.hpp"
#include "game/voyage/view/hud.hpp"
#include "game/voyage/view/item_look.hpp"
#include "game/voyage/view/jet_look.hpp"
#include "game/voyage/view/mechanism_look.hpp"
#include "game/voyage/view/motes.hpp"
#include "game/voyage/view/ornaments.hpp"
#include "game/voyage/view/ovum_look.hpp"
#include "game/voyage/view/player_look.hpp"
#include "game/voyage/view/scenery.hpp"
#include "game/voyage/view/soundtrack.hpp"
#include "game/voyage/view/tide_look.hpp"
#include "game/voyage/view/trails.hpp"

namespace zygote::voyage {
namespace {

constexpr std::size_t kMaxLights = 8;
constexpr float kBloomThreshold = 0.66F;  ///< Above a lit wall, and below the rim of a cell.
constexpr float kDefeatDistance = 15;     ///< From which the camera looks back on a defeat.

/// The chase while the level is played, and then its last scene.
void direct(ChaseCamera& camera, const Level& level, const State& state) {
  const CameraRoom room(level, state);
  const Placement& player = state.person().placement;
  const bool atOvum = glm::distance(player.position, level.goal.centre) < 6 * level.goal.radius;
  if (isOvumTaken(level, state) && atOvum) {
    const Fusion fusion(level.goal, state.ovum.breach, sceneSecondsOf(state));
    camera.regard(room, {level.goal.centre, 1.35F * level.goal.radius}, fusion.standpoint());
  } else if (state.outcome == Outcome::Lost) {
    const Vec3 aside = glm::normalize(player.right() + 0.4F * player.up() - 0.5F * player.forward());
    camera.regard(room, state.person().sphere(), player.position + aside * kDefeatDistance);
  } else if (state.outcome == Outcome::Won) {
    const Sphere& goal = endless::goalTaken(level, state);
    const Vec3 back = directionOr(camera.placement().position - goal.centre, -player.forward());
    camera.regard(room, goal, goal.centre + back * (3 * goal.radius));
  } else {
    camera.follow(room, state.person());
  }
}

/// Keeps those that light the most of the picture, the greatest first.
void rankLights(Frame& frame) {
  const auto weight = [&](const PointLight& light) {
    const float distance = glm::distance(light.position, frame.camera.placement().position);
    return glm::length(light.colour) * light.reach / (light.reach + distance);
  };
  std::ranges::stable_sort(
      frame.lights, [&](const PointLight& first, const PointLight& second) { return weight(first) > weight(second); });
  if (frame.lights.size() > kMaxLights) frame.lights.resize(kMaxLights);
}

}  // namespace

struct View::Persistent {
  Models models;
  MessageDirector messages;
  CaveMap map;
};

struct View::LevelView {
  std::shared_ptr<const Level> level;
  Crowd crowd;
  ChaseCamera camera;
  Beacon beacon;
  Motes motes;
  Gaits gaits;
  Effects effects;
  Trails trails;
  EnergyLook energy;
  MechanismLook mechanisms;
  Soundtrack soundtrack;
  Hud hud;
};

View::View(const SearchPath& data, Warn warn)
    : persistent_(std::make_unique<Persistent>(Persistent{Models(data, std::move(warn))})) {}

View::~View() = default;

void View::start(std::shared_ptr<const Level> level, const State& state) {
  persistent_->models.use(*level);
  persistent_->map.start(*level, state);
  levelView_ = std::make_unique<LevelView>();
  levelView_->crowd = Crowd(*level);
  levelView_->mechanisms = MechanismLook(*level, state);
  levelView_->level = std::move(level);
  persistent_->messages.start();
  cut(state);
}

void View::cut(const State& state) {
  LevelView& now = *levelView_;
  now.camera.cut({*now.level, state}, state.person());
  now.beacon.cut(*now.level, state);
}

void View::watch(const State& state, const Events& all) {
  Events events = all;
  std::erase_if(events, befellRival);
  LevelView& now = *levelView_;
  const Level& level = *now.level;
  direct(now.camera, level, state);
  now.beacon.advance(level, state);
  for (const Event& event : events) {
    if (event.kind == EventKind::Teleported) cut(state);
    now.camera.jolt(joltOf(event, state.person().position()));
  }
  now.motes.drift(level, state);
  now.gaits.advance(state);
  now.trails.watch(state);
  now.energy.watch(level, state, events);
  now.mechanisms.watch(state, all);
  if (const std::optional<Contact>& wall = now.energy.skimmed()) now.effects.strikeSparks(state.person(), *wall);
  now.effects.watch(level, state, all);
  now.soundtrack.watch(level, state, all);
  now.hud.watch(level, state, events);
  persistent_->map.watch(level, state);
  persistent_->messages.watch(level, state, all);
}

void View::buildFrame(const State& state, Frame& frame, const ViewParams& viewParams) const {
  const LevelView& now = *levelView_;
  const Level& level = *now.level;
  const FrameState frameState(level, state, viewParams);
  now.camera.buildFrame(frame, frameState);
  frame.seconds = frameState.seconds;
  frame.atmosphere = level.atmosphere;
  frame.effects.bloomThreshold = kBloomThreshold;
  frame.cave = Cave{level.world, level.tissue, frameState.heartbeats, now.motes.flow()};

  const SceneBuilder scene(frameState, persistent_->models, frame);
  paintPlayer(scene, now.gaits.ofPlayer(0));
  paintGhost(scene);
  paintEnemies(scene, now.gaits);
  paintRivals(scene, now.gaits);
  paintItems(scene);
  paintScenery(scene);
  paintOrnaments(scene);
  now.mechanisms.paint(scene);
  paintJets(scene);
  paintTide(scene);
  paintFlow(scene);
  if (level.goalKind == Goal::Ovum) paintOvum(scene);
  if (level.fork) endless::paintExits(scene);
  now.beacon.paint(scene);
  now.crowd.paint(scene);
  now.motes.paint(scene);
  now.effects.paint(scene);
  now.trails.paint(scene);
  now.energy.paint(scene);
  rankLights(frame);
  if (viewParams.showCollision) paintCollisionShapes(scene);
  if (viewParams.hud)
    now.hud.draw(frame, frameState, persistent_->messages, persistent_->map, now.beacon.position(viewParams.blend));
}

void View::collectAudio(const State& state, Soundscape& soundscape) {
  soundscape.listener = {state.person().position(), levelView_->camera.placement().orientation};
  levelView_->soundtrack.collectAudio(*levelView_->level, state, soundscape);
}

std::vector<std::string> View::takeMessages() {
  return persistent_->messages.takeMessages();
}

bool View::reloadChangedFiles() {
  const std::vector<std::string> reports = persistent_->models.reloadChangedFiles();
  for (const std::string& report : reports) persistent_->messages.notify(report);
  return !reports.empty();
}

std::size_t View::particleCount() const {
  return levelView_->effects.particleCount();
}

}  // namespace zygote::voyage
