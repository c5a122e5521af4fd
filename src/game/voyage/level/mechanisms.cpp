#include "game/voyage/level/mechanisms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/error.hpp"
#include "scene/key_clip.hpp"

namespace zygote::voyage {
namespace {

/// Two neighbouring frames of a loop, and how far it is from the first to the second.
struct BetweenFrames {
  BetweenFrames(double cycle, std::size_t frames) {
    const double position = (cycle - std::floor(cycle)) * static_cast<double>(frames);
    first = std::min(static_cast<std::size_t>(position), frames - 1);
    second = (first + 1) % frames;
    share = static_cast<float>(position - static_cast<double>(first));
  }

  std::size_t first;
  std::size_t second;
  float share;
};

}  // namespace

Colliders::Colliders(const Model& model) {
  const auto isSolid = [](const SceneNode& node) { return node.name.starts_with("solid"); };
  count_ = static_cast<std::size_t>(std::ranges::count_if(model.nodes, isSolid));
  if (count_ > kMaxBalls) throw Error(fmt::format("{} has more than {} solid nodes", model.name, kMaxBalls));
  const Clip* clip = model.clips.empty() ? nullptr : model.clips.data();
  if (clip)
    frames_ = std::clamp<std::size_t>(static_cast<std::size_t>(std::lround(clip->seconds * kClipFramesPerSecond)), 1,
                                      kMaxFrames);

  for (std::size_t frame = 0; frame < frames_; ++frame) {
    Pose pose = model.restPose();
    if (clip) clip->blendInto(pose, clip->seconds * static_cast<double>(frame) / static_cast<double>(frames_));
    const std::vector<Mat4> placed = model.placed(pose);
    float aperture = std::numeric_limits<float>::max();
    for (std::size_t node = 0; node < placed.size(); ++node) {
      if (!isSolid(model.nodes[node])) continue;
      const Mat4& matrix = placed[node];
      const Sphere& ball = balls_.emplace_back(
          Sphere{Vec3(matrix[3]), std::max({glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2])})});
      reach_ = std::max(reach_, glm::length(ball.centre) + ball.radius);
      aperture = std::min(aperture, glm::length(Vec2(ball.centre)) - ball.radius);
    }
    apertures_.push_back(count_ > 0 ? aperture : 0);
  }
  if (!std::isfinite(reach_)) throw Error(model.name + " has a solid node that is too large");
  narrowest_ = std::ranges::min(apertures_);
  widest_ = std::ranges::max(apertures_);
}

Sphere Colliders::at(std::size_t ball, double cycle) const {
  const BetweenFrames between(cycle, frames_);
  const Sphere& first = balls_[between.first * count_ + ball];
  const Sphere& second = balls_[between.second * count_ + ball];
  return {glm::mix(first.centre, second.centre, between.share), glm::mix(first.radius, second.radius, between.share)};
}

float Colliders::aperture(double cycle) const {
  const BetweenFrames between(cycle, frames_);
  return glm::mix(apertures_[between.first], apertures_[between.second], between.share);
}

}  // namespace zygote::voyage
