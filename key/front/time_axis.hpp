#pragma once

#include "front/editor_state.hpp"
#include "front/widgets.hpp"

namespace zygote {

/// Frames laid across an area, under a ruler. The dope sheet and the curves each have one, zoomed alike.
class TimeAxis {
 public:
  static constexpr float kRulerHeight = 26;

  TimeAxis(const EditorState& state, const Area& area);

  float xOf(float frame) const { return left_ + (frame - first_) * unitsPerFrame_; }
  float xOf(int frame) const { return xOf(static_cast<float>(frame)); }
  float frameAt(float x) const { return first_ + (x - left_) / unitsPerFrame_; }
  /// The nearest frame of the clip.
  int wholeFrameAt(float x) const;
  /// The first whole frame that is not to the left of `x`.
  int firstFrameFrom(float x) const { return static_cast<int>(std::ceil(frameAt(x))); }
  /// The area below the ruler.
  Area body() const { return {area_.min + Vec2(0, kRulerHeight), area_.max}; }

  /// Paints the ruler and its lines. A drag on it scrubs; anywhere, Ctrl with the wheel zooms, and Shift scrolls.
  void showRuler(EditorState& state) const;
  void paintPlayhead(const Animator& animator) const;

  /// Calls `visit` with the track's keys that are in view, leaving out those that would be painted on another.
  void forKeysInView(const Track& track, const std::function<void(int frame, const JointKey& key)>& visit) const;

 private:
  Area area_;
  int frames_;
  float first_;
  float left_;
  float unitsPerFrame_;
};

/// Keeps the zoomed window within the clip, and the playhead within the window once it has moved.
void followPlayhead(EditorState& state, bool playheadMoved);

/// The scrollbar along the bottom, which spans the whole clip.
void showScrubber(EditorState& state, const Area& area);

}  // namespace zygote
