#include "front/curve_editor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scene/key_clip.hpp"

namespace zygote {
namespace {

constexpr float kScaleWidth = 70;
constexpr float kControlsHeight = 29;
constexpr float kPlotMargin = 12;
constexpr float kSampleGap = 4;
constexpr float kPointRadius = 4;
constexpr float kPointReach = 8;
constexpr std::size_t kMaxCurvedJoints = 32;
constexpr std::array kMotionLabels{"Turn", "Stretch", "Slide"};
constexpr std::array kInterpolationLabels{"Linear", "Smooth", "Step"};

JointPose inDegrees(JointPose pose) {
  pose.angles = glm::degrees(pose.angles);
  return pose;
}

float neutralOf(JointMotion motion) {
  return motion == JointMotion::Stretch ? 1 : 0;
}

JointMotion firstMotionOf(JointAxes axes) {
  for (std::size_t axis = 0; axis < kAxisCount; ++axis) {
    if (axes[axis]) return motionOf(axis);
  }
  return JointMotion::Turn;
}

std::string spellValue(JointMotion motion, float value) {
  return fmt::format("{:.4g}{}", value, motion == JointMotion::Turn ? "°" : motion == JointMotion::Stretch ? "×" : "");
}

/// The least of 1, 1.5, 2, 3, 4, 6 and 8 times a power of ten that is at least `min`.
float roundReach(float min) {
  const float decade = std::pow(10.0F, std::floor(std::log10(min)));
  for (const float step : {1.0F, 1.5F, 2.0F, 3.0F, 4.0F, 6.0F, 8.0F}) {
    if (step * decade >= min * 0.999F) return step * decade;
  }
  return 10 * decade;
}

/// The joints whose curves are shown: the selected ones, or with none, any that have keys.
std::vector<const Joint*> curvedJoints(const Animator& animator, JointAxes axes) {
  std::vector<const Joint*> joints;
  for (const std::size_t index : animator.selectedOrAllJoints()) {
    const Joint& joint = animator.model().joints[index];
    const bool isWanted = !animator.selectedJoints().empty() || animator.keys().tracks.contains(joint.name);
    if (isWanted && (joint.freeAxes() & axes).any() && joints.size() < kMaxCurvedJoints) joints.push_back(&joint);
  }
  return joints;
}

}  // namespace

void CurveEditor::show(EditorState& state, const Area& area) {
  const Panel panel("curves", area, {10, 5});
  showHeading("Curves");
  const TimeAxis axis = axisOf(state, area);
  body_ = axis.body();
  axis.showRuler(state);
  showControls(state, {{area.min.x, body_.max.y}, area.max});

  ImGui::PushClipRect(toIm(body_.min), toIm(body_.max), false);
  takeInput(state, axis);
  ImGui::PopClipRect();
  const Animator& animator = state.animator;
  const std::vector<Curves> all = trace(animator, axis);
  fit(animator, all);
  paintScale();

  ImGui::PushClipRect(toIm(body_.min), toIm(body_.max), false);
  for (std::size_t index = 0; index < all.size(); ++index) {
    // Joints further along a chain are brighter, which shows the way that a wave travels.
    const float along = static_cast<float>(index + 1) / static_cast<float>(all.size());
    const float faintest = std::max(0.18F, 1 / static_cast<float>(all.size()));
    paintCurves(all[index], animator.selectedKeys().of(all[index].joint->name),
                glm::mix(faintest, 1.0F, along * along * along));
  }
  if (all.empty()) {
    const char* const hint = animator.selectedJoints().empty() ? "Select joints to see their curves"
                                                               : "The selection has no curve on these axes";
    paintText(body_.centre() - Vec2(0, 20), Vec2(0.5F), hint, tone::kQuiet);
  }
  ImGui::PopClipRect();
  axis.paintPlayhead(animator);
  if (mouse_.isMovingKeys()) paintReadout(animator);
}

TimeAxis CurveEditor::axisOf(const EditorState& state, const Area& area) {
  return {state, {area.min + Vec2(kScaleWidth, 0), area.max - Vec2(0, kControlsHeight)}};
}

float CurveEditor::yOf(float value) const {
  return body_.centre().y - (value - neutralOf(motion_)) / reach_ * halfHeight();
}

float CurveEditor::halfHeight() const {
  return std::max(body_.size().y / 2 - kPlotMargin, 1.0F);
}

std::vector<CurveEditor::Curves> CurveEditor::trace(const Animator& animator, const TimeAxis& axis) const {
  std::vector<Curves> all;
  for (const Joint* joint : curvedJoints(animator, shownAxes())) {
    Curves& curves = all.emplace_back(Curves{joint, {}, sample(animator.keys(), *joint, axis)});
    const JointAxes shown = joint->freeAxes() & shownAxes();
    for (std::size_t index = 0; index < kAxisCount; ++index) {
      if (shown[index]) curves.axes.push_back(index);
    }
  }
  return all;
}

/// From edge to edge, so that the margins show how the loop joins up.
std::vector<CurveEditor::Sample> CurveEditor::sample(const KeyFile& keys, const Joint& joint, const TimeAxis& axis) {
  std::vector<Sample> samples;
  const auto length = static_cast<float>(keys.frames);
  const auto add = [&](float x) {
    const float frame = glm::mod(axis.frameAt(x), length);
    samples.push_back({x, inDegrees(poseAt(keys, joint, frame < length ? frame : 0))});
  };
  const auto fillUpTo = [&](float x) {
    while (samples.back().x + kSampleGap < x) add(samples.back().x + kSampleGap);
  };
  add(axis.body().min.x);
  const Track track = keys.trackOf(joint.name);
  axis.forKeysInView(track, [&](int frame, const JointKey& key) {
    const float x = axis.xOf(frame);
    fillUpTo(x);
    const auto* const here = track.from(frame);
    const JointKey& before = std::prev(here == track.begin() ? track.end() : here)->second;
    if (before.interpolation == Interpolation::Step) samples.push_back({x, inDegrees(poseOfKey(before, joint))});
    samples.push_back({x, inDegrees(poseOfKey(key, joint)), frame, key.interpolation});
  });
  fillUpTo(axis.body().max.x + kSampleGap);
  return samples;
}

void CurveEditor::fit(const Animator& animator, const std::vector<Curves>& all) {
  const std::array leastReach{10.0F, 0.2F, std::max(0.05F * animator.model().bounds.radius, 0.001F)};
  float reach = leastReach[static_cast<std::size_t>(motion_)];
  for (const Curves& curves : all) {
    for (const Sample& sample : curves.samples) {
      for (const std::size_t axis : curves.axes)
        reach = std::max(reach, std::abs(sample.values[axis] - neutralOf(motion_)));
    }
  }
  if (!mouse_.isMovingKeys()) restingReach_ = roundReach(reach);
  reach_ = std::max(restingReach_, reach);
}

/// The nearest within reach. Of several in one place, a selected one, or else the one that is drawn on top.
KeySet CurveEditor::pointAt(const Animator& animator, const std::vector<Curves>& all, Vec2 point) const {
  constexpr float kFavour = 1.5F;
  KeySet found;
  float nearest = kPointReach;
  for (const Curves& curves : all) {
    const KeySet::Frames selected = animator.selectedKeys().of(curves.joint->name);
    for (const Sample& sample : curves.samples) {
      if (!sample.keyFrame) continue;
      const JointAxes* const lit = selected.find(*sample.keyFrame);
      for (const std::size_t axis : curves.axes) {
        const float distance =
            glm::distance(point, {sample.x, yOf(sample.values[axis])}) - (lit && (*lit)[axis] ? kFavour : 0);
        if (distance > nearest) continue;
        nearest = distance;
        found = {{curves.joint->name, *sample.keyFrame, JointAxes().set(axis)}};
      }
    }
  }
  return found;
}

KeySet CurveEditor::pointsIn(const Animator& animator, const TimeAxis& axis, const Area& box) const {
  KeySet found;
  for (const Joint* joint : curvedJoints(animator, shownAxes())) {
    const Track track = animator.keys().trackOf(joint->name);
    const JointAxes shown = joint->freeAxes() & shownAxes();
    std::vector<KeySet::Frames::value_type> frames;
    for (const auto* key = track.from(axis.firstFrameFrom(box.min.x));
         key != track.end() && axis.xOf(key->first) <= box.max.x; ++key) {
      const JointPose values = inDegrees(poseOfKey(key->second, *joint));
      JointAxes inside;
      for (std::size_t index = 0; index < kAxisCount; ++index)
        inside[index] = shown[index] && box.contains({box.min.x, yOf(values[index])});
      if (inside.any()) frames.emplace_back(key->first, inside);
    }
    found.add(joint->name, KeySet::Frames(std::move(frames)));
  }
  return found;
}

void CurveEditor::takeInput(EditorState& state, const TimeAxis& axis) {
  Animator& animator = state.animator;
  takeMouse("plot", body_);
  // A drag here must not change keys that can't be seen here.
  if (ImGui::IsItemClicked() && state.canEdit()) {
    KeySet visible;
    for (const Joint* joint : curvedJoints(animator, shownAxes()))
      visible.add(joint->name, animator.selectedKeys().of(joint->name));
    animator.selectKeys(std::move(visible));
  }
  const auto drag = [&](int frames, float rise) {
    draggedFrames_ = frames;
    // It goes by round steps, finer than the pointer's, so that the file stays easy to read.
    const float perUnit = restingReach_ / halfHeight();
    const float step = std::pow(10.0F, std::floor(std::log10(perUnit)));
    animator.dragSelectedKeys(frames, shownAxes(), std::round(rise * perUnit / step) * step);
  };
  mouse_.take(state, axis,
              {[&](Vec2 point) { return pointAt(animator, trace(animator, axis), point); },
               [&](const Area& box) { return pointsIn(animator, axis, box); }, drag});
}

void CurveEditor::showControls(EditorState& state, const Area& area) {
  constexpr float kButtonGap = 3;
  constexpr float kClusterGap = 12;
  Animator& animator = state.animator;
  JointAxes free;
  for (const std::size_t joint : animator.selectedOrAllJoints()) free |= animator.model().joints[joint].freeAxes();
  if ((free & axesOf(motion_)).none()) motion_ = firstMotionOf(free);

  ImGui::SetCursorScreenPos(toIm(area.min + Vec2(10, 5)));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {7, 2});
  for (std::size_t index = 0; index < kMotionLabels.size() && (free & ~axesOf(JointMotion::Turn)).any(); ++index) {
    const auto motion = static_cast<JointMotion>(index);
    if ((free & axesOf(motion)).none()) continue;
    if (litButton(kMotionLabels[index], motion == motion_)) motion_ = motion;
    ImGui::SameLine(0, kButtonGap);
  }
  for (std::size_t axis = 0; axis < kAxisCount; ++axis) {
    if (!free[axis] || motionOf(axis) != motion_) continue;
    if (litButton(std::string(kAxisNames[axis % 3]).c_str(), !hiddenAxes_[axis], tone::kAxes[axis % 3]))
      hiddenAxes_.flip(axis);
    showTip("Show or hide this axis");
    ImGui::SameLine(0, kButtonGap);
  }

