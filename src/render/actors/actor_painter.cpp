#include "render/actors/actor_painter.hpp"

#include <algorithm>

#include "render/bounds.hpp"

namespace zygote {
namespace {

constexpr std::size_t kLightsOnAPart = 3;  ///< As in actor_light.glsl.

/// The point lights that are strongest on a part, as actor_light.glsl takes them.
struct PartLights {
  std::array<Vec4, 3 * kLightsOnAPart> uniforms{};
  std::array<float, kLightsOnAPart> strengths{};

  PartLights(const std::vector<PointLight>& lights, const Sphere& bounds) {
    for (const PointLight& light : lights) {
      const float gap = std::max(glm::distance(light.position, bounds.centre) - bounds.radius, 0.0F);
      if (!(gap < light.reach)) continue;
      const float strength = (1 - gap / light.reach) * (light.colour.r + light.colour.g + light.colour.b);
      const auto weakest =
          static_cast<std::size_t>(std::min_element(strengths.begin(), strengths.end()) - strengths.begin());
      if (strength <= strengths[weakest]) continue;
      strengths[weakest] = strength;
      uniforms[3 * weakest] = {light.position, 1 / light.reach};
      uniforms[3 * weakest + 1] = {light.colour, 0};
      uniforms[3 * weakest + 2] = {light.falloff, 0, 0};
    }
  }
};

gl::Features featuresFor(const Shot& shot, const Part& part, Lighting lighting) {
  const Material& material = part.node->material;
  gl::Features features = shot.lightingFeatures(lighting);
  if (part.actor->toon.detail == Toon::Detail::None) features &= ~gl::feature::kToon;
  if (material.texture && shot.settings.showTexture) features |= gl::feature::kTextured;
  if (material.specular != Vec3(0)) features |= gl::feature::kShiny;
  if (material.rim != Vec3(0) || part.opacity() < 1) features |= gl::feature::kMembrane | gl::feature::kShiny;
  if (shot.frame.atmosphere.lantern) features |= gl::feature::kLantern;
  return features;
}

/// Whether matte.vert and matte.frag can stand in for the whole of the actors' shading. They take the fog at the
/// vertices, so it must thicken only a little along any edge.
bool isMatte(const Shot& shot, const Part& part, gl::Features features) {
  constexpr float kLongestEdge = 0.1F;  // Of the far plane.
  return (features & ~gl::feature::kTextured) == 0 &&
         part.mesh->longestEdge() * greatestStretch(part.toWorld) < kLongestEdge * shot.eye().lens().farPlane;
}

gl::State forInspection(gl::State state, const RenderSettings& settings) {
  if (!settings.depthTest) state.depth = gl::Depth::Ignore;
  if (settings.cullFrontFaces) {
    state.cull = settings.cullBackFaces ? gl::Cull::Both : gl::Cull::Front;
  } else {
    state.cull = settings.cullBackFaces ? gl::Cull::Back : gl::Cull::None;
  }
  return state;
}

}  // namespace

void ActorPainter::prepare(const Shot& shot) {
  textures_.dropOrphans();
  opaque_.clear();
  translucent_.clear();
  for (const Part& part : cast_.parts()) {
    if (!part.visible) continue;
    const bool blended = shot.settings.transparency && part.opacity() < 1;
    (blended ? translucent_ : opaque_).push_back({&part, shot.depthOf(part.actor->transform[3])});
  }
  std::sort(opaque_.begin(), opaque_.end(),
            [](const Layer& a, const Layer& b) { return std::tie(a.depth, a.part) < std::tie(b.depth, b.part); });
  std::sort(translucent_.begin(), translucent_.end(), [](const Layer& a, const Layer& b) {
    return std::tie(b.depth, a.part->actor, a.part->bounds.radius, a.part) <
           std::tie(a.depth, b.part->actor, b.part->bounds.radius, b.part);
  });
}

void ActorPainter::drawOpaque(const Shot& shot, Lighting lighting) {
  gl::apply(forInspection(shot.opaqueState(lighting), shot.settings));
  // A software driver fills no pixel until it is told to, and its other cores would wait for the last vertex.
  constexpr int kPartsToAFlush = 24;
  for (int drawn = 0; const Layer& layer : opaque_) {
    shade(shot, *layer.part, lighting);
    if (++drawn % kPartsToAFlush == 0) glFlush();
  }
}

void ActorPainter::drawTranslucent(const Shot& shot, const Part& part) {
  gl::apply(forInspection(shot.softState(), shot.settings));
  shade(shot, part, Lighting::All);
}

void ActorPainter::shade(const Shot& shot, const Part& part, Lighting lighting) {
  const Actor& actor = *part.actor;
  const Material& material = part.node->material;
  const PartLights lights(shot.frame.lights, part.bounds);
  const gl::Features features = featuresFor(shot, part, lighting);
  if (features & gl::feature::kTextured) textures_.of(material.texture).bind(gl::Unit::Surface);

  const Vec3 tint = actor.tint;
  const bool blended = shot.settings.transparency;
  const std::vector<Vec3>& highlights = shot.frame.highlights;
  const Vec3 highlight = part.placedNode < highlights.size() ? highlights[part.placedNode] : Vec3(0);
  gl::Program& program = isMatte(shot, part, features) ? cast_.pose(part, "matte.vert", "matte.frag", features)
                                                       : cast_.pose(part, "actor.vert", "actor.frag", features);
  program.set("uDiffuse", Vec4(material.diffuse * tint, blended ? std::clamp(material.opacity, 0.0F, 1.0F) : 1));
  program.set("uSpecular", Vec4(material.specular, std::max(material.shininess, 1.0F)));
  program.set("uGlow", material.glow * tint);
  program.set("uFlash", actor.flash + highlight);
  program.set("uRim", material.rim * tint);
  program.set("uPresence", blended ? std::min(actor.tint.a, 1.0F) : 1);
  program.set("uToonExponent", actor.toon.detail == Toon::Detail::Depth ? 0 : actor.toon.exponent);
  program.set("uLights", lights.uniforms.data(), static_cast<int>(lights.uniforms.size()));
  cast_.draw(part, shot);
}

}  // namespace zygote
