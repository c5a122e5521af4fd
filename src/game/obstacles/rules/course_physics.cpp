#include "game/obstacles/rules/course_physics.hpp"

#include "game/input.hpp"
#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {
namespace {

using namespace tuning;
using physics::Motion;

bool moves(const Platform& platform) {
  return platform.biscuit || platform.slide > 0;
}

physics::Hull wedge(Vec3 size) {
  physics::Hull hull;
  for (const float side : {-size.x / 2, size.x / 2}) {
    hull.points.insert(hull.points.end(), {{side, 0, 0}, {side, 0, -size.z}, {side, size.y, -size.z}});
  }
  return hull;
}

}  // namespace

CoursePhysics::CoursePhysics(std::shared_ptr<const Course> course)
    : course_(std::move(course)),
      simulation_(-kGravity * kUp),
      sunk_(course_->platforms.size()),
      lostBelow_(course_->abyss() - 3 * kAbyssDepth) {
  addGround();
  addToys();
}

void CoursePhysics::step() {
  ++ticks_;
  for (std::size_t index = 0; index < platforms_.size(); ++index) {
    if (moves(course_->platforms[index])) simulation_.drive(platforms_[index], platformPlacement(index));
  }
  for (std::size_t index = 0; index < pencils_.size(); ++index) {
    simulation_.drive(pencils_[index], course_->spinners[index].pencilAt(seconds()));
  }
  for (std::size_t index = 0; index < balls_.size(); ++index) {
    simulation_.drive(balls_[index], course_->pendulums[index].ballAt(seconds()));
  }
  simulation_.step(kTickSeconds);
  for (std::optional<physics::BodyId>& crate : crates_) {
    if (!crate || simulation_.placement(*crate).position.y > lostBelow_) continue;
    simulation_.remove(*crate);
    crate.reset();
  }
}

void CoursePhysics::weighOn(std::size_t platform) {
  if (course_->platforms[platform].biscuit) sunk_[platform] += kBiscuitSinkSpeed * kTickSeconds;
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

physics::BodyId CoursePhysics::add(Piece piece, const physics::BodyDesc& plan) {
  pieces_.push_back(piece);
  return simulation_.add(plan);
}

void CoursePhysics::addGround() {
  constexpr physics::Layers kWhatStands = layer::kCrates | layer::kRunner;
  for (std::size_t index = 0; index < course_->platforms.size(); ++index) {
    const Platform& platform = course_->platforms[index];
    platforms_.push_back(
        add({Piece::Kind::Platform, index}, {.shape = physics::Box{{platform.width, platform.depth(), platform.length}},
                                             .placement = platformPlacement(index),
                                             .motion = moves(platform) ? Motion::Driven : Motion::Fixed,
                                             .bounce = 1,
                                             .layer = layer::kGround,
                                             .collidesWith = kWhatStands}));
  }
  for (std::size_t index = 0; index < course_->ramps.size(); ++index) {
    const Ramp& ramp = course_->ramps[index];
    add({Piece::Kind::Ramp, index},
        {.shape = wedge(ramp.size), .placement = {ramp.foot}, .layer = layer::kGround, .collidesWith = kWhatStands});
  }
}

void CoursePhysics::addToys() {
  const auto hazard = [](const physics::Shape& shape, const Placement& placement, Motion motion) {
    return physics::BodyDesc{.shape = shape,
                             .placement = placement,
                             .motion = motion,
                             .layer = layer::kHazards,
                             .collidesWith = layer::kCrates | layer::kRunner};
  };
  for (std::size_t index = 0; index < course_->crates.size(); ++index) {
    crates_.emplace_back(add({Piece::Kind::Crate, index}, {.shape = physics::Box{Vec3(kCrateSide)},
                                                           .placement = {course_->crates[index]},
                                                           .motion = Motion::Free,
                                                           .mass = kCrateMass,
                                                           .bounce = 0.25F,
                                                           .layer = layer::kCrates}));
  }
  for (std::size_t index = 0; index < course_->ducks.size(); ++index) {
    add({Piece::Kind::Duck, index}, {.shape = physics::Cylinder{kDuckRadius, kDuckTall},
                                     .placement = {course_->ducks[index].base + kUp * (kDuckTall / 2)},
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

Placement CoursePhysics::platformPlacement(std::size_t platform) const {
  return {platformTop(platform) - kUp * (course_->platforms[platform].depth() / 2)};
}

}  // namespace zygote::obstacles
