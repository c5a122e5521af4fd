#include "app/overlay/debug_panel.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace zygote {
namespace {

constexpr float kFigureSize = 14;
/// Below what any game's HUD has in that corner.
constexpr Vec2 kCorner{20, 96};
constexpr float kWidth = 340;
constexpr float kGraphHeight = 86;

std::string triple(Vec3 vector) {
  return fmt::format("{:8.1f} {:8.1f} {:8.1f}", vector.x, vector.y, vector.z);
}

Words debugLines(const Frame& frame, const Runtime& runtime, const RenderStats& stats) {
  const Summary summary = runtime.session.game().summary();
  Words lines{fmt::format("{}, tick {}", summary.level.name, summary.tick),
              fmt::format("position {}", triple(summary.player.position)),
              fmt::format("velocity {}", triple(summary.velocity)),
              fmt::format("speed    {:8.1f}", glm::length(summary.velocity))};
  if (frame.cave)
    lines.push_back(fmt::format("portions {} of {}", stats.portionsDrawn, frame.cave->world->portions().size()));
  lines.push_back(fmt::format("{} triangles, {} draw calls", stats.triangles, stats.drawCalls));
  lines.push_back(fmt::format("{} models, {} sprites", frame.actors.size(), frame.sprites.size()));
  lines.push_back(fmt::format("quality {}, scale {:.2f}", runtime.console.find("quality")->value(),
                              runtime.settings.render.renderScale));
  return lines;
}

}  // namespace

void paintDebugPanel(Canvas& canvas, const Frame& frame, const Runtime& runtime, const RenderStats& stats,
                     const FrameTimes& times) {
  const bool everything = runtime.settings.debug;
  if (!everything && !runtime.settings.showFrameRate) return;
  Words lines = everything ? debugLines(frame, runtime, stats) : Words{};
  lines.insert(lines.begin(), fmt::format("{:.0f} fps", times.framesPerSecond()));

  const float textHeight = static_cast<float>(lines.size()) * kFigureSize * Canvas::kLineSpacing + 14;
  const Vec2 size = everything ? Vec2(kWidth, textHeight + kGraphHeight) : Vec2(90, textHeight);
  canvas.add(Canvas::Box{kCorner, size, ink::kPanel, 8});
  canvas.add(Canvas::Text{.text = join(lines, "\n"),
                          .position = kCorner + Vec2(12, 16),
                          .size = kFigureSize,
                          .colour = ink::kText,
                          .font = Canvas::Font::Mono});
  if (everything) times.paint(canvas, kCorner + Vec2(12, textHeight));
}

}  // namespace zygote
