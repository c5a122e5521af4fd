#include "game/voyage/view/motes.hpp"

#include "game/voyage/rules/water.hpp"

namespace zygote::voyage {
namespace {

struct Layer {
  SpriteImage image;
  int count;
  float tile;  ///< The side of the cube that repeats.
  float smallest;
  float largest;
  float opacity;
  float streakSeconds;
};

/// Fine dust nearby, brighter grains further out, and stray cells out of focus.
constexpr std::array<Layer, 3> kLayers{{
    {SpriteImage::Mote, 380, 40, 0.03F, 0.09F, 0.75F, 0.035F},
    {SpriteImage::Mote, 300, 120, 0.1F, 0.3F, 0.6F, 0.02F},
    {SpriteImage::Cell, 50, 120, 0.3F, 0.9F, 0.22F, 0},
}};
constexpr float kCommonTile = 120;  ///< A multiple of every layer's.
constexpr Vec3 kSinking{0.1F, -0.25F, 0.05F};

}  // namespace

void Motes::drift(const Level& level, const State& state) {
  flow_ = glm::mix(flow_, flowAt(level, state.heart, state.person().position()), easing(12, kTickSeconds));
  carried_ = glm::mod(carried_ + (flow_ + kSinking) * kTickSeconds, kCommonTile);
}

void Motes::paint(const SceneBuilder& scene) const {
  const Vec3 carried = carried_ - (flow_ + kSinking) * scene.lag;
  const Vec3 passing = flow_ - scene.frame.cameraVelocity;
  const Vec3 tone = glm::mix(scene.level.tissue.glow, Vec3(1), 0.6F);
  Random random;
  for (const Layer& layer : kLayers) {
    const float half = layer.tile / 2;
    const Vec3 centre = scene.eye().position + scene.eye().forward() * (0.8F * half);
    for (int index = 0; index < layer.count; ++index) {
      const Vec3 home{random.unit(), random.unit(), random.unit()};
      const float size = random.unit();
      const Vec3 sway = glm::sin(home * 40.0F + 0.5F * scene.seconds) * 0.35F;
      const Vec3 offset = glm::mod(home * layer.tile + carried + sway - centre, layer.tile) - half;
      const Vec3 position = centre + offset;
      const float opacity = layer.opacity * (1 - glm::smoothstep(0.7F * half, half, glm::length(offset))) *
                            scene.clearOfLens({position, 8 * layer.largest});
      if (opacity <= 0 || !scene.level.world->isWater(position)) continue;
      scene.sprite({.position = position,
                    .radius = glm::mix(layer.smallest, layer.largest, size * size),
                    .colour = {tone, opacity},
                    .image = layer.image,
                    .turn = kTau * home.x,
                    .streak = passing * layer.streakSeconds});
    }
  }
}

}  // namespace zygote::voyage
