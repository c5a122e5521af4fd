#include "stage/frame.hpp"

namespace zygote {

void Frame::clear() {
  cameraVelocity = cameraSpin = Vec3(0);
  outsideCamera.reset();
  atmosphere = {};
  sky = {};
  background.reset();
  effects = {};
  lights.clear();
  cave.reset();
  pools.clear();
  actors.clear();
  placedNodes.clear();
  highlights.clear();
  crowd.clear();
  sprites.clear();
  lines.clear();
  canvas.shapes.clear();
}

Actor& Frame::addActor(std::shared_ptr<const Model> model, const Mat4& transform, const Pose& pose) {
  const std::size_t first = placedNodes.size();
  placedNodes.resize(first + model->nodes.size());
  model->place(pose, std::span(placedNodes).subspan(first));
  return actors.emplace_back(Actor{.model = std::move(model), .transform = transform, .firstNode = first});
}

void Frame::addOutline(const Sphere& sphere, Colour colour) {
  constexpr int kSegments = 24;
  const auto point = [&](int axis, int step) {
    const float angle = kTau * static_cast<float>(step) / kSegments;
    Vec3 offset{0};
    offset[axis] = std::cos(angle);
    offset[(axis + 1) % 3] = std::sin(angle);
    return sphere.centre + offset * sphere.radius;
  };
  for (int axis = 0; axis < 3; ++axis) {
    for (int step = 0; step < kSegments; ++step) lines.push_back({point(axis, step), point(axis, step + 1), colour});
  }
}

}  // namespace zygote
