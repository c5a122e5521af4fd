#include "app/shader_warm_up.hpp"

#include <algorithm>

namespace zygote {
namespace {

constexpr glm::ivec2 kPixels{80, 45};  ///< No power of two, for which a driver may compile other code.

}  // namespace

void ShaderWarmUp::expect(const Frame& scene, RenderSettings settings) {
  const SceneKind kind = SceneKind::of(scene);
  settings.occlusionCull = false;
  if (settings.renderScale != 1) settings.renderScale = 0.5F;  // Every other scale has the same shaders.
  if (std::ranges::count(expected_, std::pair(kind, settings)) > 0) return;
  expected_.emplace_back(kind, settings);
  for (Frame& frame : warmUpFrames(scene)) queue_.emplace_back(std::move(frame), settings);
}

bool ShaderWarmUp::step() {
  if (queue_.empty()) return false;
  renderer_.draw(queue_.front().first, queue_.front().second, kPixels);
  queue_.pop_front();
  return true;
}

void ShaderWarmUp::prepareForCave(const RenderSettings& settings) {
  renderer_.draw(caveWarmUpFrame({.hasCave = true}), settings, kPixels);
}

}  // namespace zygote
