#include "game/obstacles/rules/route.hpp"

#include <algorithm>

#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {
namespace {

using namespace tuning;

/// A runner who means to take a fork ignores the main line's lures from this far before it.
constexpr float kForkApproach = 12;
constexpr float kScramble = 0.8F;  ///< How far below a ledge her feet may be.

}  // namespace

Route::Route(const Course& course, Line line) {
  const auto isOnLine = [&](bool risky, float from, float to) {
    const auto bypasses = [&](const Fork& fork) { return from > distanceOf(fork.entry) && to < fork.end; };
    return line == Line::Safe ? !risky : risky || std::ranges::none_of(course.forks, bypasses);
  };
  const auto addLure = [&](bool risky, Lure lure) {
    if (isOnLine(risky, distanceOf(lure.place) + kForkApproach, distanceOf(lure.place))) lures.push_back(lure);
  };
  const auto addGround = [&](const Ground& ground) {
    if (isOnLine(ground.risky, ground.start() + 1, ground.end() - 1)) grounds.push_back(ground);
  };
  for (const Star& star : course.stars) addLure(star.risky, {star.centre});
  for (const Duck& duck : course.ducks) addLure(duck.risky, {duck.base});
  for (const Ramp& ramp : course.ramps) {
    if (!ramp.trap) addLure(ramp.risky, {ramp.foot, ramp.size.z});
  }
  for (const Fork& fork : course.forks) addLure(true, {fork.entry});
  for (const Toy& toy : course.toys) {
    const bool bounces = toy.kind == Toy::Kind::Spring;
    if (const std::optional<Platform> deck = deckOf(toy)) addGround({*deck, bounces});
    const bool isLure = bounces || toy.kind == Toy::Kind::Skateboard || (toy.kind == Toy::Kind::Fan && toy.way == kUp);
    if (isLure) addLure(toy.risky, {toy.place, toy.length / 2});
  }
  for (const Platform& platform : course.platforms) addGround({platform});
}

std::optional<Route::Touchdown> Route::foresee(const Race& race, bool diving, float margin) const {
  constexpr int kMaxTicks = 4 * kTicksPerSecond;
  const Runner& runner = race.runner();
  const Track& track = race.course().track;
  Vec3 place = runner.place();
  float height = runner.feet().y;
  float rise = diving ? kDiveLift : runner.body().velocity.y;
  float boost = runner.boost();
  for (int tick = 1; tick < kMaxTicks && place.y > race.course().abyss(); ++tick) {
    const float updraft = race.attempt().physics.windAt(place).y;
    if (updraft > 0) rise += kWindGrip * (updraft - rise) * kTickSeconds;
    if (updraft > 0 && diving) boost = std::max(boost, std::min(boost + kGlideGain * kTickSeconds, kMaxGlideBoost));
    rise -= (diving ? kDiveGravity : kGravity) * kTickSeconds;
    height += rise * kTickSeconds;
    const Section section = track.at(distanceOf(place));
    place.z -=
        (kRunSpeed + boost + (diving ? runner.dive().lunge(boost) : 0)) * kTickSeconds / section.stretchAt(place.x);
    place.y = height - section.centre.y - section.camber * place.x;
    for (const Ground& ground : grounds) {
      const float below = ground.top.y - place.y;
      if (below >= 0 && below < kScramble && distanceOf(place) > ground.start() + margin &&
          distanceOf(place) < ground.end()) {
        return Touchdown{&ground, distanceOf(place), static_cast<float>(tick) * kTickSeconds};
      }
    }
  }
  return std::nullopt;
}

}  // namespace zygote::obstacles
