#include "game/voyage/view/view.hpp"

#include <algorithm>

#include "game/voyage/view/beacon.hpp"
#include "game/voyage/view/chase_camera.hpp"
#include "game/voyage/view/crowd.hpp"
#include "game/voyage/view/effects.hpp"
#include "game/voyage/view/enemy_look.hpp"
#include "game/voyage/view/fusion.hpp"
#include "game/voyage/view/hud.hpp"
#include "game/voyage/view/motes.hpp"
#include "game/voyage/view/ovum_look.hpp"
#include "game/voyage/view/player_look.hpp"
#include "game/voyage/view/scenery.hpp"
#include "game/voyage/view/soundtrack.hpp"

namespace zygote::voyage {
namespace {

constexpr std::size_t kMostLights = 8;
constexpr float kBloomThreshold = 0.66F;  ///< Above a lit wall, and below the rim of a cell.
constexpr float kDefeatDistance = 15;     ///< From which the camera looks back on a defeat.

/// The chase while the level is played, and then its last scene.
void direct(ChaseCamera& camera, const Level& level, const State& state) {
  const Placement& player = state.player.placement;
  const bool atOvum = glm::distance(player.position, level.goal.centre) < 6 * level.goal.radius;
  if (isOvumTaken(level, state) && atOvum) {
    const Fusion fusion(level.goal, state.ovum.breach, sceneSecondsOf(state));
    camera.regard(*level.world, {level.goal.centre, 1.35F * level.goal.radius}, fusion.standpoint());
  } else if (state.outcome == Outcome::Lost) {
    const Vec3 aside = glm::normalize(player.right() + 0.4F * player.up() - 0.5F * player.forward());
    camera.regard(*level.world, state.player.sphere(), player.position + aside * kDefeatDistance);
  } else if (state.outcome == Outcome::Won) {
    const Vec3 back = directionOr(camera.placement().position - level.goal.centre, -player.forward());
    camera.regard(*level.world, level.goal, level.goal.centre + back * (3 * level.goal.radius));
  } else {
    camera.follow(*level.world, state.player);
  }
}

/// Keeps those that light the most of the picture, the greatest first.
void rankLights(Frame& frame) {
  const auto weight = [&](const PointLight& light) {
    const float distance = glm::distance(light.position, frame.camera.placement().position);
    return glm::length(light.colour) * light.reach / (light.reach + distance);
  };
  std::stable_sort(frame.lights.begin(), frame.lights.end(),
                   [&](const PointLight& first, const PointLight& second) { return weight(first) > weight(second); });
  if (frame.lights.size() > kMostLights) frame.lights.resize(kMostLights);
}

}  // namespace

struct View::Company {
  Cast cast;
  Narrator narrator;
};

struct View::Performance {
  std::shared_ptr<const Level> level;
  Crowd crowd;
  ChaseCamera camera;
  Beacon beacon;
  Motes motes;
  Gaits gaits;
  Effects effects;
  Soundtrack soundtrack;
  Hud hud;
};

View::View(const Path& dataRoot, Warn warn)
    : company_(std::make_unique<Company>(Company{Cast(dataRoot, std::move(warn))})) {}

View::~View() = default;

void View::start(std::shared_ptr<const Level> level, const State& state) {
  performance_ = std::make_unique<Performance>();
  performance_->crowd = Crowd(*level);
  performance_->level = std::move(level);
  company_->narrator.start();
  cut(state);
}

void View::cut(const State& state) {
  Performance& now = *performance_;
  now.camera.cut(*now.level->world, state.player);
  now.beacon.cut(*now.level, state);
}

void View::watch(const State& state, const Events& events) {
  Performance& now = *performance_;
  const Level& level = *now.level;
  direct(now.camera, level, state);
  now.beacon.advance(level, state);
  for (const Event& event : events) {
    if (event.what == Happening::Teleported) cut(state);
    now.camera.jolt(joltOf(event, state.player.position()));
  }
  now.motes.drift(level, state);
  now.gaits.advance(state);
  now.effects.watch(level, state, events);
  now.soundtrack.watch(level, state, events);
  now.hud.watch(state, events);
  company_->narrator.watch(level, state, events);
}

void View::fill(const State& state, Frame& frame, const Viewing& viewing) const {
  const Performance& now = *performance_;
  const Level& level = *now.level;
  const Moment moment(level, state, viewing);
  now.camera.fill(frame, moment);
  frame.seconds = moment.seconds;
  frame.atmosphere = level.atmosphere;
  frame.effects.bloomThreshold = kBloomThreshold;
  frame.cave = Cave{level.world, level.tissue, moment.heartbeats, now.motes.flow()};

  const Painter painter(moment, company_->cast, frame);
  paintPlayer(painter, now.gaits.player());
  paintGhost(painter);
  paintEnemies(painter, now.gaits);
  paintItems(painter);
  paintScenery(painter);
  if (level.goalKind == Goal::Ovum) paintOvum(painter);
  now.beacon.paint(painter);
  now.crowd.paint(painter);
  now.motes.paint(painter);
  now.effects.paint(painter);
  rankLights(frame);
  if (viewing.showCollision) paintCollisionShapes(painter);
  if (viewing.hud) now.hud.draw(frame, moment, company_->narrator, now.beacon.position(viewing.blend));
}

void View::listen(const State& state, Soundscape& soundscape) {
  soundscape.listener = {state.player.position(), performance_->camera.placement().orientation};
  performance_->soundtrack.listen(*performance_->level, state, soundscape);
}

std::vector<std::string> View::takeMessages() {
  return company_->narrator.takeHistory();
}

bool View::reloadChangedFiles() {
  const std::vector<std::string> reports = company_->cast.reloadChangedFiles();
  for (const std::string& report : reports) company_->narrator.notify(report);
  return !reports.empty();
}

std::size_t View::particleCount() const {
  return performance_->effects.particleCount();
}

}  // namespace zygote::voyage
