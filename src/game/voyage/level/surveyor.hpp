#pragma once

#include <functional>

#include "game/voyage/level/draft.hpp"

namespace zygote::voyage {

/// The room that the player or a pickup is given.
inline constexpr float kSmallBody = 1.2F;

/// A place to which the grid has found no way.
struct CutOff : Error {
  explicit CutOff(const Error& error) : Error(error) {}
};

/// Turns a draft's places into points in its cave. A place that can't be is an Error with its line.
class Surveyor {
 public:
  /// `level` is the one being built, whose route and start it uses once they are there.
  Surveyor(const Draft& draft, const Level& level, NavGrid::Resolution resolution, Survey* survey)
      : draft_(draft), level_(level), world_(*level.world), resolution_(resolution), survey_(survey) {}

  /// `settle` returns where the thing went, and its reach. With a survey, its Error is only noted. Says whether the
  /// thing went anywhere.
  bool attempt(const Place& place, const std::function<Sphere()>& settle) const;
  template <typename Things, typename Settle>
  void attemptEach(const Things& things, const Settle& settle) const {
    for (const auto& thing : things) attempt(thing.place, [&] { return settle(thing); });
  }

  Error errorAt(const Place& place, std::string_view cause) const;
  [[noreturn]] void refuse(const Place& place, std::string_view cause) const { throw errorAt(place, cause); }
  void warn(const Place& place, std::string_view cause) const;

  /// Whether it can be found with no route.
  static bool isOnPlan(const Place& place) { return place.at || !place.on.empty(); }
  /// Where there is room for a body, in water that is joined to the goal.
  Vec3 find(const Place& place, float radius = kSmallBody) const;
  /// The same for a place on the plan, joined or not.
  Vec3 onPlan(const Place& place, float radius) const;
  /// In the water, but perhaps against a wall, or where nobody can swim.
  Vec3 findLoosely(const Place& place) const;
  /// Level, and along its passage, or else the route, unless it has a `heading`.
  Quat orientationAt(const Place& place, Vec3 point, std::optional<float> heading) const;
  Spline splineThrough(const PathDraft& path, bool loop) const;

  Vec3 pointAlong(float share) const;
  Vec3 atHeight(Vec3 point, float share) const;
  float progressAt(Vec3 point) const;

 private:
  const Passage& passageOf(const Place& place) const;
  Vec2 directionIn(const Place& place) const;
  Vec2 planPointOf(const Place& place) const;
  Vec3 inWater(const Place& place) const;
  Vec3 onRoute(const Place& place, float radius) const;
  Vec3 roomNear(const Place& place, const Sphere& body, float within) const;

  const Draft& draft_;
  const Level& level_;
  const World& world_;
  NavGrid::Resolution resolution_;
  Survey* survey_;
};

}  // namespace zygote::voyage
