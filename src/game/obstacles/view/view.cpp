#include "game/obstacles/view/view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "game/common/camera_motion.hpp"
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

/// The ground under a point, down to the abyss.
std::optional<physics::Hit> groundUnder(const Race& race, Vec3 feet) {
  return race.attempt().physics.simulation().castRay(feet + kUp / 2.0F, feet - kUp * 20.0F, layer::kGround);
}

/// Mist that closes in on a fall, and clears on the new attempt.
void drawVeil(Frame& frame, const Race& race, const Snapshot& now) {
  const float closing = 1 - (now.gait.feet.y - race.course().abyss()) / (tuning::kAbyssDepth / 2);
  const float clearing = race.falls() > 0 ? 1 - static_cast<float>(now.seconds) / kVeilSeconds : 0;
  const float opacity = std::min(std::max(closing, clearing), 1.0F) * 0.9F;
  const Vec3 mist = frame.atmosphere.fogLevel.value_or(Vec3(0));
  if (opacity > 0) frame.canvas.add(Canvas::Box{Vec2(-2), frame.canvas.size + 4.0F, Colour(mist, opacity)});
}

}  // namespace

View::Models::Models(const SearchPath& folder, const Warn& warn)
    : toys(folder, warn), mesher(toys), runner(buildRunner(toys)), shade(toys.toy("shade")) {}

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
  runInfo_ = std::move(runInfo);
  caption_ = {};
  random_ = Random();
  cues_ = {};
  cues_.push({"go"});
  beginAttempt(race, /*greet=*/true);
}

void View::watch(const Race& race, const Events& events) {
  before_ = now_;
  caption_.tick();
  particles_.advance(kTickSeconds);
  const auto isFall = [](const Event& event) { return event.kind == Event::Kind::Fell; };
  if (std::ranges::any_of(events, isFall)) {
    beginAttempt(race, /*greet=*/false);
    say("Back to the start. The clock is still running!");
  } else {
    copyBodies(race);
    now_.gait = advanceGait(now_.gait, race, events);
    now_.chase = camera_.follow(now_.chase, race);
    followRunner(race);
  }
  for (const Event& event : events) react(race, event);
}

void View::cut(const Race& race, bool greet) {
  const Vec3 forward = race.runner().body().forward();
  now_.gait = {.feet = race.runner().feet(), .yaw = std::atan2(-forward.x, -forward.z)};
  now_.chase = camera_.cut(race, greet);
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

  models_->runner.draw(frame, now, earlier);
  scene_.draw(frame, now, earlier);
  drawShade(race, frame, now.gait.feet);
  if (viewParams.ghost) drawGhost(race, frame, now, *viewParams.ghost);
  particles_.addSprites(frame.sprites, (1 - viewParams.blend) * kTickSeconds);
  if (viewParams.showCollision) {
    const Sphere sight{now.gait.feet, frame.camera.lens().farPlane};
    for (const physics::Wire& wire : race.attempt().physics.simulation().wireframe(sight)) {
      frame.lines.push_back({.from = wire.from, .to = wire.to, .colour = Colour(wire.colour, 1), .onTop = true});
    }
  }
  drawVeil(frame, race, now);
  if (viewParams.hud) drawHud(frame.canvas, race, runInfo_, caption_, viewParams);
}

void View::collectAudio(const Race& race, Soundscape& soundscape) {
  const float speed = glm::length(race.runner().body().velocity) / tuning::kRunSpeed;
  const float progress = distanceOf(race.runner().feet()) / race.course().length;
  soundscape.listener = camera_.camera(now_, {}).placement();
  soundscape.music = race.course().setting == Setting::Day ? "obstacles_day" : "obstacles_night";
  soundscape.intensity = std::clamp(0.6F * progress + 0.6F * now_.chase.rush, 0.0F, 1.0F);
  soundscape.loops.push_back(
      {.name = "wind", .volume = std::min(1.0F, 0.35F * speed * speed), .pitch = 0.8F + 0.2F * std::min(speed, 2.0F)});
  for (Sound& cue : cues_.take()) soundscape.cues.push_back(std::move(cue));
}

