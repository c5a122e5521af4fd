#include "render/actors/actor_pass.hpp"

#include <algorithm>

#include "render/bounds.hpp"

namespace zygote {
namespace {

constexpr std::size_t kLightsOnAPart = 3;  ///< As in actor_light.glsl.

/// The point lights that are strongest on a part, as actor_light.glsl takes them.
struct ItemLights {
  std::array<Vec4, 3 * kLightsOnAPart> uniforms{};
  std::array<float, kLightsOnAPart> strengths{};

  ItemLights(const std::vector<PointLight>& lights, const Sphere& bounds) {
    for (const PointLight& light : lights) {
      const float gap = std::max(glm::distance(light.position, bounds.centre) - bounds.radius, 0.0F);
      if (!(gap < light.reach)) continue;
      const float strength = (1 - gap / light.reach) * (light.colour.r + light.colour.g + light.colour.b);
      const auto weakest = static_cast<std::size_t>(std::ranges::min_element(strengths) - strengths.begin());
      if (strength <= strengths[weakest]) continue;
      strengths[weakest] = strength;
      uniforms[3 * weakest] = {light.position, 1 / light.reach};
      uniforms[3 * weakest + 1] = {light.colour, 0};
      uniforms[3 * weakest + 2] = {light.falloff, 0, 0};
    }
  }
};

gl::Features featuresFor(const RenderContext& context, const DrawItem& item, Lighting lighting) {
  const Material& material = item.node->material;
  gl::Features features = context.lightingFeatures(lighting);
  if (item.actor->toon.detail == Toon::Detail::None) features &= ~gl::feature::kToon;
  if (material.texture && context.settings.showTexture) features |= gl::feature::kTextured;
  if (material.specular != Vec3(0)) features |= gl::feature::kShiny;
  if (material.rim != Vec3(0) || item.opacity() < 1) features |= gl::feature::kMembrane | gl::feature::kShiny;
  if (context.frame.atmosphere.lantern) features |= gl::feature::kLantern;
  return features;
}

/// Whether actor_fast.vert and actor_fast.frag can stand in for the whole of the actors' shading. They take the fog
/// and the lantern at the vertices, so each must change only a little along any edge, and they light only the front of
/// a surface.
bool shadesAtVertices(const RenderContext& context, const DrawItem& item, gl::Features features) {
  constexpr float kMaxEdge = 0.1F;            // Of the far plane.
  constexpr float kMaxEdgeByLantern = 0.25F;  // Of the part's distance from it.
  constexpr gl::Features kKnown =
      gl::feature::kTextured | gl::feature::kShiny | gl::feature::kMembrane | gl::feature::kLantern;
  if ((features & ~kKnown) != 0 || !context.settings.cullBackFaces) return false;
  const float edge = item.mesh->longestEdge() * greatestStretch(item.toWorld);
  if (const auto& lantern = context.frame.atmosphere.lantern) {
    const float gap = glm::distance(item.bounds.centre, lantern->position) - item.bounds.radius;
    if (edge > kMaxEdgeByLantern * gap) return false;
  }
  return edge < kMaxEdge * context.eye().lens().farPlane;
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

void ActorPass::prepare(const RenderContext& context) {
  textures_.dropOrphans();
  opaque_.clear();
  translucent_.clear();
  for (const DrawItem& item : drawList_.items()) {
    if (!item.visible) continue;
    const bool blended = context.settings.transparency && item.opacity() < 1;
    (blended ? translucent_ : opaque_).push_back({&item, context.depthOf(item.actor->transform[3])});
  }
  std::ranges::sort(
      opaque_, [](const Layer& a, const Layer& b) { return std::tie(a.depth, a.item) < std::tie(b.depth, b.item); });
  std::ranges::sort(translucent_, [](const Layer& a, const Layer& b) {
    return std::tie(b.depth, a.item->actor, a.item->bounds.radius, a.item) <
           std::tie(a.depth, b.item->actor, b.item->bounds.radius, b.item);
  });
}

void ActorPass::drawOpaque(const RenderContext& context, Lighting lighting) {
  gl::apply(forInspection(context.opaqueState(lighting), context.settings));
  for (const Layer& layer : opaque_) shade(context, *layer.item, lighting);
}

void ActorPass::drawTranslucent(const RenderContext& context, const DrawItem& item) {
  gl::apply(forInspection(context.softState(), context.settings));
  shade(context, item, Lighting::All);
}

void ActorPass::shade(const RenderContext& context, const DrawItem& item, Lighting lighting) {
  const Actor& actor = *item.actor;
  const Material& material = item.node->material;
  const ItemLights lights(context.frame.lights, item.bounds);
  const gl::Features features = featuresFor(context, item, lighting);
  if (features & gl::feature::kTextured) textures_.of(material.texture).bind(gl::Unit::Surface);

  const Vec3 tint = actor.tint;
  const bool blended = context.settings.transparency;
  const std::vector<Vec3>& highlights = context.frame.highlights;
  const Vec3 highlight = item.placedNode < highlights.size() ? highlights[item.placedNode] : Vec3(0);
  gl::Program& program = shadesAtVertices(context, item, features)
                             ? drawList_.pose(item, "actor_fast.vert", "actor_fast.frag", features)
                             : drawList_.pose(item, "actor.vert", "actor.frag", features);
  program.set("uDiffuse", Vec4(material.diffuse * tint, blended ? std::clamp(material.opacity, 0.0F, 1.0F) : 1));
  program.set("uSpecular", Vec4(material.specular, std::max(material.shininess, 1.0F)));
  program.set("uGlow", material.glow * tint);
  program.set("uFlash", actor.flash + highlight);
  program.set("uRim", material.rim * tint);
  program.set("uPresence", blended ? std::min(actor.tint.a, 1.0F) : 1);
  program.set("uFogShare", actor.fogShare);
  program.set("uToonExponent", actor.toon.detail == Toon::Detail::Depth ? 0 : actor.toon.exponent);
  program.set("uLights", lights.uniforms.data(), static_cast<int>(lights.uniforms.size()));
  drawList_.draw(item, context);
}

}  // namespace zygote
