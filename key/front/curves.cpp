#include "front/curves.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "front/time_axis.hpp"
#include "scene/key_clip.hpp"

namespace zygote {
namespace {

constexpr float kScaleWidth = 70;
constexpr std::size_t kMaxJoints = 32;
constexpr std::array kColours{tone::kAngleX, tone::kAngleY};

/// A corner of a joint's two curves.
struct Knot {
  float x = 0;
  Vec2 degrees{0};
  bool isKey = false;
};

std::vector<Knot> knotsOf(const KeyFile& keys, const Joint& joint, const TimeAxis& axis) {
  std::vector<Knot> knots;
  const auto add = [&](int frame, bool isKey) {
    knots.push_back({axis.xOf(frame), glm::degrees(anglesAt(keys, joint, static_cast<float>(frame))), isKey});
  };
  add(axis.wholeFrameAt(axis.body().min.x), false);
  if (const auto track = keys.tracks.find(joint.name); track != keys.tracks.end()) {
    axis.forKeysInView(track->second, [&](int frame, Vec2 /*degrees*/) { add(frame, true); });
  }
  add(axis.wholeFrameAt(axis.body().max.x), false);
  return knots;
}

/// A round number of degrees that no curve goes beyond.
float reachOf(const std::vector<std::vector<Knot>>& curves) {
  float reach = 10;
  for (const std::vector<Knot>& curve : curves) {
    for (const Knot& knot : curve) reach = std::max({reach, std::abs(knot.degrees.x), std::abs(knot.degrees.y)});
  }
  return std::ceil(reach / 10 - 0.001F) * 10;
}

}  // namespace

void showCurves(EditorState& state, const Area& area) {
  const Panel panel("curves", area, {10, 5});
  showHeading("Curves");
  const TimeAxis axis(state, {area.min + Vec2(kScaleWidth, 0), area.max});
  const Area body = axis.body();
  axis.showRuler(state);
  Animator& animator = state.animator;
  takeMouse("plot", body);
  if (ImGui::IsItemActive()) animator.seek(axis.wholeFrameAt(mousePosition().x));

  std::vector<std::vector<Knot>> curves;
  for (const std::size_t joint : animator.selectedJoints()) {
    if (curves.size() < kMaxJoints) curves.push_back(knotsOf(animator.keys(), animator.model().joints[joint], axis));
  }
  const float reach = reachOf(curves);
  const auto yOf = [&](float degrees) { return body.centre().y - degrees / reach * (body.size().y / 2 - 14); };
  for (const float degrees : {reach, reach / 2, 0.0F, -reach / 2, -reach}) {
    const float y = std::floor(yOf(degrees));
    paintLine({body.min.x, y}, {body.max.x, y}, degrees == 0 ? tone::kHover : withOpacity(tone::kControl, 0.7F));
    paintText({body.min.x - 8, y}, {1, 0.5F}, fmt::format("{:g}°", degrees), tone::kQuiet);
  }

  ImGui::PushClipRect(toIm(body.min), toIm(body.max), false);
  for (int angle = 0; angle < 2; ++angle) {
    for (std::size_t index = 0; index < curves.size(); ++index) {
      // Joints further along a chain are brighter, which shows the way that a wave travels.
      const float along = static_cast<float>(index + 1) / static_cast<float>(curves.size());
      const ImU32 colour =
          withOpacity(kColours[static_cast<std::size_t>(angle)], 0.15F + 0.85F * along * along * along);
      const Knot* previous = nullptr;
      for (const Knot& knot : curves[index]) {
        const Vec2 point(knot.x, yOf(knot.degrees[angle]));
        if (previous) paintLine({previous->x, yOf(previous->degrees[angle])}, point, colour, 1.5F);
        if (knot.isKey) paintDiamond(point + 0.5F, 3.5F, colour);
        previous = &knot;
      }
    }
  }
  if (curves.empty())
    paintText(body.centre() - Vec2(0, 22), Vec2(0.5F), "Select joints to see their angles", tone::kQuiet);
  ImGui::PopClipRect();
  axis.paintPlayhead(animator);
}

}  // namespace zygote