void View::beginAttempt(const Race& race, bool greet) {
  const Course& course = race.course();
  now_ = {.platformTops = std::vector<Vec3>(course.platforms.size()),
          .crates = std::vector<std::optional<Placement>>(course.crates.size()),
          .starsTaken = std::vector(course.stars.size(), Snapshot::kNever),
          .ducksHit = std::vector(course.ducks.size(), Snapshot::kNever)};
  particles_ = ParticleEng();
  lastStarSeconds_ = Snapshot::kNever;
  copyBodies(race);
  cut(race, greet);
}

void View::copyBodies(const Race& race) {
  const CoursePhysics& physics = race.attempt().physics;
  now_.seconds = physics.seconds();
  for (std::size_t index = 0; index < now_.crates.size(); ++index) now_.crates[index] = physics.crate(index);
  for (std::size_t index = 0; index < now_.platformTops.size(); ++index) {
    now_.platformTops[index] = physics.platformTop(index);
  }
}

void View::react(const Race& race, const Event& event) {
  constexpr double kStreakSeconds = 0.6;
  if (event.kind == Event::Kind::DuckHit) now_.ducksHit[event.index] = now_.seconds;
  if (event.kind == Event::Kind::StarTaken) {
    starStreak_ = now_.seconds - lastStarSeconds_ < kStreakSeconds ? starStreak_ + 1 : 0;
    now_.starsTaken[event.index] = lastStarSeconds_ = now_.seconds;
  }
  if (event.kind == Event::Kind::Finished) {
    cues_.push({runInfo_.isLast() ? "finish" : "split"});
    if (race.medal() == Medal::Gold) cues_.push({"record"});
    messages_.push(fmt::format("{} in {}", race.course().title, clockText(race.seconds())));
  }
  sprinkle(particles_, event);
  if (std::optional<Sound> sound = soundOf(event, starStreak_)) cues_.push(std::move(*sound));
}

void View::followRunner(const Race& race) {
  const Gait& gait = now_.gait;
  if (race.runner().footing() && std::floor(2 * gait.stride) > std::floor(2 * before_.gait.stride)) {
    cues_.push({"step"});
    kickUpDust(particles_, gait.feet);
  }
  if (now_.chase.rush > 0.5F && !race.finished()) {
    const Vec3 aside = glm::angleAxis(random_.between(-1.7F, 1.7F), kForward) * kUp * random_.between(2.5F, 4.5F);
    addSlipstream(particles_, gait.feet + kUp + aside + kForward * 5.0F);
  }
  if (now_.chase.drop > kPlungeDrop && before_.chase.drop <= kPlungeDrop) cues_.push({"fall"});
  for (const Hint& hint : race.course().hints) {
    if (distanceOf(before_.gait.feet) < hint.distance && hint.distance <= distanceOf(gait.feet)) say(hint.text);
  }
}

void View::say(const std::string& text) {
  caption_ = {text, kCaptionSeconds};
  caption_.paginate(kLettersOnAPage);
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

/// Only its place is known, so its gait is made up. It fades where it would hide the runner or the way ahead.
void View::drawGhost(const Race& race, Frame& frame, Snapshot now, const Placement& ghost) const {
  const Vec3 feet = ghost.position - kUp * tuning::kRideHeight;
  const float clear = std::min(glm::distance(feet, now.gait.feet) / 2 + 0.25F,
                               glm::distance(ghost.position, frame.camera.placement().position) / 3 - 1.5F);
  if (clear <= 0) return;
  const std::optional<physics::Hit> ground = groundUnder(race, feet);
  now.gait = {.feet = feet,
              .stride = static_cast<float>(frame.seconds) * kStrideRate,
              .effort = 1,
              .flight = ground ? std::clamp(feet.y - ground->point.y, 0.0F, 1.0F) : 1};
  const std::size_t first = frame.actors.size();
  models_->runner.draw(frame, now, now, faded(kGhostTint, std::min(clear, 1.0F)));
  for (std::size_t index = first; index < frame.actors.size(); ++index) {
    frame.actors[index].velocity = kForward * tuning::kRunSpeed;
    frame.actors[index].flash = {0.25F, 0.35F, 0.4F};
  }
}

}  // namespace zygote::obstacles
