#include "game/mayari/view/hud.hpp"

#include <algorithm>

#include "game/mayari/view/palette.hpp"

namespace zygote::mayari {
namespace {

constexpr Colour kPanel{rgb(0x2b2566), 0.86F};
constexpr Colour kCream{rgb(0xfff6e3), 1};
constexpr Colour kGold{kStarGold, 1};
constexpr float kMargin = 26;
constexpr float kDialRadius = 30;

/// Drawn as strokes that swell toward its middle.
void addCrescent(Canvas& canvas, Vec2 centre, float radius, Colour colour) {
  constexpr int kStrokes = 12;
  const auto widthAt = [radius](float along) { return radius * (0.1F + 0.55F * std::sin(kPi * along)); };
  const auto pointAt = [&](float along) {
    const float angle = glm::mix(0.35F, 4.75F, along);
    return centre + Vec2(std::cos(angle), std::sin(angle)) * (radius - widthAt(along) / 2);
  };
  for (int i = 0; i < kStrokes; ++i) {
    const float along = static_cast<float>(i) / kStrokes;
    canvas.add(
        Canvas::Stroke{pointAt(along), pointAt(along + 1.0F / kStrokes), widthAt(along + 0.5F / kStrokes), colour});
  }
}

void addDial(Canvas& canvas, const ViewParams& viewParams, float darkness) {
  const Vec2 centre(kMargin + kDialRadius);
  const std::string key = withKeyLabels("{daynight}", viewParams.keyLabels);
  canvas.add(Canvas::Box{centre - kDialRadius, {2 * kDialRadius + 42, 2 * kDialRadius}, kPanel, kDialRadius});
  canvas.add(Canvas::Text{key, centre + Vec2(45, 0), 21, kCream, Canvas::Align::Centre, Canvas::Font::Bold, 40});
  const float size = std::abs(2 * darkness - 1);
  if (darkness > 0.5F) {
    addCrescent(canvas, centre, 19 * size, {kMoonBlue, 1});
    return;
  }
  canvas.add(Canvas::Disc{centre, 11 * size, kGold});
  for (int ray = 0; ray < 8; ++ray) {
    const float angle = kTau * static_cast<float>(ray) / 8 + 3 * darkness;
    const Vec2 outward = Vec2(std::cos(angle), std::sin(angle)) * size;
    canvas.add(Canvas::Stroke{centre + outward * 16.0F, centre + outward * 20.0F, 3.5F * size, kGold});
  }
}

/// Round the dial, a ring that fills as the sea comes in.
void addTide(Canvas& canvas, float tide) {
  if (tide > 0)
    canvas.add(Canvas::Arc{Vec2(kMargin + kDialRadius), kDialRadius - 4, 4, {rgb(0x5fe0e0), 1}, 0, kTau * tide});
}

void addHintKey(Canvas& canvas, const ViewParams& viewParams) {
  constexpr Vec2 kSize{2 * kDialRadius + 42, 30};
  const Vec2 corner(kMargin, kMargin + 2 * kDialRadius + 8);
  canvas.add(Canvas::Box{corner, kSize, faded(kPanel, 0.7F), kSize.y / 2});
  canvas.add(Canvas::Text{withKeyLabels("{hint}  hint", viewParams.keyLabels), corner + kSize / 2.0F, 16, kCream,
                          Canvas::Align::Centre, Canvas::Font::Bold, kSize.x - 14});
}

void addShards(Canvas& canvas, const RunProgress& progress) {
  constexpr float kSpacing = 29;
  constexpr float kHeight = 42;
  if (progress.shards.empty()) return;
  const float width = kSpacing * static_cast<float>(progress.shards.size()) + 22;
  const Vec2 corner(canvas.size.x - kMargin - width, kMargin);
  canvas.add(Canvas::Box{corner, {width, kHeight}, kPanel, kHeight / 2});
  // Each keeps its place along the journey, so a gap tells where to look.
  for (std::size_t i = 0; i < progress.shards.size(); ++i) {
    const Vec2 centre = corner + Vec2(12 + kSpacing * (static_cast<float>(i) + 0.5F), kHeight / 2);
    addCrescent(canvas, centre, 10.5F, progress.shards[i] ? kGold : Colour(rgb(0x6b65ad), 1));
  }
}

void addGauge(Frame& frame, Vec3 beside, float gauge, float opacity) {
  constexpr float kRadius = 19;
  const Vec4 clip = frame.camera.viewProjection() * Vec4(beside, 1);
  if (opacity <= 0 || clip.w <= 0) return;
  Canvas& canvas = frame.canvas;
  const Vec2 centre = (Vec2(clip.x, -clip.y) / clip.w + 1.0F) / 2.0F * canvas.size;
  canvas.add(Canvas::Arc{centre, kRadius, 13, faded(kPanel, opacity)});
  const Colour colour{glm::mix(rgb(0xff7a8a), kStarGold, glm::smoothstep(0.15F, 0.45F, gauge)), opacity};
  if (gauge > 0) canvas.add(Canvas::Arc{centre, kRadius, 8, colour, 0, kTau * gauge});
}

void addCaption(Canvas& canvas, const ViewParams& viewParams, const Caption& caption) {
  constexpr float kTextSize = 21;
  constexpr std::size_t kLettersOnALine = 75;
  if (caption.opacity() <= 0) return;
  const bool isShort = caption.text.find('\n') == std::string::npos && caption.text.size() <= kLettersOnALine;
  const int lines = caption.text.empty() ? 0 : isShort ? 1 : 2;
  const float width = lines == 0 ? 380 : 760;
  const float textTop = caption.title.empty() ? 27 : 53;
  const float height = (lines == 0 ? 46 : textTop + 1) + kTextSize * Canvas::kLineSpacing * static_cast<float>(lines);
  const Vec2 top(canvas.size.x / 2, canvas.size.y - 16 - height + 10 * (1 - caption.opacity()));
  canvas.add(Canvas::Box{
      top - Vec2(width / 2, 0), {width, height}, faded(kPanel, caption.opacity()), std::min(26.0F, height / 2)});
  canvas.add(Canvas::Text{caption.title, top + Vec2(0, 23), 17, faded(kGold, caption.opacity()), Canvas::Align::Centre,
                          Canvas::Font::Bold, width - 50, 1, 0.08F});
  if (lines == 0) return;
  canvas.add(Canvas::Text{withKeyLabels(caption.text, viewParams.keyLabels), top + Vec2(0, textTop), kTextSize,
                          faded(kCream, caption.opacity()), Canvas::Align::Centre, Canvas::Font::Regular, width - 40,
                          lines});
}

}  // namespace

void addHud(Frame& frame, const ViewParams& viewParams, const State& state, const Caption& caption, HudState hud) {
  addCaption(frame.canvas, viewParams, caption);
  if (state.wonAt() && !state.valley().ending.empty()) return;
  addDial(frame.canvas, viewParams, hud.darkness);
  addTide(frame.canvas, state.conditions().tide);
  addHintKey(frame.canvas, viewParams);
  addShards(frame.canvas, state.progress());
  const Vec3 beside =
      state.player().body().blended(viewParams.blend).position + kUp + frame.camera.placement().right() * 1.6F;
  addGauge(frame, beside, state.player().gauge(), hud.gaugeOpacity);
  if (state.swift()) {
    frame.canvas.add(Canvas::Text{"Swift: this time will not count",
                                  {frame.canvas.size.x / 2, kMargin + 20},
                                  20,
                                  kCream,
                                  Canvas::Align::Centre,
                                  Canvas::Font::Bold});
  }
}

}  // namespace zygote::mayari
