#include "game/obstacles/view/splits.hpp"

#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {

std::vector<float> splitDistances(const Course& course) {
  if (course.gates.empty()) return {course.length / 3, course.length * 2 / 3};
  std::vector<float> distances;
  distances.reserve(course.gates.size());
  for (const Gate& gate : course.gates) distances.push_back(distanceOf(gate.foot));
  return distances;
}

std::optional<double> ghostSecondsAt(const Course& course, float distance, const ViewParams& viewParams) {
  constexpr double kStep = 0.1;
  constexpr int kMaxSteps = 6000;
  constexpr float kMaxStride = 6;  ///< A ghost that moves further in a step has been put back, after a fall.
  if (!viewParams.ghostAt) return std::nullopt;
  const float lowestGround = course.abyss() + tuning::kAbyssDepth;
  Vec3 last = course.start();
  for (int step = 1; step < kMaxSteps; ++step) {
    const std::optional<Placement> ghost = viewParams.ghostAt(step * kStep);
    if (!ghost) break;
    const bool ranOn = glm::distance(ghost->position, course.track.toWorld(last)) < kMaxStride;
    const Vec3 place = ranOn ? course.track.toCourse(ghost->position, distanceOf(last))
                             : course.track.locate(ghost->position, course.length);
    if (ranOn && distanceOf(last) < distance && distance <= distanceOf(place) && place.y > lowestGround) {
      return (step - static_cast<double>((distanceOf(place) - distance) / (last.z - place.z))) * kStep;
    }
    last = place;
  }
  return std::nullopt;
}

}  // namespace zygote::obstacles
