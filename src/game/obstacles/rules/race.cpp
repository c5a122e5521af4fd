#include "game/obstacles/rules/race.hpp"

#include <algorithm>

#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {

using namespace tuning;

Race::Race(std::shared_ptr<const Course> course) : course_(std::move(course)), attempt_(course_, course_->start()) {}

const Events& Race::tick(const Input& input, const GameOptions& options) {
  events_.clear();
  ++ticks_;
  cheated_ = cheated_ || (!finished() && (options.god || !options.collideWithCave));

  const Intent intent = intentOf(input, options);
  Runner& runner = attempt_.runner;
  runner.act(attempt_.physics, intent, events_);
  attempt_.physics.step(distanceOf(runner.place()), events_);
  runner.react(attempt_.physics, intent, events_);
  if (input.held(Action::Stop) && !lastInput_.held(Action::Stop)) runner.stop(attempt_.physics);
  lastInput_ = input;
  takeStars();

  if (hasFallen()) {
    if (finished()) {
      runner.moveTo(attempt_.physics, course_->track.toWorld(course_->finish()) + kUp * kRideHeight);
    } else {
      events_.push_back({Event::Kind::Fell, runner.feet()});
      ++falls_;
      attempt_ = Attempt(course_, gatesPassed_ > 0 ? course_->gates[gatesPassed_ - 1].foot : course_->start());
    }
    return events_;
  }
  passGates();
  if (!finished() && isOverTheLine()) {
    finishTick_ = ticks_;
    events_.push_back({Event::Kind::Finished, runner.feet()});
  }
  return events_;
}

void Race::teleport(Vec3 position) {
  attempt_.runner.moveTo(attempt_.physics, position);
  cheated_ = true;
}

void Race::face(Vec3 direction) {
  attempt_.runner.face(attempt_.physics, direction);
  cheated_ = true;
}

double Race::seconds() const {
  return static_cast<double>(finishTick_.value_or(ticks_)) / kTicksPerSecond;
}

Medal Race::medal() const {
  constexpr double kSilver = 1.12;
  constexpr double kBronze = 1.8;
  if (!finished() || course_->par == 0) return Medal::None;
  const double share = seconds() / course_->par;
  return share <= 1 ? Medal::Gold : share <= kSilver ? Medal::Silver : share <= kBronze ? Medal::Bronze : Medal::None;
}

void Race::addTo(StateHash& hash) const {
  hash.add(ticks_, finishTick_.value_or(-1), falls_, cheated_, lastInput_.held(Action::Jump),
           lastInput_.held(Action::Stop), attempt_.physics.seconds());
  // These came later, and a run that has neither hashes as it always has.
  if (gatesPassed_ > 0 || lastInput_.held(Action::Dive)) hash.add(gatesPassed_, lastInput_.held(Action::Dive));
  for (const bool taken : attempt_.starsTaken) hash.add(taken);
  attempt_.physics.simulation().addTo(hash);
  attempt_.runner.addTo(hash);
}

Intent Race::intentOf(const Input& input, const GameOptions& options) const {
  if (finished()) {
    // The runner pulls up in the middle of the platform.
    const float offCentre = course_->finish().x - runner().place().x;
    const float toGo = course_->length + kPullUp - distanceOf(runner().place());
    const float pace = std::clamp(toGo / kBrakingDistance, 0.0F, 1.0F);
    return {.pace = pace, .steer = std::clamp(offCentre / 2, -1.0F, 1.0F)};
  }
  Intent intent{.steer = input[Action::Right] - input[Action::Left],
                .jump = input.held(Action::Jump) && !lastInput_.held(Action::Jump),
                .dive = input.held(Action::Dive) && !lastInput_.held(Action::Dive),
                .graceTicks = options.difficulty == Difficulty::Easy ? kEasyGraceTicks : kGraceTicks};
  if (!options.god) intent.stumbleBoost = options.difficulty == Difficulty::Hard ? kHardStumbleBoost : kStumbleBoost;
  return intent;
}

void Race::takeStars() {
  constexpr float kFar = 4 * kStarReach;  ///< Even on the inside of the tightest bend.
  for (std::size_t index = 0; index < course_->stars.size(); ++index) {
    const Vec3 place = course_->stars[index].centre;
    if (attempt_.starsTaken[index] || std::abs(place.z - runner().place().z) > kFar) continue;
    const Vec3 star = course_->track.toWorld(place);
    if (glm::distance(star, runner().body().position()) > kStarReach) continue;
    attempt_.starsTaken[index] = true;
    attempt_.runner.gainStar();
    events_.push_back({Event::Kind::StarTaken, star, index});
  }
}

/// Through it, or on any ground beyond it. To fall past one gains nothing.
void Race::passGates() {
  if (gatesPassed_ == course_->gates.size()) return;
  const Gate& gate = course_->gates[gatesPassed_];
  const Vec3 offset = runner().place() - gate.foot;
  const bool isThrough = offset.z > -1 && std::abs(offset.x) <= gate.width / 2 && offset.y > -kStepDown;
  if (offset.z > 0 || !(isThrough || runner().footing())) return;
  events_.push_back({Event::Kind::GatePassed, runner().feet(), gatesPassed_++});
}

/// To land on another part of a course that winds back on itself is a fall too, and no short cut.
bool Race::hasFallen() const {
  constexpr float kLeeway = 3;
  const Vec3 place = runner().place();
  const std::optional<Footing>& footing = runner().footing();
  if (place.y < course_->abyss()) return true;
  if (!footing || footing->piece.kind != Piece::Kind::Platform) return false;
  const Platform& platform = course_->platforms[footing->piece.index];
  return distanceOf(place) < platform.start() - kLeeway || distanceOf(place) > platform.end() + kLeeway;
}

bool Race::isOverTheLine() const {
  const Vec3 feet = runner().place();
  const Platform& last = course_->platforms[course_->finishPlatform];
  return distanceOf(feet) >= course_->length && last.covers(feet, kRunnerRadius) && feet.y > last.top.y - kStepDown;
}

}  // namespace zygote::obstacles
