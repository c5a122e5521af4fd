// Everything that is to be seen at one instant, as plain data. A game fills a Frame, and the renderer draws it.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "scene/cam.hpp"
#include "scene/model.hpp"
#include "stage/canvas.hpp"
#include "world/world.hpp"

namespace zygote {

struct PointLight {
  Vec3 position{0};
  Vec3 colour{1};
  float reach = 10;  ///< It has faded to nothing here.
  Vec2 falloff{0};   ///< Linear and quadratic: it is also divided by 1 + x d + y d d at a distance d.
};

/// The water or air, and the light that is everywhere in it.
struct Atmosphere {
  /// Fog is complete at the far plane. Its colour runs from `fogBelow` to `fogAbove` with the direction of view.
  Vec3 fogBelow{0.02F, 0.01F, 0.03F};
  Vec3 fogAbove{0.12F, 0.05F, 0.1F};
  std::optional<Vec3> fogLevel;  ///< Its colour at the horizon, if that is not halfway between them.
  float fogOnset = 0;            ///< The share of the way to the far plane that is clear of fog.
  Vec3 ambient{0.25F};
  std::optional<Vec3> ambientBelow;  ///< What reaches an actor's underside, if not the usual share of `ambient`.
  Vec3 cameraLight{0.5F};            ///< A soft lamp that the camera carries.
  /// The key light, which is the one that casts shadows.
  Vec3 towardLight{0.3F, 0.9F, 0.3F};
  Vec3 light{0.6F};
  /// If there is one, it is the key light of the actors instead, and its shadow map looks straight down.
  std::optional<PointLight> lantern;
};

/// The skybox behind a scene with no cave: clouds, stars and the key light's disc, over the colours of the fog.
struct Sky {
  Colour clouds{0.5F, 0.6F, 0.8F, 0.12F};
  float stars = 0;       ///< Their brightness.
  float discRadius = 0;  ///< Of the sun or moon, as an angle.
};

/// How the effects suit this scene, where they are switched on.
struct EffectTuning {
  float bloomThreshold = 0.55F;
  float bloomStrength = 1.1F;  ///< At 0 the pass is skipped.
  float shutter = 1.0F / 60;   ///< Motion blur shows this many seconds, at any frame rate.
  /// Only what is near this sphere casts shadows. With none, it is a sphere just ahead of the camera.
  std::optional<Sphere> shadowFocus;
  Colour contourInk{0.02F, 0.01F, 0.04F, 0.85F};
};

/// The colours of a cave's tissue.
struct Tissue {
  Vec3 floor{0.75F, 0.3F, 0.32F};
  Vec3 ceiling{0.55F, 0.2F, 0.35F};
  Vec3 vein{0.3F, 0.05F, 0.2F};
  Vec3 glow{1, 0.45F, 0.3F};  ///< The light that passes through it, and the tips of its villi.
  float villi = 0.3F;         ///< How thickly they grow, from 0 to 1.
  float villusLength = 2;     ///< Long ones are cilia.
};

struct Cave {
  std::shared_ptr<const World> world;
  Tissue tissue;
  double heartbeats = 0;  ///< Counts them. At each whole number a beat passes the camera, and travels on.
  Vec3 current{0};        ///< The water's velocity near the camera, which villi lean with.
};

/// The level, glowing surface of a liquid that lies on the cave's floor.
struct Pool {
  Vec3 centre{0};
  float radius = 1;
  Vec3 colour{1};
  /// If set, it is a square tile of a wider surface, with no shore, and its corners are this much above its centre.
  /// They are in the order -x -z, +x -z, -x +z, +x +z.
  std::optional<Vec4> cornerRises;
};

/// How toon shading treats a surface: what picks the row of texture/toon.png.
struct Toon {
  enum class Detail { Silhouette, Depth, None };  ///< None stays Blinn-Phong.

  Detail detail = Detail::Silhouette;
  float exponent = 0.6F;  ///< The r of the silhouette term |n.v|^r. The greater, the wider the bright edge.
};

/// One model in one pose.
struct Actor {
  std::shared_ptr<const Model> model;
  Mat4 transform{1};
  std::size_t firstNode = 0;  ///< Where its Model::place matrices start in Frame::placedNodes.
  Vec3 velocity{0};           ///< For motion blur.
  Colour tint{1};             ///< Multiplies its colours and its opacity.
  Vec3 flash{0};              ///< Light added all over it.
  float fogShare = 1;         ///< Below 1, a membrane shines through the fog.
  bool castsShadow = true;
  bool keepDetail = false;  ///< It is never simplified with distance.
  Toon toon;
};

/// One of a crowd of small tailed cells, too many to be Actors. The renderer draws them all at once.
struct CrowdCell {
  Vec3 position{0};
  Vec3 forward = kForward;
  float length = 5;
  float phase = 0;  ///< Of the tail's beat, in turns.
  Colour colour{1};
};

/// The pictures of texture/sprites.png.
enum class SpriteImage { Glow, Mote, Droplet, Spark, Bubble, Ring, Cloud, Shard, Star, Cell };

/// A textured square that faces the screen.
struct Sprite {
  Vec3 position{0};
  float radius = 1;
  Colour colour{1};
  SpriteImage image = SpriteImage::Glow;
  float turn = 0;
  float radiance = 1;  ///< At 1 it only adds light; at 0 it covers what is behind it, as paint does.
  Vec3 streak{0};      ///< Stretches it along this vector.
  bool fogged = true;  ///< If not, it shows at any distance, even beyond the far plane, unless something hides it.
};

struct DebugLine {
  Vec3 from{0};
  Vec3 to{0};
  Colour colour{1};
  bool onTop = false;  ///< Nothing hides it.
};

struct Frame {
  double seconds = 0;  ///< The game's time, which stands still in a pause.
  Cam camera;          ///< The player's. Culling always follows it.
  /// Where that camera is heading, for motion blur: its velocity, and its spin as an axis times radians a second.
  Vec3 cameraVelocity{0};
  Vec3 cameraSpin{0};
  /// If set, the scene is seen from here instead, with the player's frustum drawn and the ceiling out of the way.
  std::optional<Cam> outsideCamera;

  Atmosphere atmosphere;
  Sky sky;
  std::optional<Vec3> background;  ///< A plain colour, in place of the sky and of the fog's colours.
  EffectTuning effects;
  std::vector<PointLight> lights;  ///< The most important first: the renderer may leave out the last.
  std::optional<Cave> cave;
  std::vector<Pool> pools;
  std::vector<Actor> actors;
  std::vector<Mat4> placedNodes;
  std::vector<Vec3> highlights;  ///< Light added to the placed node of the same index. It may be shorter, or empty.
  std::vector<CrowdCell> crowd;
  std::vector<Sprite> sprites;  ///< In any order.
  std::vector<DebugLine> lines;
  Canvas canvas;

  /// Empties it for the next frame, and keeps its memory.
  void clear();

  /// The reference is good until the next actor is added.
  Actor& addActor(std::shared_ptr<const Model> model, const Mat4& transform, const Pose& pose = {});

  /// Outlines a sphere with three circles.
  void addOutline(const Sphere& sphere, Colour colour);
};

}  // namespace zygote
