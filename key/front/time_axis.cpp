#include "front/time_axis.hpp"

#include <algorithm>

namespace zygote {
namespace {

constexpr float kMargin = 16;
constexpr float kFewestFramesInView = 8;

/// From the first frame in view to the last.
float spanOf(const Session& session) {
  return std::max(static_cast<float>(session.animator.keys().frames - 1), 1.0F) / session.timeWindow.zoom;
}

/// The least of 1, 2, 5, 10, 20... that is at least `least`.
int roundStep(float least) {
  for (int decade = 1;; decade *= 10) {
    for (const int step : {decade, 2 * decade, 5 * decade}) {
      if (static_cast<float>(step) >= least) return step;
    }
  }
}

}  // namespace

TimeAxis::TimeAxis(const Session& session, const Area& area)
    : area_(area),
      frames_(session.animator.keys().frames),
      first_(session.timeWindow.first),
      left_(area.least.x + kMargin),
      unitsPerFrame_(std::max(area.size().x - 2 * kMargin, 1.0F) / spanOf(session)) {}

int TimeAxis::wholeFrameAt(float x) const {
  return static_cast<int>(std::lround(std::clamp(frameAt(x), 0.0F, static_cast<float>(frames_ - 1))));
}

void TimeAxis::showRuler(Session& session) const {
  const Area ruler{area_.least, {area_.most.x, body().least.y}};
  takeMouse("ruler", ruler);
  if (ImGui::IsItemActive()) session.animator.seek(wholeFrameAt(mousePosition().x));

  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsWindowHovered() && area_.contains(mousePosition())) {
    TimeWindow& window = session.timeWindow;
    const float before = window.zoom;
    const float closest = std::max(static_cast<float>(frames_) / kFewestFramesInView, 1.0F);
    if (io.KeyCtrl) window.zoom = std::clamp(before * std::pow(1.3F, io.MouseWheel), 1.0F, closest);
    window.first += (frameAt(mousePosition().x) - first_) * (1 - before / window.zoom);
    window.first -= (io.KeyShift ? io.MouseWheel : io.MouseWheelH) * spanOf(session) / 8;
  }

  paintBox(body(), tone::kWell);
  const int step = roundStep((frames_ > 1000 ? 64 : 34) / unitsPerFrame_);
  for (int frame = wholeFrameAt(area_.least.x) / step * step; frame <= wholeFrameAt(area_.most.x); frame += step) {
    const float x = std::floor(xOf(frame));
    if (x < area_.least.x + kMargin / 2) continue;
    paintLine({x, ruler.most.y}, {x, area_.most.y}, withOpacity(tone::kControl, 0.7F));
    if (std::abs(x - xOf(session.animator.time())) < 24) continue;
    paintText({x, ruler.centre().y}, Vec2(0.5F), std::to_string(frame), tone::kQuiet);
  }
}

void TimeAxis::paintPlayhead(const Animator& animator) const {
  const float x = std::floor(xOf(std::min(animator.time(), static_cast<float>(frames_ - 1))));
  if (x < area_.least.x || x > area_.most.x) return;
  const std::string number = std::to_string(animator.frame());
  const Vec2 centre(x, area_.least.y + kRulerHeight / 2);
  const Vec2 half(ImGui::CalcTextSize(number.c_str()).x / 2 + 6, 9);
  paintLine(centre, {x, area_.most.y}, withOpacity(tone::kAccent, 0.85F), 1.5F);
  paintBox({centre - half, centre + half}, tone::kAccent, 4);
  paintText(centre, Vec2(0.5F), number, tone::kWell);
}

void TimeAxis::forKeysInView(const Track& track, const std::function<void(int frame, Vec2 degrees)>& visit) const {
  const int gap = std::max(static_cast<int>(3 / unitsPerFrame_), 1);
  const int last = wholeFrameAt(area_.most.x);
  for (auto key = track.lower_bound(wholeFrameAt(area_.least.x)); key != track.end() && key->first <= last;
       key = track.lower_bound(key->first + gap)) {
    visit(key->first, key->second);
  }
}

void followPlayhead(Session& session, bool playheadMoved) {
  const auto frames = static_cast<float>(session.animator.keys().frames);
  const auto frame = static_cast<float>(session.animator.frame());
  TimeWindow& window = session.timeWindow;
  window.zoom = std::min(window.zoom, std::max(frames / kFewestFramesInView, 1.0F));
  if (playheadMoved) window.first = std::clamp(window.first, frame - spanOf(session), frame);
  window.first = std::clamp(window.first, 0.0F, std::max(frames - 1 - spanOf(session), 0.0F));
}

void showScrubber(Session& session, const Area& area) {
  constexpr float kNarrowestThumb = 28;
  const Panel panel("scrubber", area, Vec2(0));
  Animator& animator = session.animator;
  const Area trough{area.least + Vec2(10, 6), area.most - Vec2(10, 4)};
  const auto frames = static_cast<float>(animator.keys().frames);
  const float thumb = std::max(trough.size().x / frames, kNarrowestThumb);
  const float travel = std::max(trough.size().x - thumb, 1.0F);

  takeMouse("scrollbar", area);
  if (ImGui::IsItemActive()) {
    const float share = std::clamp((mousePosition().x - trough.least.x - thumb / 2) / travel, 0.0F, 1.0F);
    animator.setPlaying(false);
    animator.seek(static_cast<int>(std::lround(share * (frames - 1))));
  }
  const float left = trough.least.x + travel * std::min(animator.time() / std::max(frames - 1, 1.0F), 1.0F);
  const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
  paintBox(trough, tone::kWell, 8);
  paintBox({{left, trough.least.y + 2}, {left + thumb, trough.most.y - 2}}, withOpacity(tone::kAccent, lit ? 1 : 0.75F),
           6);
}

}  // namespace zygote
