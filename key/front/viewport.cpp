#include "front/viewport.hpp"

#include <algorithm>

#include "front/staging.hpp"

namespace zygote {
namespace {

constexpr float kDegreesPerUnit = 0.4F;
constexpr float kApproachPerUnit = 0.006F;
constexpr float kApproachPerNotch = 0.12F;
constexpr float kOrbitPerUnit = 0.008F;
constexpr float kJointReach = 9;  ///< A click that misses the model takes a joint this near, as a tail is thin.

constexpr RenderSettings kWaterSettings{.antialias = true, .bloom = true};
constexpr const char* kWaterHint = "Drag: look round  ·  Wheel: zoom  ·  E: leave the water";

bool isDraggingAnyButton() {
  return ImGui::IsMouseDragging(ImGuiMouseButton_Left, kDragThreshold) || ImGui::IsMouseDown(ImGuiMouseButton_Middle) ||
         ImGui::IsMouseDragging(ImGuiMouseButton_Right, kDragThreshold);
}

void paintHint(const Area& area, const char* hint, ImU32 colour) {
  if (ImGui::CalcTextSize(hint).x + 24 < area.size().x)
    paintText({area.min.x + 12, area.max.y - 9}, {0, 1}, hint, colour);
}

const char* hintFor(Mode mode) {
  return mode == Mode::View ? "Drag: move  ·  Right or Shift drag: turn  ·  Wheel: zoom"
                            : "Click: select  ·  Middle drag: x  ·  Right drag: y  ·  Left drag: both";
}

}  // namespace

void Viewport::show(EditorState& state, const Area& area, bool seen) {
  area_ = {area.min, glm::max(area.max, area.min + 8.0F)};
  state.viewpoint.setAspect(area_.size().x / area_.size().y);
  const Panel panel("viewport", area_, Vec2(0));
  if (state.water) return showWater(state, seen);
  takeMouse("model", area_);
  takeInput(state);
  if (seen) redraw(state);
  paintPicture();

  if (state.trail) paintTrail(state);
  if (state.mode == Mode::Joints) paintSkeleton(state);
  if (state.trackballCircle) {
    const float radius = state.viewpoint.trackballRadius() * area_.size().y / 2;
    ImGui::GetWindowDrawList()->AddCircle(toIm(area_.centre()), radius, withOpacity(tone::kAccent, 0.6F), 96, 1.5F);
  }
  if (state.animator.isAnimating()) paintBorder(area_, withOpacity(tone::kAlert, 0.7F), 2);
  paintHint(area_, hintFor(state.mode), tone::kQuiet);
}

void Viewport::paintPicture() const {
  // A texture's name is a pointer up to ImGui 1.91.3, and then an integer.
  ImGui::GetWindowDrawList()->AddImage((ImTextureID)std::uintptr_t{texture_},  // NOLINT(performance-no-int-to-ptr)
                                       toIm(area_.min), toIm(area_.max), {0, 1}, {1, 0});
}

void Viewport::showWater(EditorState& state, bool seen) {
  WaterPreview& water = *state.water;
  const ImGuiIO& io = ImGui::GetIO();
  takeMouse("water", area_);
  if (ImGui::IsItemHovered()) water.approach(io.MouseWheel * kApproachPerNotch);
  if (ImGui::IsItemActive() && !ImGui::IsItemActivated())
    water.orbit(fromIm(io.MouseDelta) * Vec2(-1, 1) * kOrbitPerUnit);

  const std::shared_ptr<const Model>& model = state.animator.document().model();
  water.fillFrame(model, model->poseOf(state.animator.pose()), area_.size().x / area_.size().y, frame_);
  const Subject subject{model, frame_.camera.view(), frame_.placedNodes,
                        {},    kWaterSettings,       area_.size() * io.DisplayFramebufferScale.y};
  if (seen && subject != drawn_) {
    drawn_ = subject;
    texture_ = renderer_.drawToTexture(frame_, subject.settings, subject.pixels);
  }
  paintPicture();
  if (state.animator.isAnimating()) paintBorder(area_, withOpacity(tone::kAlert, 0.7F), 2);
  paintHint(area_, kWaterHint, tone::kText);
  showStrokeRate(water);
}

void Viewport::showStrokeRate(WaterPreview& water) const {
  constexpr float kMargin = 10;
  constexpr float kPadding = 5;
  const Vec2 size(std::min(300.0F, area_.size().x - 2 * kMargin), ImGui::GetFrameHeight() + 2 * kPadding);
  const Panel panel("stroke rate", {area_.min + kMargin, area_.min + kMargin + size}, Vec2(kPadding),
                    withOpacity(tone::kPanel, 0.8F), Panel::Layer::Over);
  float rate = water.strokeRate();
  ImGui::AlignTextToFramePadding();
  showText(" Strokes a second");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-1);
  if (ImGui::SliderFloat("##rate", &rate, WaterPreview::kMinStrokeRate, WaterPreview::kMaxStrokeRate, "%.2f"))
    water.setStrokeRate(rate);
  showTip("A stroke is one loop of the clip. The player makes about 3 a second at full speed.  (1, 2)");
}

