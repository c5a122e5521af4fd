#include "front/dope_sheet.hpp"

#include <algorithm>

#include "front/joint_tree.hpp"

namespace zygote {
namespace {

constexpr float kTrackHeight = 17;
constexpr float kNamesWidth = 124;
constexpr float kKeyRadius = 5;

int rowCount(const Animator& animator) {
  return static_cast<int>(animator.model().joints.size()) + 1;
}

const Track& trackOf(const Animator& animator, const Joint& joint) {
  static const Track kNone;
  const auto track = animator.keys().tracks.find(joint.name);
  return track == animator.keys().tracks.end() ? kNone : track->second;
}

}  // namespace

void DopeSheet::show(Session& session, const Area& area) {
  const Panel panel("dope sheet", area, {10, 5});
  showHeading("Keys");
  const TimeAxis axis(session, {area.least + Vec2(kNamesWidth, 0), area.most});
  body_ = axis.body();
  axis.showRuler(session);

  const ImGuiIO& io = ImGui::GetIO();
  const float height = static_cast<float>(rowCount(session.animator)) * kTrackHeight;
  if (ImGui::IsWindowHovered() && !io.KeyCtrl && !io.KeyShift) scroll_ -= io.MouseWheel * 2 * kTrackHeight;
  scroll_ = std::clamp(scroll_, 0.0F, std::max(height - body_.size().y, 0.0F));

  ImGui::PushClipRect({area.least.x, body_.least.y}, toIm(area.most), false);
  showNames(session, {{area.least.x, body_.least.y}, {body_.least.x, area.most.y}});
  ImGui::PopClipRect();
  ImGui::PushClipRect(toIm(body_.least), toIm(body_.most), false);
  takeInput(session, axis);
  paintKeys(session.animator, axis);
  if (height > body_.size().y) {
    const Vec2 shown = body_.least.y + Vec2(scroll_, scroll_ + body_.size().y) / height * body_.size().y;
    paintBox({{body_.most.x - 5, shown[0]}, {body_.most.x - 1, shown[1]}}, tone::kHover, 2);
  }
  ImGui::PopClipRect();
  axis.paintPlayhead(session.animator);
}

float DopeSheet::yOf(int row) const {
  return body_.least.y - scroll_ + (static_cast<float>(row) + 0.5F) * kTrackHeight;
}

int DopeSheet::rowAt(float y) const {
  return static_cast<int>(std::floor((y - body_.least.y + scroll_) / kTrackHeight));
}

KeySet DopeSheet::keysIn(const Animator& animator, const TimeAxis& axis, const Area& box) const {
  const bool hasSummary = rowAt(box.least.y) == 0 && rowAt(box.most.y) == 0;
  KeySet found;
  int row = 0;
  for (const Joint& joint : animator.model().joints) {
    ++row;
    if (!hasSummary && (row < rowAt(box.least.y) || row > rowAt(box.most.y))) continue;
    const Track& track = trackOf(animator, joint);
    for (auto key = track.lower_bound(static_cast<int>(std::ceil(axis.frameAt(box.least.x))));
         key != track.end() && axis.xOf(key->first) <= box.most.x; ++key) {
      found.insert({joint.name, key->first});
    }
  }
  return found;
}

void DopeSheet::press(Session& session, const TimeAxis& axis) {
  Animator& animator = session.animator;
  pressedAt_ = mousePosition();
  const bool adds = ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift;
  keptKeys_ = adds ? animator.selectedKeys() : KeySet{};

  // Of the keys within reach, those on the nearest frame.
  KeySet hit = keysIn(animator, axis, {pressedAt_ - Vec2(kKeyRadius + 2, 0), pressedAt_ + Vec2(kKeyRadius + 2, 0)});
  drag_ = hit.empty() ? Drag::Box : Drag::Keys;
  if (hit.empty()) return animator.selectKeys(keptKeys_);
  const auto miss = [&](const KeyPlace& place) { return std::abs(axis.xOf(place.frame) - pressedAt_.x); };
  const int frame = std::min_element(hit.begin(), hit.end(), [&](const KeyPlace& one, const KeyPlace& other) {
                      return miss(one) < miss(other);
                    })->frame;
  std::erase_if(hit, [frame](const KeyPlace& place) { return place.frame != frame; });

  KeySet selected = animator.selectedKeys();
  if (!std::includes(selected.begin(), selected.end(), hit.begin(), hit.end())) {
    selected = keptKeys_;
    selected.merge(hit);
  } else if (adds) {
    std::erase_if(selected, [&hit](const KeyPlace& place) { return hit.contains(place); });
  }
  animator.selectKeys(selected);
  if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) animator.seek(frame);
}

