#include "front/film.hpp"

#include <algorithm>

#include "core/paths.hpp"
#include "export/gif_writer.hpp"
#include "front/staging.hpp"
#include "render/renderer.hpp"
#include "scene/key_clip.hpp"

namespace zygote {
namespace {

constexpr glm::ivec2 kFilmSize{560, 400};
constexpr int kMaxPictures = 240;  ///< A longer clip skips frames, and keeps its speed.

}  // namespace

std::string filmClip(const Animator& animator, std::optional<Quat> orientation, const Warn& warn) {
  const int frames = animator.keys().frames;
  const int pictures = std::min(frames, kMaxPictures);
  Viewpoint viewpoint(animator.model(), posesThrough(animator), orientation);
  viewpoint.setAspect(static_cast<float>(kFilmSize.x) / kFilmSize.y);
  RenderSettings settings = kStudioSettings;
  settings.renderScale = kStillScale;

  Renderer renderer(findDataRoot(), warn);
  Frame frame;
  return encodeGif(pictures, frames / double{kClipFramesPerSecond}, [&](int picture) {
    const int shown = picture * frames / pictures;
    fillStudio(viewpoint, animator.document().model(), animator.poseAt(static_cast<float>(shown)), frame);
    return renderer.drawToImage(frame, settings, kFilmSize);
  });
}

}  // namespace zygote
