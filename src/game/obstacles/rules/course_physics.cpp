#include "game/obstacles/rules/course_physics.hpp"

#include <algorithm>

#include "game/input.hpp"
#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {
namespace {

using namespace tuning;
using physics::Motion;

constexpr physics::Layers kWhatStands = layer::kLoose | layer::kRunner;
/// A platform on a bend or a hill is made of convex tiles, no larger than this.
constexpr Vec2 kMaxTileSize{6, 3};
constexpr float kSlopeFriction = 1.6F;  ///< Enough to hold a crate on the steepest bank.

physics::Hull wedge(Vec3 size) {
  physics::Hull hull;
  for (const float side : {-size.x / 2, size.x / 2}) {
    hull.points.insert(hull.points.end(), {{side, 0, 0}, {side, 0, -size.z}, {side, size.y, -size.z}});
  }
  return hull;
}

/// A wedge that follows the track, about its foot.
physics::Hull wedgeOn(const Track& track, const Ramp& ramp) {
  if (track.isPlain()) return wedge(ramp.size);
  physics::Hull hull = wedge(Vec3(1));
  const Mat3 fit(track.fitted(ramp.foot, ramp.size));
  for (Vec3& point : hull.points) point = fit * point;
  return hull;
}

/// A pile leans with the ground that it stands on.
Placement cratePlacement(const Course& course, Vec3 centre) {
  if (course.track.isPlain()) return {centre};
  const auto ground = std::ranges::find_if(
      course.platforms, [&](const Platform& platform) { return platform.covers(centre) && platform.top.y < centre.y; });
  const float height = ground == course.platforms.end() ? 0 : centre.y - ground->top.y;
  const Placement base = course.track.laid(centre - kUp * height);
  return {base.position + base.up() * height, base.orientation};
}

}  // namespace

CoursePhysics::CoursePhysics(std::shared_ptr<const Course> course)
    : course_(std::move(course)),
      simulation_(-kGravity * kUp),
      sunk_(course_->platforms.size()),
      lostBelow_(course_->lowest() - 3 * kAbyssDepth) {
  addGround();
  addObstacles();
  for (std::size_t index = 0; index < course_->toys.size(); ++index) {
    const physics::BodyId body = add({Piece::Kind::Toy, index}, rigOf(course_->toys[index], course_->track).body);
    toys_.emplace_back(simulation_, *course_, index, body);
  }
}

void CoursePhysics::step(float runnerDistance, Events& events) {
  const Track& track = course_->track;
  ++ticks_;
  for (const auto& [index, body] : movingPlatforms_) simulation_.drive(body, platformPlacement(index));
  for (std::size_t index = 0; index < pencils_.size(); ++index) {
    simulation_.drive(pencils_[index], track.toWorld(course_->spinners[index].pencilAt(seconds())));
  }
  for (std::size_t index = 0; index < balls_.size(); ++index) {
    simulation_.drive(balls_[index], track.toWorld(course_->pendulums[index].ballAt(seconds())));
  }
  blowCrates();
  simulation_.step(kTickSeconds);
  for (ToyBody& toy : toys_) toy.update(simulation_, runnerDistance, events);
  for (std::optional<physics::BodyId>& crate : crates_) {
    if (!crate || simulation_.placement(*crate).position.y > lostBelow_) continue;
    simulation_.remove(*crate);
    crate.reset();
  }
}

void CoursePhysics::weighOn(Piece piece, Vec3 feet, Events& events) {
  if (piece.kind == Piece::Kind::Toy) toys_[piece.index].bear(simulation_, feet, events);
  if (piece.kind == Piece::Kind::Platform && course_->platforms[piece.index].biscuit) {
    sunk_[piece.index] += kBiscuitSinkSpeed * kTickSeconds;
  }
}

double CoursePhysics::seconds() const {
  return static_cast<double>(ticks_) / kTicksPerSecond;
}

Vec3 CoursePhysics::platformTop(std::size_t platform) const {
  return course_->platforms[platform].topAt(seconds()) - kUp * sunk_[platform];
}

std::optional<Placement> CoursePhysics::crate(std::size_t index) const {
  if (!crates_[index]) return std::nullopt;
  return simulation_.placement(*crates_[index]);
}

const ToyBody* CoursePhysics::toyOf(Piece piece, Toy::Kind kind) const {
  return piece.kind == Piece::Kind::Toy && course_->toys[piece.index].kind == kind ? &toys_[piece.index] : nullptr;
}

Vec3 CoursePhysics::windAt(Vec3 place) const {
  Vec3 wind{0};
  for (const ToyBody& toy : toys_) wind += toy.windAt(simulation_, place);
  return wind;
}

physics::BodyId CoursePhysics::add(Piece piece, const physics::BodyDesc& plan) {
  pieces_.push_back(piece);
  return simulation_.add(plan);
}