  // The Edit menu has these too.
  const float width = ImGui::CalcTextSize("LinearSmoothStep").x + 6 * ImGui::GetStyle().FramePadding.x + 2 * kButtonGap;
  const Vec2 start(area.max.x - 10 - width, area.min.y + 5);
  const bool fits = start.x > ImGui::GetCursorScreenPos().x + kClusterGap;
  const std::optional<Interpolation> shared = animator.selectedInterpolation();
  ImGui::BeginDisabled(!state.canEdit() || !animator.hasSelectedKeys());
  for (std::size_t index = 0; index < kInterpolationLabels.size() && fits; ++index) {
    const auto interpolation = static_cast<Interpolation>(index);
    index == 0 ? ImGui::SetCursorScreenPos(toIm(start)) : ImGui::SameLine(0, kButtonGap);
    if (litButton(kInterpolationLabels[index], shared == interpolation, tone::kSelected))
      animator.setInterpolation(interpolation);
    showTip(fmt::format("How the selected keys go on to the next ({})", index + 3));
  }
  ImGui::EndDisabled();
  ImGui::PopStyleVar();
}

void CurveEditor::paintScale() const {
  const bool isTall = body_.size().y > 5 * ImGui::GetFontSize() + 2 * kPlotMargin;
  for (const float share : {1.0F, 0.5F, 0.0F, -0.5F, -1.0F}) {
    const float value = neutralOf(motion_) + share * reach_;
    const float y = std::floor(yOf(value));
    paintLine({body_.min.x, y}, {body_.max.x, y}, share == 0 ? tone::kHover : withOpacity(tone::kControl, 0.7F));
    if (isTall || std::abs(share) != 0.5F)
      paintText({body_.min.x - 8, y}, {1, 0.5F}, spellValue(motion_, value), tone::kQuiet);
  }
}

