#include "render/renderer.hpp"

#include "render/actors/actor_pass.hpp"
#include "render/actors/mesh_normals.hpp"
#include "render/canvas/canvas_pass.hpp"
#include "render/cave/cave_pass.hpp"
#include "render/cave/normal_lines.hpp"
#include "render/effects/post_chain.hpp"
#include "render/effects/shadow_volumes.hpp"
#include "render/effects/variance_shadows.hpp"
#include "render/scene_uniforms.hpp"
#include "render/scenery_pass.hpp"
#include "render/sprite_pass.hpp"

namespace zygote {
namespace {

glm::ivec2 scenePixels(const gl::Output& output, const RenderSettings& settings) {
  return glm::max(glm::round(Vec2(output.pixels) * settings.renderScale), 1.0F);
}

/// The backdrop fills whatever is left, but a software rasteriser is the quicker for having just cleared the colours:
/// they are then in its cache.
void clear() {
  gl::apply({.depth = gl::Depth::TestAndWrite});
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

Image readBack(const gl::Texture& texture) {
  Image image(texture.size().x, texture.size().y);
  texture.bind(gl::Unit::Editing);
  glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.values.data());
  for (int row = 0; row < image.height / 2; ++row) {
    std::swap_ranges(&image.at(0, row), &image.at(0, row + 1), &image.at(0, image.height - 1 - row));
  }
  for (Pixel& pixel : image.values) pixel.alpha = 255;
  return image;
}

}  // namespace

/// The passes, and the order that they work in.
class Renderer::Pipeline {
 public:
  Pipeline(const Path& dataRoot, const Warn& warn) : device_(dataRoot, warn), canvas_(device_, dataRoot, warn) {}

  void draw(const Frame& frame, const RenderSettings& settings, const gl::Output& output);
  void draw(const SplitFrame& split, const RenderSettings& settings, const gl::Output& output);
  template <typename AnyFrame>
  const gl::Texture& drawOffScreen(const AnyFrame& frame, const RenderSettings& settings, glm::ivec2 pixels);
  const RenderStats& stats() const { return device_.stats; }
  void useTextures(const SearchPath& layers) { device_.useTextures(layers); }

 private:
  Horizon* horizonOf(const Frame& frame, const RenderSettings& settings);
  void drawScene(const RenderContext& context, const gl::Output& output);
  void prepare(const RenderContext& context);
  void drawOpaque(const RenderContext& context);
  void drawTranslucent(const RenderContext& context);