void CoursePhysics::addGround() {
  for (std::size_t index = 0; index < course_->platforms.size(); ++index) {
    const Platform& platform = course_->platforms[index];
    if (!course_->track.isPlain(platform.start(), platform.end())) {
      addWindingPlatform(index);
      continue;
    }
    const physics::BodyId body =
        add({Piece::Kind::Platform, index}, {.shape = physics::Box{{platform.width, platform.depth(), platform.length}},
                                             .placement = platformPlacement(index),
                                             .motion = platform.moves() ? Motion::Driven : Motion::Fixed,
                                             .bounce = 1,
                                             .layer = layer::kGround,
                                             .collidesWith = kWhatStands});
    if (platform.moves()) movingPlatforms_.emplace_back(index, body);
  }
  for (std::size_t index = 0; index < course_->ramps.size(); ++index) {
    const Ramp& ramp = course_->ramps[index];
    add({Piece::Kind::Ramp, index}, {.shape = wedgeOn(course_->track, ramp),
                                     .placement = {course_->track.toWorld(ramp.foot)},
                                     .layer = layer::kGround,
                                     .collidesWith = kWhatStands});
  }
}

void CoursePhysics::addWindingPlatform(std::size_t index) {
  const Platform& platform = course_->platforms[index];
  const glm::ivec2 tiles(glm::ceil(Vec2(platform.width, platform.length) / kMaxTileSize));
  const Vec3 size{platform.width / static_cast<float>(tiles.x), -platform.depth(),
                  -platform.length / static_cast<float>(tiles.y)};
  const Vec3 first = platform.top + Vec3(-platform.width, 0, platform.length) / 2.0F;
  for (int tile = 0; tile < tiles.x * tiles.y; ++tile) {
    const Vec3 corner = first + size * Vec3(glm::ivec3(tile % tiles.x, 0, tile / tiles.x));
    const Vec3 centre = course_->track.toWorld(corner + size / 2.0F);
    physics::Hull hull;
    for (const unsigned bits : {0U, 1U, 2U, 3U, 4U, 5U, 6U, 7U}) {
      hull.points.push_back(course_->track.toWorld(corner + size * Vec3(bits & 1U, bits >> 1U & 1U, bits >> 2U)) -
                            centre);
    }
    add({Piece::Kind::Platform, index}, {.shape = hull,
                                         .placement = {centre},
                                         .friction = kSlopeFriction,
                                         .bounce = 1,
                                         .layer = layer::kGround,
                                         .collidesWith = kWhatStands});
  }
}

void CoursePhysics::addObstacles() {
  const Track& track = course_->track;
  const auto hazard = [&track](const physics::Shape& shape, const Placement& placement, Motion motion) {
    return physics::BodyDesc{.shape = shape,
                             .placement = track.toWorld(placement),
                             .motion = motion,
                             .layer = layer::kHazards,
                             .collidesWith = kWhatStands};
  };
  for (std::size_t index = 0; index < course_->crates.size(); ++index) {
    crates_.emplace_back(
        add({Piece::Kind::Crate, index}, {.shape = physics::Box{Vec3(kCrateSide)},
                                          .placement = cratePlacement(*course_, course_->crates[index]),
                                          .motion = Motion::Free,
                                          .mass = kCrateMass,
                                          .bounce = 0.25F,
                                          .layer = layer::kCrates}));
  }
  for (std::size_t index = 0; index < course_->ducks.size(); ++index) {
    add({Piece::Kind::Duck, index}, {.shape = physics::Cylinder{kDuckRadius, kDuckTall},
                                     .placement = {track.toWorld(course_->ducks[index].base + kUp * (kDuckTall / 2))},
                                     .layer = layer::kDucks,
                                     .collidesWith = layer::kDucks});
  }
  for (std::size_t index = 0; index < course_->spinners.size(); ++index) {
    const Spinner& spinner = course_->spinners[index];
    const physics::Box pencil{2.0F * Vec3(spinner.reach, kPencilRadius, kPencilRadius)};
    pencils_.push_back(add({Piece::Kind::Pencil, index}, hazard(pencil, spinner.pencilAt(0), Motion::Driven)));
    add({Piece::Kind::Hub, index},
        hazard(physics::Cylinder{kHubRadius, kHubHeight}, {spinner.base + kUp * (kHubHeight / 2)}, Motion::Fixed));
  }
  for (std::size_t index = 0; index < course_->pendulums.size(); ++index) {
    balls_.push_back(add({Piece::Kind::Ball, index},
                         hazard(physics::Ball{kBallRadius}, course_->pendulums[index].ballAt(0), Motion::Driven)));
  }
}

void CoursePhysics::blowCrates() {
  if (toys_.empty()) return;
  for (std::size_t index = 0; index < crates_.size(); ++index) {
    const std::optional<physics::BodyId> crate = crates_[index];
    if (!crate) continue;
    const Vec3 place =
        course_->track.toCourse(simulation_.placement(*crate).position, distanceOf(course_->crates[index]));
    const Vec3 wind = windAt(place);
    if (wind == Vec3(0)) continue;
    const Vec3 slip = course_->track.at(distanceOf(place)).orientation() * wind - simulation_.velocity(*crate);
    simulation_.applyForce(*crate, slip * (kCrateMass * kWindGrip));
  }
}

Placement CoursePhysics::platformPlacement(std::size_t platform) const {
  return course_->track.toWorld(Placement{platformTop(platform) - kUp * (course_->platforms[platform].depth() / 2)});
}

}  // namespace zygote::obstacles
