#include "render/warm_up.hpp"

#include "scene/shapes.hpp"
#include "scene/transforms.hpp"

namespace zygote {
namespace {

constexpr Vec3 kWarmUpEye{20, 0, 38};
constexpr Vec3 kWarmUpSubject{20, 0, 20};

Frame emptyFrame(SceneKind kind) {
  Frame frame;
  frame.camera = Cam({kWarmUpEye}, {.farPlane = 30});  // Near enough for some walls to be far.
  frame.canvas.size = Canvas::sizeFor(frame.camera.lens().aspect);
  if (kind.hasLantern) frame.atmosphere.lantern = PointLight{.position = kWarmUpEye, .reach = 40};
  return frame;
}

Frame spriteAndCanvasFrame(SceneKind kind) {
  Frame frame = emptyFrame(kind);
  for (const SpriteImage image : {SpriteImage::Glow, SpriteImage::Star}) {
    frame.sprites.push_back({.position = kWarmUpSubject, .image = image});
  }
  frame.addOutline({kWarmUpSubject, 1}, Colour(1));
  const Vec2 middle = frame.canvas.size / 2.0F;
  frame.canvas.shapes = {Canvas::Disc{.centre = middle, .radius = 50}, Canvas::Arc{.centre = middle, .radius = 50},
                         Canvas::Triangle{middle, Vec2(0), Vec2(middle.x, 0)},
                         Canvas::Picture{.name = "sprites", .centre = middle, .size = middle},
                         Canvas::Text{"a", middle, 50}};
  return frame;
}

std::vector<Material> materialsOf(SceneKind kind) {
  std::vector<Material> materials{{.specular = Vec3(0)}, {.specular = Vec3(1)}, {.rim = Vec3(1)}, {.opacity = 0.5F}};
  if (kind.hasCave) return materials;
  const auto texture = std::make_shared<const Image>(4, 4);
  for (std::size_t index = materials.size(); index-- > 0;) materials.emplace_back(materials[index]).texture = texture;
  return materials;
}

/// Small and large, since long edges have a shader of their own; and with toon shading and without.
Frame actorFrame(SceneKind kind, const Material& material, bool isSkinned) {
  Model model = *modelOf(std::make_shared<Primitive>(makeCube()), material);
  if (isSkinned) model.nodes.back().bones.emplace_back();
  const auto shared = std::make_shared<const Model>(std::move(model));
  Frame frame = emptyFrame(kind);
  for (const float size : {1.0F, 10.0F}) {
    for (const Toon::Detail detail : {Toon::Detail::Silhouette, Toon::Detail::None}) {
      Actor& actor = frame.addActor(shared, moved(kWarmUpSubject) * scaled(Vec3(size)));
      actor.toon.detail = detail;
      actor.velocity = 20.0F * kUp;
    }
  }
  return frame;
}

}  // namespace

Frame caveWarmUpFrame(SceneKind kind) {
  Frame frame = emptyFrame(kind);
  const WorldShape shape{.extent = Vec2(40), .floor = {-5, 0}, .ceiling = {5, 10}};
  frame.cave = Cave{std::make_shared<World>(HeightMap(2, 2), HeightMap(2, 2), shape), {.villi = 1}};
  frame.pools.push_back({kWarmUpSubject});
  frame.crowd.push_back({kWarmUpSubject});
  return frame;
}

std::vector<Frame> warmUpFrames(const Frame& scene) {
  const SceneKind kind = SceneKind::of(scene);
  std::vector<Frame> frames{spriteAndCanvasFrame(kind)};
  for (const Material& material : materialsOf(kind)) {
    for (const bool isSkinned : {false, true}) frames.push_back(actorFrame(kind, material, isSkinned));
  }
  for (Frame& frame : frames) frame.cave = scene.cave;  // With any other, the renderer would drop its tiles.
  if (kind.hasCave) frames.push_back(caveWarmUpFrame(kind));
  return frames;
}

}  // namespace zygote