void Viewport::redraw(EditorState& state) {
  const float density = ImGui::GetIO().DisplayFramebufferScale.y;
  const auto stage = [&] {
    fillFrame(state, frame_);
    const Actor& actor = frame_.actors.front();
    return Subject{actor.model,  actor.transform,        frame_.placedNodes, frame_.highlights,
                   state.render, area_.size() * density, state.grid};
  };
  // A moving picture is drawn quickly, and then finely once it comes to rest.
  const bool isStill = !state.animator.isPlaying() && !ImGui::IsAnyItemActive();
  if (!isStill && stage() == drawn_) return;
  state.render.renderScale = isStill && density < kStillScale ? kStillScale : 1;
  if (const Subject subject = stage(); subject != drawn_) {
    drawn_ = subject;
    texture_ = renderer_.drawToTexture(frame_, subject.settings, subject.pixels);
  }
}

Vec2 Viewport::toPoint(Vec2 position) const {
  return (position - area_.centre()) * Vec2(2, -2) / area_.size().y;
}

std::optional<Vec2> Viewport::positionOf(const EditorState& state, Vec3 inModel) const {
  const std::optional<Vec2> point = state.viewpoint.pointOf(inModel);
  if (!point) return std::nullopt;
  return area_.centre() + *point * Vec2(0.5F, -0.5F) * area_.size().y;
}

std::optional<std::size_t> Viewport::jointUnderMouse(const EditorState& state) const {
  const JointPoses pose = state.animator.pose();
  std::optional<std::size_t> found = state.picker.pick(pose, state.viewpoint.rayThrough(toPoint(mousePosition())));
  if (found) return found;

  const Model& model = state.animator.model();
  const std::vector<Mat4> placed = model.placed(model.poseOf(pose));
  float nearest = kJointReach;
  for (std::size_t joint = 0; joint < model.joints.size(); ++joint) {
    const std::optional<Vec2> position = positionOf(state, placed[model.joints[joint].node][3]);
    if (!position || glm::distance(*position, mousePosition()) >= nearest) continue;
    nearest = glm::distance(*position, mousePosition());
    found = joint;
  }
  return found;
}

void Viewport::takeInput(EditorState& state) {
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemHovered()) state.viewpoint.approach(io.MouseWheel * kApproachPerNotch);
  if (ImGui::IsItemActivated()) {
    dragged_ = false;
    const bool picks = state.mode == Mode::Joints && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    pressedJoint_ = picks ? jointUnderMouse(state) : std::nullopt;
  } else if (ImGui::IsItemActive() && fromIm(io.MouseDelta) != Vec2(0)) {
    dragged_ |= isDraggingAnyButton();
    const bool movesView = state.mode == Mode::View || io.KeyShift || io.KeyCtrl;
    if (movesView) moveView(state, fromIm(io.MouseDelta));
    if (!movesView && dragged_ && state.canEdit()) turnJoints(state, fromIm(io.MouseDelta));
  }
  if (pressedJoint_ >= state.animator.model().joints.size()) pressedJoint_.reset();  // The model was reloaded.
  if (isRightClicked()) {
    if (const std::optional<std::size_t> joint = jointUnderMouse(state)) state.askForJointMenu(*joint);
  }
  if (!ImGui::IsItemDeactivated()) return;
  if (!dragged_ && pressedJoint_) state.animator.toggleJoint(*pressedJoint_);
  if (state.canEdit()) state.animator.finishGesture();
}

