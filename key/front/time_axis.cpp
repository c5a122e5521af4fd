#include "front/time_axis.hpp"

#include <algorithm>

namespace zygote {
namespace {

constexpr float kMargin = 16;
constexpr float kMinFramesInView = 8;

/// From the first frame in view to the last.
float spanOf(const EditorState& state) {
  return std::max(static_cast<float>(state.animator.keys().frames - 1), 1.0F) / state.timeWindow.zoom;
}

/// The least of 1, 2, 5, 10, 20... that is at least `min`.
int roundStep(float min) {
  for (int decade = 1;; decade *= 10) {
    for (const int step : {decade, 2 * decade, 5 * decade}) {
      if (static_cast<float>(step) >= min) return step;
    }
  }
}

}  // namespace

TimeAxis::TimeAxis(const EditorState& state, const Area& area)
    : area_(area),
      frames_(state.animator.keys().frames),
      first_(state.timeWindow.first),
      left_(area.min.x + kMargin),
      unitsPerFrame_(std::max(area.size().x - 2 * kMargin, 1.0F) / spanOf(state)) {}

int TimeAxis::wholeFrameAt(float x) const {
  return static_cast<int>(std::lround(std::clamp(frameAt(x), 0.0F, static_cast<float>(frames_ - 1))));
}

void TimeAxis::showRuler(EditorState& state) const {
  const Area ruler{area_.min, {area_.max.x, body().min.y}};
  takeMouse("ruler", ruler);
  if (ImGui::IsItemActive()) state.animator.seek(wholeFrameAt(mousePosition().x));

  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsWindowHovered() && area_.contains(mousePosition())) {
    TimeWindow& window = state.timeWindow;
    const float before = window.zoom;
    const float closest = std::max(static_cast<float>(frames_) / kMinFramesInView, 1.0F);
    if (io.KeyCtrl) window.zoom = std::clamp(before * std::pow(1.3F, io.MouseWheel), 1.0F, closest);
    window.first += (frameAt(mousePosition().x) - first_) * (1 - before / window.zoom);
    window.first -= (io.KeyShift ? io.MouseWheel : io.MouseWheelH) * spanOf(state) / 8;
  }

  paintBox(body(), tone::kWell);
  const int step = roundStep((frames_ > 1000 ? 64 : 34) / unitsPerFrame_);
  for (int frame = wholeFrameAt(area_.min.x) / step * step; frame <= wholeFrameAt(area_.max.x); frame += step) {
    const float x = std::floor(xOf(frame));
    if (x < area_.min.x + kMargin / 2) continue;
    paintLine({x, ruler.max.y}, {x, area_.max.y}, withOpacity(tone::kControl, 0.7F));
    if (std::abs(x - xOf(state.animator.time())) < 24) continue;
    paintText({x, ruler.centre().y}, Vec2(0.5F), std::to_string(frame), tone::kQuiet);
  }
}

void TimeAxis::paintPlayhead(const Animator& animator) const {
  const float x = std::floor(xOf(std::min(animator.time(), static_cast<float>(frames_ - 1))));
  if (x < area_.min.x || x > area_.max.x) return;
  const std::string number = std::to_string(animator.frame());
  const Vec2 centre(x, area_.min.y + kRulerHeight / 2);
  const Vec2 half(ImGui::CalcTextSize(number.c_str()).x / 2 + 6, 9);
  paintLine(centre, {x, area_.max.y}, withOpacity(tone::kAccent, 0.85F), 1.5F);
  paintBox({centre - half, centre + half}, tone::kAccent, 4);
  paintText(centre, Vec2(0.5F), number, tone::kWell);
}

void TimeAxis::forKeysInView(const Track& track,
                             const std::function<void(int frame, const JointKey& key)>& visit) const {
  const int gap = std::max(static_cast<int>(3 / unitsPerFrame_), 1);
  const int last = wholeFrameAt(area_.max.x);
  for (const auto* key = track.from(wholeFrameAt(area_.min.x)); key != track.end() && key->first <= last;) {
    visit(key->first, key->second);
    // No two keys share a frame, so the next to show is at most `gap` keys on.
    const auto* const bound = key + std::min<std::ptrdiff_t>(gap, track.end() - key);
    key = std::ranges::lower_bound(key, bound, key->first + gap, {}, &Track::value_type::first);
  }
}

void followPlayhead(EditorState& state, bool playheadMoved) {
  const auto frames = static_cast<float>(state.animator.keys().frames);
  const auto frame = static_cast<float>(state.animator.frame());
  TimeWindow& window = state.timeWindow;
  window.zoom = std::min(window.zoom, std::max(frames / kMinFramesInView, 1.0F));
  if (playheadMoved) window.first = std::clamp(window.first, frame - spanOf(state), frame);
  window.first = std::clamp(window.first, 0.0F, std::max(frames - 1 - spanOf(state), 0.0F));
}

void showScrubber(EditorState& state, const Area& area) {
  constexpr float kMinThumb = 28;
  const Panel panel("scrubber", area, Vec2(0));
  Animator& animator = state.animator;
  const Area trough{area.min + Vec2(10, 6), area.max - Vec2(10, 4)};
  const auto frames = static_cast<float>(animator.keys().frames);
  const float thumb = std::max(trough.size().x / frames, kMinThumb);
  const float travel = std::max(trough.size().x - thumb, 1.0F);

  takeMouse("scrollbar", area);
  if (ImGui::IsItemActive()) {
    const float share = std::clamp((mousePosition().x - trough.min.x - thumb / 2) / travel, 0.0F, 1.0F);
    animator.setPlaying(false);
    animator.seek(static_cast<int>(std::lround(share * (frames - 1))));
  }
  const float left = trough.min.x + travel * std::min(animator.time() / std::max(frames - 1, 1.0F), 1.0F);
  const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
  paintBox(trough, tone::kWell, 8);
  paintBox({{left, trough.min.y + 2}, {left + thumb, trough.max.y - 2}}, withOpacity(tone::kAccent, lit ? 1 : 0.75F),
           6);
}

}  // namespace zygote
