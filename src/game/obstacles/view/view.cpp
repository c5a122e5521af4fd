#include "game/obstacles/view/view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "game/common/camera_motion.hpp"
#include "game/obstacles/rules/landing.hpp"
#include "game/obstacles/rules/tuning.hpp"
#include "game/obstacles/view/course_scene.hpp"
#include "game/obstacles/view/lighting.hpp"
#include "game/obstacles/view/reactions.hpp"
#include "game/obstacles/view/runner_model.hpp"

namespace zygote::obstacles {
namespace {

constexpr std::string_view kModelFolder = "model/obstacles";
constexpr float kCaptionSeconds = 3.4F;
constexpr std::size_t kLettersOnAPage = 90;
constexpr float kBlurShare = 0.25F;  ///< Of a tick: how far back velocities are measured from.
constexpr float kPlungeDrop = 0.3F;
constexpr float kVeilSeconds = 0.35F;
constexpr Colour kGhostTint{0.6F, 0.95F, 1.4F, 0.5F};
constexpr float kLeastEffortHeard = 0.15F;
constexpr Vec3 kRingWaiting{1};
constexpr Vec3 kRingNow{0.3F, 1, 0.35F};

std::optional<Caption> verdictOn(const Event& event) {
  const auto verdict = [](const char* text, Colour colour) {
    return Caption{.text = text, .secondsLeft = 0.7F, .colour = colour, .fadeIn = 0.05F};
  };
  if (event.kind == Event::Kind::RolledDaringly) return verdict("Perfect!", ink::kGold);
  if (event.kind == Event::Kind::Rolled) return verdict("Nice", ink::kText);
  if (event.kind == Event::Kind::Flopped) return verdict("Oof!", {1, 0.66F, 0.58F, 1});
  return std::nullopt;
}

/// Of the nearest, from 0 to 1.
float loudnessOfFans(const Race& race) {
  constexpr float kEarshot = 30;
  float loudness = 0;
  for (const Toy& toy : race.course().toys) {
    if (toy.kind == Toy::Kind::Fan)
      loudness = std::max(loudness, 1 - glm::distance(toy.place, race.runner().place()) / kEarshot);
  }
  return loudness;
}

/// The ground under a point, down to the abyss.
std::optional<physics::Hit> groundUnder(const Race& race, Vec3 feet) {
  return race.attempt().physics.simulation().castRay(feet + kUp / 2.0F, feet - kUp * 20.0F, layer::kGround);
}

/// Mist that closes in on a fall, and clears on the new attempt.
void drawVeil(Frame& frame, const Race& race, const Snapshot& now) {
  const Vec3 place = race.course().track.toCourse(now.gait.feet, distanceOf(race.runner().place()));
  const float closing = 1 - (place.y - race.course().abyss()) / (tuning::kAbyssDepth / 2);
  const float clearing = race.falls() > 0 ? 1 - static_cast<float>(now.seconds) / kVeilSeconds : 0;
  const float opacity = std::min(std::max(closing, clearing), 1.0F) * 0.9F;
  const Vec3 mist = frame.atmosphere.fogLevel.value_or(Vec3(0));
  if (opacity > 0) frame.canvas.add(Canvas::Box{Vec2(-2), frame.canvas.size + 4.0F, Colour(mist, opacity)});
}

}  // namespace

View::Models::Models(const SearchPath& folder, const Warn& warn)
    : toys(folder, warn),
      mesher(toys),
      runner(buildRunner({toys, std::nullopt})),
      shade(toys.toy("shade")),
      ring(toys.toy("ring")) {}

SceneObject View::Models::buildScene(const Course& course) {
  SceneObject scene;
  scene.children.push_back(buildCourse(course, toys, mesher));
  scene.children.push_back(buildScenery(course, toys, mesher));
  if (course.setting == Setting::Night) {
    scene.children.push_back(
        {.model = toys.toy("lantern"),
         .animations = {[](const Snapshot& now) { return moved(lanternAt(now)) * scaled(Vec3(0.6F)); },
                        sway(kForward, 0.2F, 0.27F)},
         .halo = kLanternHalo,
         .castsShadow = false});
  }
  return scene;
}

View::View(const SearchPath& data, const Warn& warn)
    : folder_(data.in(kModelFolder)),
      warn_(warn),
      watch_(FileSetWatch::ofFolders(folder_.folders())),
      models_(std::make_unique<Models>(folder_, warn)) {}

void View::useModels(const SearchPath& layers) {
  const SearchPath folder = layers.in(kModelFolder);
  if (folder == folder_) return;
  models_ = std::make_unique<Models>(folder, warn_);
  folder_ = folder;
  watch_ = FileSetWatch::ofFolders(folder.folders());
}

bool View::reloadChangedFiles(const Course& course) {
  if (!watch_.changed()) return false;
  try {
    auto fresh = std::make_unique<Models>(folder_, warn_);
    scene_ = fresh->buildScene(course);
    models_ = std::move(fresh);
  } catch (const Error& error) {
    warn_(std::string("Not reloaded: ") + error.what());
  }
  return true;
}

void View::start(const Race& race, RunInfo runInfo) {
  scene_ = models_->buildScene(race.course());
  restart(race, std::move(runInfo));
  notices_.showsTitle = true;
  cut(race, /*greet=*/true);
}

void View::restart(const Race& race, RunInfo runInfo) {
  runInfo_ = std::move(runInfo);
  notices_ = {.showsTitle = false};
  random_ = Random();
  cues_ = {};
  cues_.push({"go"});
  beginAttempt(race);
}

void View::watch(const Race& race, const Events& events) {
  before_ = now_;
  notices_.caption.tick();
  notices_.verdict.tick();
  particles_.advance(kTickSeconds);
  const auto isFall = [](const Event& event) { return event.kind == Event::Kind::Fell; };
  if (std::ranges::any_of(events, isFall)) {
    beginAttempt(race);
    say(fmt::format("Back to the {}. The clock is still running! {{restart}} restarts it.",
                    race.gatesPassed() > 0 ? "gate" : "start"));
  } else {
    copyBodies(race);
    now_.gait = advanceGait(now_.gait, race, events);
    now_.chase = camera_.follow(now_.chase, race);
    followRunner(race);
    takeSplit(race);
    blowFans(race);
  }
  for (const Event& event : events) react(race, event);
}

void View::cut(const Race& race, bool greet) {
  const Vec3 forward = race.runner().body().forward();
  now_.gait = {.feet = race.runner().feet(), .yaw = std::atan2(-forward.x, -forward.z)};
  now_.chase = camera_.cut(race, greet);
  distance_ = distanceOf(race.runner().place());
  before_ = now_;
}

void View::buildFrame(const Race& race, Frame& frame, const ViewParams& viewParams) const {
  const Snapshot now = between(before_, now_, viewParams.blend);
  const Snapshot earlier = between(before_, now_, viewParams.blend - kBlurShare);
  frame.seconds = static_cast<double>(race.ticks() - 1) / kTicksPerSecond + viewParams.blend * kTickSeconds;
  frame.camera = camera_.camera(now, viewParams);
  setCameraMotion(frame, camera_.camera(earlier, viewParams).placement(), frame.camera.placement(),
                  kBlurShare * kTickSeconds);
  light(frame, race.course(), now);

  const SceneObject& runner = runnerFor(viewParams.child);
  runner.draw(frame, now, earlier);
  scene_.draw(frame, now, earlier);
  drawShade(race, frame, now.gait.feet);
  drawLandingRing(race, frame);
  if (viewParams.ghost) drawGhost(race, frame, now, *viewParams.ghost, runner);
  particles_.addSprites(frame.sprites, (1 - viewParams.blend) * kTickSeconds);
  if (viewParams.showCollision) {
    const Sphere sight{now.gait.feet, frame.camera.lens().farPlane};
    for (const physics::Wire& wire : race.attempt().physics.simulation().wireframe(sight)) {
      frame.lines.push_back({.from = wire.from, .to = wire.to, .colour = Colour(wire.colour, 1), .onTop = true});
    }
  }
  drawVeil(frame, race, now);
  if (viewParams.hud) drawHud(frame.canvas, race, runInfo_, notices_, viewParams);
}

void View::collectAudio(const Race& race, Soundscape& soundscape) {
  const float speed = glm::length(race.runner().body().velocity) / tuning::kRunSpeed;
  const float progress = distanceOf(race.runner().place()) / race.course().length;
  soundscape.listener = camera_.camera(now_, {}).placement();
  soundscape.music = race.course().setting == Setting::Day ? "obstacles_day" : "obstacles_night";
  soundscape.intensity = std::clamp(0.6F * progress + 0.6F * now_.chase.rush, 0.0F, 1.0F);
  soundscape.loops.push_back(
      {.name = "wind", .volume = std::min(1.0F, 0.35F * speed * speed), .pitch = 0.8F + 0.2F * std::min(speed, 2.0F)});
  if (race.runner().riding()) soundscape.loops.push_back({.name = "skate", .pitch = 0.6F + 0.25F * speed});
  if (const float fan = loudnessOfFans(race); fan > 0) soundscape.loops.push_back({.name = "fan", .volume = fan});
  for (Sound& cue : cues_.take()) soundscape.cues.push_back(std::move(cue));
}

void View::beginAttempt(const Race& race) {
  const Course& course = race.course();
  now_ = {.platformTops = std::vector<Vec3>(course.platforms.size()),
          .crates = std::vector<std::optional<Placement>>(course.crates.size()),
          .toys = std::vector<Placement>(course.toys.size()),
          .starsTaken = std::vector(course.stars.size(), Snapshot::kNever),
          .ducksHit = std::vector(course.ducks.size(), Snapshot::kNever),
          .gatesPassed = std::vector(course.gates.size(), Snapshot::kNever)};
  particles_ = ParticleEng();
  lastStarSeconds_ = Snapshot::kNever;
  copyBodies(race);
  cut(race);
}

void View::copyBodies(const Race& race) {
  const CoursePhysics& physics = race.attempt().physics;
  now_.seconds = physics.seconds();
  for (std::size_t index = 0; index < now_.crates.size(); ++index) now_.crates[index] = physics.crate(index);
  for (std::size_t index = 0; index < now_.toys.size(); ++index) {
    now_.toys[index] = physics.simulation().placement(physics.toy(index).body());
  }
  for (std::size_t index = 0; index < now_.platformTops.size(); ++index) {
    now_.platformTops[index] = physics.platformTop(index);
  }
}

void View::react(const Race& race, const Event& event) {
  constexpr double kStreakSeconds = 0.6;
  if (event.kind == Event::Kind::DuckHit) now_.ducksHit[event.index] = now_.seconds;
  if (event.kind == Event::Kind::GatePassed) now_.gatesPassed[event.index] = now_.seconds;
  if (const std::optional<Caption> verdict = verdictOn(event)) notices_.verdict = *verdict;
  if (event.kind == Event::Kind::StarTaken) {
    starStreak_ = now_.seconds - lastStarSeconds_ < kStreakSeconds ? starStreak_ + 1 : 0;
    now_.starsTaken[event.index] = lastStarSeconds_ = now_.seconds;
  }
  if (event.kind == Event::Kind::Finished) {
    cues_.push({runInfo_.isLast() ? "finish" : "split"});
    if (race.medal() == Medal::Gold) cues_.push({"record"});
    messages_.push(fmt::format("{} in {}", race.course().title, clockText(race.seconds())));
  }
  sprinkle(particles_, race.course(), event, race.runner().heading());
  if (std::optional<Sound> sound = soundOf(race.course(), event, starStreak_)) cues_.push(std::move(*sound));
}

void View::followRunner(const Race& race) {
  const Gait& gait = now_.gait;
  const Runner& runner = race.runner();
  if (runner.dive().phase() == Dive::Phase::Flying) {
    for (const float side : {-0.7F, 0.7F}) addContrail(particles_, gait.feet + kUp / 2.0F + runner.right() * side);
  }
  if (runner.footing() && gait.effort > kLeastEffortHeard &&
      std::floor(2 * gait.stride) > std::floor(2 * before_.gait.stride)) {
    cues_.push({"step"});
    kickUpDust(particles_, gait.feet);
  }
  if (now_.chase.rush > 0.5F && !race.finished()) {
    const Vec3 aside =
        glm::angleAxis(random_.between(-1.7F, 1.7F), runner.heading()) * kUp * random_.between(2.5F, 4.5F);
    addSlipstream(particles_, gait.feet + kUp + aside + runner.heading() * 5.0F, runner.heading());
  }
  if (now_.chase.drop > kPlungeDrop && before_.chase.drop <= kPlungeDrop) cues_.push({"fall"});
  const float before = std::exchange(distance_, distanceOf(runner.place()));
  for (const Hint& hint : race.course().hints) {
    if (before < hint.distance && hint.distance <= distance_) say(hint.text);
  }
}

void View::takeSplit(const Race& race) {
  const std::vector<float> distances = splitDistances(race.course());
  const std::size_t next = notices_.split ? notices_.split->index + 1 : 0;
  if (next == distances.size()) return;
  const bool passed = race.course().gates.empty() ? distance_ >= distances[next] && now_.chase.drop < kPlungeDrop
                                                  : race.gatesPassed() > next;
  if (!passed) return;
  // The gate was passed during the tick, and the ghost's time is as exact.
  const float speed = std::max(glm::dot(race.runner().body().velocity, race.runner().heading()), 1.0F);
  const float ago = std::min((distance_ - distances[next]) / speed, 1.0F);
  notices_.split = {next, distances[next], race.seconds() - static_cast<double>(ago)};
}

void View::blowFans(const Race& race) {
  constexpr float kNearest = -10;
  constexpr float kFurthest = 70;
  constexpr float kGustsATick = 0.45F;
  for (const Toy& toy : race.course().toys) {
    const float ahead = distanceOf(toy.place) - distance_;
    if (toy.kind != Toy::Kind::Fan || ahead < kNearest || ahead > kFurthest || !random_.chance(kGustsATick)) continue;
    addGust(particles_, race.course().track, toy, random_);
  }
}

void View::say(const std::string& text) {
  notices_.caption = {text, kCaptionSeconds};
  notices_.caption.paginate(kLettersOnAPage);
  messages_.push(text);
}

/// A dark spot straight below, which tells where a jump will come down whatever the light or the shadow setting.
void View::drawShade(const Race& race, Frame& frame, Vec3 feet) const {
  const std::optional<physics::Hit> ground = groundUnder(race, feet);
  if (!ground) return;
  const float radius = 0.62F / (1 + 0.08F * (feet.y - ground->point.y));
  const Placement placement{ground->point + ground->normal * 0.035F, Quat(kUp, ground->normal)};
  Actor& shade = frame.addActor(models_->shade, placement.matrix() * scaled(Vec3(radius)));
  shade.tint.a = 0.034F;
  shade.castsShadow = false;
  shade.velocity = race.runner().body().velocity * Vec3(1, 0, 1);
}

/// Two rings where a dive will come down. The outer closes on the inner at the moment to press.
void View::drawLandingRing(const Race& race, Frame& frame) const {
  constexpr float kHorizon = 0.8F;
  constexpr float kInner = 0.9F;
  constexpr float kClosingSpeed = 3.5F;
  const std::optional<Landing> landing = landingOfDive(race, kHorizon);
  if (!landing) return;
  const physics::Hit& ground = landing->ground;
  const bool isTime = landing->seconds < (tuning::kGraceTicks + tuning::kRollEarlyTicks) * kTickSeconds;
  const Mat4 place = Placement{ground.point + ground.normal * 0.08F, Quat(kUp, ground.normal)}.matrix();
  for (const float radius : {kInner, kInner + kClosingSpeed * landing->seconds}) {
    Actor& ring = frame.addActor(models_->ring, place * scaled({radius, 1, radius}));
    ring.flash = isTime ? kRingNow : kRingWaiting;
    ring.tint = {0, 0, 0, 1};
    ring.castsShadow = false;
  }
}

/// A child's head that can't be loaded leaves the runner as she was, with a warning.
const SceneObject& View::runnerFor(const std::optional<ChildLook>& child) const {
  if (child == models_->child) return models_->runner;
  models_->child = child;
  try {
    models_->runner = buildRunner({models_->toys, child});
  } catch (const Error& error) {
    warn_(error.what());
  }
  return models_->runner;
}

/// Only its place is known, so its gait is made up. It fades where it would hide the runner or the way ahead.
void View::drawGhost(const Race& race, Frame& frame, Snapshot now, const Placement& ghost,
                     const SceneObject& runner) const {
  const Vec3 feet = ghost.position - kUp * tuning::kRideHeight;
  const float clear = std::min(glm::distance(feet, now.gait.feet) / 2 + 0.25F,
                               glm::distance(ghost.position, frame.camera.placement().position) / 3 - 1.5F);
  if (clear <= 0) return;
  const std::optional<physics::Hit> ground = groundUnder(race, feet);
  now.gait = {.feet = feet,
              .yaw = std::atan2(-ghost.forward().x, -ghost.forward().z),
              .stride = static_cast<float>(frame.seconds) * kStrideRate,
              .effort = 1,
              .flight = ground ? std::clamp(feet.y - ground->point.y, 0.0F, 1.0F) : 1};
  const std::size_t first = frame.actors.size();
  runner.draw(frame, now, now, faded(kGhostTint, std::min(clear, 1.0F)));
  for (std::size_t index = first; index < frame.actors.size(); ++index) {
    frame.actors[index].velocity = ghost.forward() * tuning::kRunSpeed;
    frame.actors[index].flash = {0.25F, 0.35F, 0.4F};
  }
}

}  // namespace zygote::obstacles