void DopeSheet::takeInput(Session& session, const TimeAxis& axis) {
  takeMouse("keys", body_);
  if (!session.canEdit()) return;
  if (ImGui::IsItemClicked()) press(session, axis);
  if (ImGui::IsItemDeactivated()) {
    session.animator.finishGesture();
    drag_ = Drag::None;
  }
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) return;

  if (drag_ == Drag::Keys) {
    const float moved = axis.frameAt(mousePosition().x) - axis.frameAt(pressedAt_.x);
    session.animator.dragSelectedKeys(static_cast<int>(std::lround(moved)));
  } else if (drag_ == Drag::Box) {
    const Area box{glm::min(pressedAt_, mousePosition()), glm::max(pressedAt_, mousePosition())};
    KeySet selected = keysIn(session.animator, axis, box);
    selected.insert(keptKeys_.begin(), keptKeys_.end());
    session.animator.selectKeys(std::move(selected));
    paintBox(box, withOpacity(tone::kSelected, 0.14F));
  }
}

void DopeSheet::showNames(Session& session, const Area& area) const {
  Animator& animator = session.animator;
  takeMouse("names", area);
  const int clicked = ImGui::IsItemClicked() ? rowAt(mousePosition().y) : -1;
  if (clicked == 0) animator.selectAllJoints();
  if (clicked > 0 && clicked < rowCount(animator)) clickJointName(animator, static_cast<std::size_t>(clicked - 1));

  ImGui::PushClipRect(toIm(area.least), toIm(area.most - Vec2(4, 0)), true);
  paintText({area.least.x + 10, yOf(0)}, {0, 0.5F}, "All joints", tone::kText);
  for (int row = std::max(rowAt(area.least.y), 1); row <= rowAt(area.most.y) && row < rowCount(animator); ++row) {
    const auto joint = static_cast<std::size_t>(row - 1);
    paintText({area.least.x + 18, yOf(row)}, {0, 0.5F}, animator.model().joints[joint].name,
              animator.selectedJoints().contains(joint) ? tone::kSelected : tone::kQuiet);
  }
  ImGui::PopClipRect();
}

void DopeSheet::paintKeys(const Animator& animator, const TimeAxis& axis) const {
  const auto paintRow = [&](int row, ImU32 colour) {
    paintBox({{body_.least.x, yOf(row) - kTrackHeight / 2}, {body_.most.x, yOf(row) + kTrackHeight / 2 - 1}}, colour);
  };
  const auto paintKey = [&](int row, int frame, ImU32 colour) {
    paintDiamond({std::floor(axis.xOf(frame)) + 0.5F, yOf(row)}, kKeyRadius, colour);
  };
  const KeySet selected = animator.selectedKeys();
  Track summary;
  std::set<int> partlyUnselected;
  for (int row = 1; row < rowCount(animator); ++row) {
    const auto index = static_cast<std::size_t>(row - 1);
    const Joint& joint = animator.model().joints[index];
    const bool inView = row >= rowAt(body_.least.y) && row <= rowAt(body_.most.y);
    const bool lit = animator.selectedJoints().contains(index);
    if (inView) paintRow(row, lit ? withOpacity(tone::kSelected, 0.08F) : withOpacity(tone::kPanel, 0.5F));
    axis.forKeysInView(trackOf(animator, joint), [&](int frame, Vec2 degrees) {
      const bool isSelected = selected.contains({joint.name, frame});
      if (inView) paintKey(row, frame, isSelected ? tone::kSelected : tone::kQuiet);
      summary[frame] = degrees;
      if (!isSelected) partlyUnselected.insert(frame);
    });
  }
  paintRow(0, withOpacity(tone::kControl, 0.6F));
  axis.forKeysInView(summary, [&](int frame, Vec2 /*degrees*/) {
    paintKey(0, frame, partlyUnselected.contains(frame) ? tone::kText : tone::kSelected);
  });
  if (animator.keys().tracks.empty()) {
    paintText(body_.centre(), Vec2(0.5F), "No keys yet: turn on Animate and pose, or try Wave", tone::kQuiet);
  }
}

}  // namespace zygote
