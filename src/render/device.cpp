#include "render/device.hpp"

#include <fmt/format.h>

#include <utility>

namespace zygote {
namespace {

/// Grey checks, which are also harmless where a picture holds data. It has the shape of a cube map's column.
Image standIn() {
  constexpr int kSide = 8;
  Image image(kSide, 6 * kSide, {118, 118, 118});
  for (int y = 0; y < image.height; ++y) {
    for (int x = y / 6 % 2; x < image.width; x += 2) image.at(x, y) = {138, 138, 138};
  }
  return image;
}

void premultiply(Image& image) {
  for (Pixel& pixel : image.values) {
    for (std::uint8_t* channel : {&pixel.red, &pixel.green, &pixel.blue}) {
      *channel = static_cast<std::uint8_t>((*channel * pixel.alpha + 127) / 255);
    }
  }
}

GLint minifyingFilter(const RenderSettings& settings) {
  const bool bilinear = settings.textureFilter == TextureFilter::Bilinear;
  if (settings.mipmap == Mipmap::Nearest) return bilinear ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST_MIPMAP_NEAREST;
  if (settings.mipmap == Mipmap::Linear) return bilinear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_LINEAR;
  return bilinear ? GL_LINEAR : GL_NEAREST;
}

}  // namespace

Device::Device(const Path& dataRoot, Warn warn)
    : layers_(dataRoot), folder_(layers_.in("texture")), warn_(std::move(warn)) {
  glSamplerParameteri(texelSampler_.name(), GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glSamplerParameteri(texelSampler_.name(), GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glSamplerParameteri(texelSampler_.name(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glSamplerParameteri(texelSampler_.name(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

void Device::beginFrame(const RenderSettings& settings) {
  stats = {.glErrors = stats.glErrors};
  glSamplerParameteri(surfaceSampler_.name(), GL_TEXTURE_MIN_FILTER, minifyingFilter(settings));
  glSamplerParameteri(surfaceSampler_.name(), GL_TEXTURE_MAG_FILTER,
                      settings.textureFilter == TextureFilter::Bilinear ? GL_LINEAR : GL_NEAREST);
  glBindSampler(static_cast<GLuint>(gl::Unit::Surface), surfaceSampler_.name());
  for (const gl::Unit unit : {gl::Unit::Texels, gl::Unit::Depth, gl::Unit::Velocity, gl::Unit::Glow}) {
    glBindSampler(static_cast<GLuint>(unit), texelSampler_.name());
  }
}

void Device::endFrame() {
  stats.shadersCompiled = programs.count();
  glBindSampler(0, 0);
  glActiveTexture(GL_TEXTURE0);
  constexpr int kKindsOfError = 8;  // A lost context reports its error for ever.
  for (int asked = 0; asked < kKindsOfError; ++asked) {
    const GLenum error = glGetError();
    if (error == GL_NO_ERROR) break;
    if (++stats.glErrors == 1) warn_(fmt::format("OpenGL reported error {:#06x}", error));
  }
}

void Device::useTextures(const SearchPath& layers) {
  if (layers == layers_) return;
  layers_ = layers;
  const SearchPath before = std::exchange(folder_, layers.in("texture"));
  if (folder_ == before) return;
  pictures_.clear();
  replaced_.clear();
}

const gl::Texture& Device::picture(std::string_view name, Load load) {
  auto& loaded = pictures_[load];
  const auto found = loaded.find(name);
  return found != loaded.end() ? found->second : loaded.emplace(name, loadPicture(name, load)).first->second;
}

bool Device::isReplaced(std::string_view name) {
  const auto [entry, isNew] = replaced_.try_emplace(std::string(name));
  if (isNew) entry->second = !layers_.isBuiltIn(folder_.find(fmt::format("{}.png", name)));
  return entry->second;
}

gl::Texture Device::loadPicture(std::string_view name, Load load) const {
  Image image;
  try {
    const Path file = folder_.find(fmt::format("{}.png", name));
    image = loadImage(file);
    if (load == Load::AsCube && image.height != 6 * image.width) throw Error(file, "is not a column of six squares");
  } catch (const Error& error) {
    warn_(fmt::format("{}; a stand-in is used", error.what()));
    image = standIn();
  }
  if (load == Load::Premultiplied) premultiply(image);
  return load == Load::AsCube ? gl::Texture::cube(image) : gl::Texture(image);
}

void Device::drawArrays(GLenum mode, std::size_t vertices) {
  if (vertices == 0) return;
  glDrawArrays(mode, 0, static_cast<GLsizei>(vertices));
  ++stats.drawCalls;
  if (mode == GL_TRIANGLES) stats.triangles += static_cast<int>(vertices / 3);
}

void Device::drawTriangles(std::size_t firstIndex, std::size_t indices) {
  if (indices == 0) return;
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indices), GL_UNSIGNED_INT,
                 gl::bufferOffset(firstIndex * sizeof(std::uint32_t)));
  ++stats.drawCalls;
  stats.triangles += static_cast<int>(indices / 3);
}

void Device::drawStrips(int verticesEach, std::size_t instances) {
  if (instances == 0) return;
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, verticesEach, static_cast<GLsizei>(instances));
  ++stats.drawCalls;
  stats.triangles += (verticesEach - 2) * static_cast<int>(instances);
}

void Device::drawScreen() {
  glBindVertexArray(noVertices_.name());
  drawArrays(GL_TRIANGLES, 3);
}

}  // namespace zygote