void CurveEditor::paintCurves(const Curves& curves, const KeySet::Frames& selected, float opacity) const {
  for (const std::size_t axis : curves.axes) {
    const ImU32 colour = withOpacity(tone::kAxes[axis % 3], opacity);
    const auto pointOf = [&](const Sample& sample) { return Vec2(sample.x, yOf(sample.values[axis])); };
    for (std::size_t index = 1; index < curves.samples.size(); ++index)
      paintLine(pointOf(curves.samples[index - 1]), pointOf(curves.samples[index]), colour, 1.5F);
    float lastX = -kPointReach;
    for (const Sample& sample : curves.samples) {
      if (!sample.keyFrame) continue;
      const JointAxes* const lit = selected.find(*sample.keyFrame);
      const bool isLit = lit && (*lit)[axis];
      // Points that would run together only thicken the line.
      if (sample.x - lastX < 2 * kPointRadius && (!isLit || selected.size() > curves.samples.size())) continue;
      lastX = sample.x;
      paintKey(pointOf(sample) + 0.5F, kPointRadius + (isLit ? 1.5F : 0), sample.interpolation,
               isLit ? tone::kSelected : colour);
    }
  }
}

/// Beside the pointer, where the point that it holds now is.
void CurveEditor::paintReadout(const Animator& animator) const {
  const auto& [name, frames] = *mouse_.pressedKeys().begin();
  const std::optional<std::size_t> joint = animator.model().findJoint(name);
  const int length = animator.keys().frames;
  const int frame = ((frames.begin()->first + draggedFrames_) % length + length) % length;
  for (std::size_t axis = 0; joint && axis < kAxisCount; ++axis) {
    if (!frames.begin()->second[axis]) continue;
    const float value =
        toKeyUnits(poseAt(animator.keys(), animator.model().joints[*joint], static_cast<float>(frame)))[axis];
    ImGui::BeginTooltip();
    showText(fmt::format("{}  {} {}  at frame {}", name, kAxisNames[axis], spellValue(motion_, value), frame));
    ImGui::EndTooltip();
  }
}

}  // namespace zygote
