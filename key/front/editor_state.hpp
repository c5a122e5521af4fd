#pragma once

#include "document/animator.hpp"
#include "document/joint_picker.hpp"
#include "document/viewpoint.hpp"
#include "stage/render_settings.hpp"

namespace zygote {

enum class Mode { View, Joints };

/// The frames that the dope sheet and the curves show.
struct TimeWindow {
  float first = 0;
  float zoom = 1;  ///< At 1, the whole clip.
};

struct WaveDraft {
  Wave wave;
  int frames = 1;
  JointSet joints;

  bool operator==(const WaveDraft&) const = default;
};

/// What the panels share: the animator, how the model is being looked at, and the last thing said.
struct EditorState {
  explicit EditorState(Document document);

  /// Keeps the view options.
  void open(Document document);
  void frameModel();
  void say(std::string text, bool isProblem = false);
  void ageMessage(float seconds);

  /// Starts previewing a wave on the selection. One joint stands for its chain, and none for the longest chain.
  /// It begins from the settings that the file records for that chain, or else from the last ones used.
  void openWave();
  /// Shows the draft, if it or the selection has changed.
  void previewWave();
  void closeWave(bool keep);
  /// While a wave is being previewed, nothing else may edit the keys.
  bool canEdit() const { return !wave; }

  Animator animator;
  JointPicker picker;
  Viewpoint viewpoint;
  TimeWindow timeWindow;
  std::optional<WaveDraft> wave;
  std::optional<WaveDraft> shownWave;
  Wave lastWave;

  Mode mode = Mode::View;
  RenderSettings render{.fog = false, .postEffects = false, .cullBackFaces = false};
  bool trackballCircle = false;
  bool onionSkins = false;
  bool trail = false;
  bool grid = true;

  std::string message;
  bool messageIsProblem = false;
  float messageSecondsLeft = 0;
};

}  // namespace zygote
