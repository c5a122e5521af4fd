#include "game/voyage/view/camera_room.hpp"

#include <algorithm>

#include "game/voyage/rules/barriers.hpp"
#include "game/voyage/rules/movers.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

constexpr float kCameraRadius = 0.6F;  ///< Holds the near plane's corners, with room for the shake.
constexpr float kPeephole = 2;         ///< A barrier with a smaller hole is as good as shut.
constexpr float kRefugeDistance = 6;

/// The first that holds the point, or null.
const Sphere* solidAt(const std::vector<Sphere>& solids, Vec3 point) {
  const auto found = std::ranges::find_if(
      solids, [&](const Sphere& solid) { return glm::distance(point, solid.centre) < solid.radius; });
  return found == solids.end() ? nullptr : &*found;
}

}  // namespace

float CameraRoom::beforeWalls(Vec3 pivot, Vec3 boom) const {
  if (!level_.world->isWater(pivot)) return 1;
  const auto contact = sweepSphere(*level_.world, {pivot, kCameraRadius}, boom);
  return contact ? contact->time : 1;
}

float CameraRoom::beforeBarriers(Vec3 pivot, Vec3 boom, float later) const {
  float room = 1;
  for (std::size_t index = 0; index < level_.barriers.size(); ++index) {
    const Barrier& barrier = level_.barriers[index];
    const Vec3 offset = pivot - barrier.placement.position;
    const float depth = glm::dot(offset, barrier.placement.forward());
    const float closing = glm::dot(boom, barrier.placement.forward()) * (depth < 0 ? 1.0F : -1.0F);
    const float gap = std::max(0.0F, std::abs(depth) - thicknessOf(barrier) - kCameraRadius);
    if (closing <= gap || glm::length(offset + boom * (gap / closing)) > barrier.radius) continue;
    if (holeOf(level_, state_, index, later) < kPeephole) room = std::min(room, gap / closing);
  }
  return room;
}

Vec3 CameraRoom::slid(Vec3 from, Vec3 step) const {
  if (!level_.world->isWater(from)) return from + step;
  return moveBody(*level_.world, {from, kCameraRadius}, step, WallResponse::Slide).position;
}

std::vector<Sphere> CameraRoom::solidsNear(const Sphere& reach) const {
  std::vector<Sphere> solids;
  const auto meets = [&](const Sphere& sphere) {
    return glm::distance(sphere.centre, reach.centre) < sphere.radius + reach.radius;
  };
  const auto add = [&](const Sphere& solid) {
    if (meets(solid)) solids.push_back({solid.centre, solid.radius + kCameraRadius});
  };
  std::ranges::for_each(level_.solids, add);
  if (level_.goalKind == Goal::Ovum) add(level_.goal);
  for (std::size_t index = 0; index < level_.movers.size(); ++index) {
    const Colliders& colliders = *level_.movers[index].colliders;
    const MechanismPose pose = poseOfMover(level_, state_, index);
    if (pose.scale <= 0 || !meets({pose.placement.position, colliders.reach() * pose.scale})) continue;
    for (std::size_t each = 0; each < colliders.size(); ++each) add(pose.ball(colliders, each));
  }
  return solids;
}

Vec3 CameraRoom::outsideSolids(Vec3 pivot, Vec3 place) const {
  constexpr int kPushes = 4;
  constexpr float kSkin = 0.05F;
  const std::vector<Sphere> solids = solidsNear({pivot, glm::distance(pivot, place) + 2 * kRefugeDistance});
  if (!solidAt(solids, place)) return place;
  // It is pushed round a solid, which is smoother than being drawn in by all that passes behind the player.
  Vec3 pushed = place;
  for (int push = 0; push < kPushes; ++push) {
    const Sphere* solid = solidAt(solids, pushed);
    if (!solid) break;
    pushed = slid(pushed, solid->centre + directionOr(pushed - solid->centre, kUp) * (solid->radius + kSkin) - pushed);
  }
  if (!solidAt(solids, pushed) && glm::distance(pushed, pivot) > kRefugeDistance / 2) return pushed;
  return nearestRefuge(solids, pivot, place);
}

Vec3 CameraRoom::nearestRefuge(const std::vector<Sphere>& solids, Vec3 pivot, Vec3 wanted) const {
  std::optional<Vec3> nearest;
  // Toward each of the 26 neighbours of a cube.
  for (int corner = 0; corner < 27; ++corner) {
    const Vec3 way = Vec3(glm::ivec3(corner % 3, corner / 3 % 3, corner / 9) - 1);
    const Vec3 boom = directionOr(way, Vec3(0)) * kRefugeDistance;
    const Vec3 refuge = pivot + boom * beforeWalls(pivot, boom);
    if (solidAt(solids, refuge) || glm::distance(refuge, pivot) < kRefugeDistance / 2) continue;
    if (!nearest || glm::distance(refuge, wanted) < glm::distance(*nearest, wanted)) nearest = refuge;
  }
  return nearest.value_or(pivot);
}

}  // namespace zygote::voyage