void Viewport::moveView(EditorState& state, Vec2 moved) const {
  const Vec2 from = toPoint(mousePosition() - moved);
  const Vec2 to = toPoint(mousePosition());
  if (ImGui::IsMouseDown(ImGuiMouseButton_Right) || ImGui::GetIO().KeyShift) {
    state.viewpoint.turn(from, to);
  } else if (ImGui::IsMouseDown(ImGuiMouseButton_Middle)) {
    state.viewpoint.approach(moved.y * kApproachPerUnit);
  } else {
    state.viewpoint.slide(to - from);
  }
}

void Viewport::turnJoints(EditorState& state, Vec2 moved) {
  Animator& animator = state.animator;
  // Dragging a part that is not selected takes hold of that part alone.
  if (pressedJoint_ && !animator.selectedJoints().contains(*pressedJoint_)) animator.selectJoints({*pressedJoint_});
  pressedJoint_.reset();
  if (animator.selectedJoints().empty()) return state.say("Click a part of the model to select its joint.");

  // With one axis to turn about, the drag may run along either side of the window.
  const bool middle = ImGui::IsMouseDown(ImGuiMouseButton_Middle);
  const bool right = ImGui::IsMouseDown(ImGuiMouseButton_Right);
  const Vec2 turn = middle == right ? Vec2(moved.y, moved.x) : Vec2(middle, right) * (moved.x + moved.y);
  animator.turnSelectedJoints(turn * kDegreesPerUnit);
}

void Viewport::paintSkeleton(const EditorState& state) const {
  const Model& model = state.animator.model();
  const std::vector<Mat4> placed = model.placed(model.poseOf(state.animator.pose()));
  for (std::size_t joint = 0; joint < model.joints.size(); ++joint) {
    const std::optional<Vec2> position = positionOf(state, placed[model.joints[joint].node][3]);
    if (!position) continue;
    const bool selected = state.animator.selectedJoints().contains(joint);
    ImGui::GetWindowDrawList()->AddCircleFilled(toIm(*position), 4.5F, withOpacity(tone::kWell, 0.85F));
    ImGui::GetWindowDrawList()->AddCircleFilled(toIm(*position), 3, selected ? tone::kSelected : tone::kText);
  }
}

void Viewport::paintTrail(const EditorState& state) const {
  constexpr int kMaxTrail = 90;
  constexpr int kSteps = 2;
  const Animator& animator = state.animator;
  const Model& model = animator.model();
  const JointSet& selected = animator.selectedJoints();
  const std::size_t tip = tipBelow(model, selected.empty() ? 0 : model.joints[*selected.rbegin()].node);
  const int steps = std::min(animator.keys().frames, kMaxTrail) * kSteps;
  std::optional<Vec2> previous;
  for (int step = steps; step >= 0; --step) {
    const float time = static_cast<float>(animator.frame()) - static_cast<float>(step) / kSteps;
    const std::optional<Vec2> position = positionOf(state, model.placed(model.poseOf(animator.poseAt(time)))[tip][3]);
    const ImU32 colour = withOpacity(tone::kAccent, 1 - 0.75F * static_cast<float>(step) / static_cast<float>(steps));
    if (position && previous) paintLine(*previous, *position, colour, 1.5F);
    if (position && step % kSteps == 0) ImGui::GetWindowDrawList()->AddCircleFilled(toIm(*position), 2.5F, colour);
    previous = position;
  }
}

}  // namespace zygote