  Device device_;
  gl::Buffer sceneUniforms_;
  Horizon horizon_;
  DrawList drawList_{device_};
  ActorPass actors_{drawList_};
  CavePass cave_{device_};
  SceneryPass scenery_{device_};
  SpritePass sprites_{device_};
  CanvasPass canvas_;
  ShadowVolumes shadowVolumes_;
  std::optional<VarianceShadows> varianceShadows_;
  std::optional<PostChain> post_;
  std::vector<DebugLine> normalLines_;
  std::optional<gl::Texture> offScreenDepth_;
  std::optional<gl::Target> offScreen_;
};

void Renderer::Pipeline::draw(const Frame& frame, const RenderSettings& settings, const gl::Output& output) {
  device_.beginFrame(settings);
  drawScene({frame, settings, scenePixels(output, settings), 1, horizonOf(frame, settings)}, output);
  canvas_.draw(frame.canvas, output.pixels);
  device_.endFrame();
}

void Renderer::Pipeline::draw(const SplitFrame& split, const RenderSettings& settings, const gl::Output& output) {
  device_.beginFrame(settings);
  output.bind();
  clear();
  const glm::ivec2 size = split.layout.paneSize;
  for (std::size_t view = 0; view < split.views.size(); ++view) {
    const Frame& frame = split.views[view];
    const glm::ivec2 corner = split.layout.corners[view];
    const gl::Output pane{size, output.target, {corner.x, output.pixels.y - corner.y - size.y}};
    drawScene({frame, settings, scenePixels(pane, settings), static_cast<int>(split.views.size()),
               horizonOf(frame, settings)},
              pane);
    canvas_.draw(frame.canvas, size);
  }
  output.bind();
  canvas_.draw(split.canvas, output.pixels);
  device_.endFrame();
}

Horizon* Renderer::Pipeline::horizonOf(const Frame& frame, const RenderSettings& settings) {
  if (!frame.cave || !settings.frustumCull || !settings.occlusionCull) return nullptr;
  horizon_.lookFrom(*frame.cave->world, frame.camera.placement().position);
  return &horizon_;
}

void Renderer::Pipeline::drawScene(const RenderContext& context, const gl::Output& output) {
  prepare(context);
  const bool postProcessed = PostChain::isNeeded(context, output.pixels);
  if (postProcessed) {
    if (!post_ || post_->size() != context.pixels) post_.emplace(context.pixels);
    post_->begin();
  } else {
    output.bind();
  }
  if (postProcessed || context.views == 1) clear();  // A split window was cleared for all its panes.
  drawOpaque(context);
  if (context.hasContours()) post_->drawContours(device_, context);
  if (context.defocuses()) post_->drawDepthOfField(device_, context);
  drawTranslucent(context);
  scenery_.drawLines(context, normalLines_);
  if (postProcessed) post_->finish(device_, drawList_, context, output);
}

void Renderer::Pipeline::prepare(const RenderContext& context) {
  uploadSceneUniforms(sceneUniforms_, context, VarianceShadows::matrix(context));
  drawList_.gather(context);
  actors_.prepare(context);
  cave_.prepare(context);
  sprites_.prepare(context);
  normalLines_.clear();
  addNormalLines(context, normalLines_);
  addMeshNormalLines(context, drawList_, normalLines_);
  if (context.settings.toon) device_.picture("toon", Load::AsData).bind(gl::Unit::Toon);
  if (context.settings.shadows == Shadows::Variance) {
    const int side = VarianceShadows::sideFor(context);
    if (!varianceShadows_ || varianceShadows_->side() != side) varianceShadows_.emplace(side);
    varianceShadows_->draw(device_, drawList_, cave_, context);
  }
}

void Renderer::Pipeline::drawOpaque(const RenderContext& context) {
  const bool hasVolumes = context.settings.shadows == Shadows::Volume;
  const Lighting lighting = hasVolumes ? Lighting::WithoutKey : Lighting::All;
  // What covers most of the picture goes first, and is flushed: a software driver fills no pixel until then, and its
  // other cores would wait while the rest is sent. Each further flush would cost it a walk over the whole picture.
  if (context.frame.cave) {
    cave_.drawWalls(context, lighting);
  } else {
    actors_.drawOpaque(context, lighting);
  }
  scenery_.drawBackdrop(context);
  glFlush();
  if (context.frame.cave) actors_.drawOpaque(context, lighting);
  if (!hasVolumes) return;

  glEnable(GL_STENCIL_TEST);
  shadowVolumes_.markShadows(device_, drawList_, context);
  // A pixel is marked as it is lit, so that two surfaces at one depth don't light it twice.
  glStencilFunc(GL_EQUAL, 0, ~0U);
  glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
  actors_.drawOpaque(context, Lighting::KeyOnly);
  cave_.drawWalls(context, Lighting::KeyOnly);
  glDisable(GL_STENCIL_TEST);
}

void Renderer::Pipeline::drawTranslucent(const RenderContext& context) {
  scenery_.drawPools(context);
  cave_.drawVilli(context);
  scenery_.drawCrowd(context);
  for (const ActorPass::Layer& layer : actors_.translucent()) {
    sprites_.drawBeyond(context, layer.depth);
    actors_.drawTranslucent(context, *layer.item);
  }
  sprites_.drawBeyond(context, 0);
}

template <typename AnyFrame>
const gl::Texture& Renderer::Pipeline::drawOffScreen(const AnyFrame& frame, const RenderSettings& settings,
                                                     glm::ivec2 pixels) {
  pixels = glm::max(pixels, 1);
  if (!offScreen_ || offScreen_->size() != pixels) {
    offScreen_.emplace(pixels, GL_RGBA8, &offScreenDepth_.emplace(pixels, GL_DEPTH24_STENCIL8));
    offScreen_->texture().bind(gl::Unit::Editing);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_A, GL_ONE);
  }
  draw(frame, settings, {pixels, &*offScreen_});
  gl::Output{pixels}.bind();
  return offScreen_->texture();
}

Renderer::Renderer(const Path& dataRoot, const Warn& warn) : pipeline_(std::make_unique<Pipeline>(dataRoot, warn)) {}

Renderer::~Renderer() {
  glUseProgram(0);  // A program that is in use is not deleted, and a GUI that draws next would go back to it.
}

void Renderer::useTextures(const SearchPath& layers) {
  pipeline_->useTextures(layers);
}

void Renderer::draw(const Frame& frame, const RenderSettings& settings, glm::ivec2 pixels) {
  pipeline_->draw(frame, settings, {glm::max(pixels, 1)});
}

void Renderer::draw(const SplitFrame& split, const RenderSettings& settings, glm::ivec2 pixels) {
  pipeline_->draw(split, settings, {glm::max(pixels, 1)});
}

Image Renderer::drawToImage(const Frame& frame, const RenderSettings& settings, glm::ivec2 pixels) {
  return readBack(pipeline_->drawOffScreen(frame, settings, pixels));
}

Image Renderer::drawToImage(const SplitFrame& split, const RenderSettings& settings, glm::ivec2 pixels) {
  return readBack(pipeline_->drawOffScreen(split, settings, pixels));
}

unsigned Renderer::drawToTexture(const Frame& frame, const RenderSettings& settings, glm::ivec2 pixels) {
  return pipeline_->drawOffScreen(frame, settings, pixels).name();
}

const RenderStats& Renderer::stats() const {
  return pipeline_->stats();
}

}  // namespace zygote
