#pragma once

#include "document/animator.hpp"
#include "document/joint_picker.hpp"
#include "document/pane_sizes.hpp"
#include "document/viewpoint.hpp"
#include "document/water_preview.hpp"
#include "stage/render_settings.hpp"

namespace zygote {

enum class Mode { View, Joints };
enum class ContextMenu { Keys, Joints };

/// How the model is drawn on its own.
inline constexpr RenderSettings kStudioSettings{.fog = false, .postEffects = false, .cullBackFaces = false};

/// Poses from all through the clip, to frame it by.
std::vector<JointPoses> posesThrough(const Animator& animator);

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

/// Work that holds the editor up for seconds. It is done between frames, once the label is on the screen.
struct SlowJob {
  std::string label;
  std::function<void()> run;
  bool dropsPresses = false;  ///< Those made meanwhile, which would otherwise act on what nobody has seen yet.
};

/// What the panels share: the animator, how the model is being looked at, and the last thing said.
struct EditorState {
  explicit EditorState(Document document);

  /// Keeps the view options.
  void open(Document document);
  void frameModel();
  /// Frames a clip that has just been loaded, from the same side as the last.
  void frameClip();
  void say(std::string text, bool isProblem = false);
  void ageMessage(float seconds);

  /// Starts previewing a wave on the selection. Unless one is above another, joints stand for their chains, and none
  /// for the longest chain. It begins from the settings that the file records for them, or else from the last used.
  /// If none of them can turn, it only says so.
  void openWave();
  /// Shows the draft, if it or the selection has changed.
  void previewWave();
  /// Cancelling also takes back what opening added to the selection, unless that has been changed since.
  void closeWave(bool keep);
  /// Nothing else may edit the keys while a wave is being previewed, or in what is left of a drag that was cancelled.
  bool canEdit() const { return !wave && !dragIsCancelled; }

  /// It starts to play, at the clip's own rate. The first time, that is a slow job.
  void toggleWater();
  void advance(float seconds);
  /// The clip's, or in the water, the stroke rate.
  void changeSpeed(int steps);
  /// Selects the joint alone, unless it is already selected.
  void askForJointMenu(std::size_t joint);

  Animator animator;
  JointPicker picker;
  Viewpoint viewpoint;
  TimeWindow timeWindow;
  std::optional<WaveDraft> wave;
  std::optional<WaveDraft> shownWave;
  Wave lastWave;
  JointSet jointsBeforeWave;
  JointSet jointsOfOpenedWave;
  std::string skippedByWave;          ///< What was last said of it.
  std::shared_ptr<const World> cave;  ///< Null until the water is first asked for.
  std::optional<SlowJob> slowJob;
  std::optional<WaterPreview> water;
  std::optional<ContextMenu> wantedMenu;  ///< It opens at the end of this frame.
  bool dragIsCancelled = false;
  PaneSizes panes;

  Mode mode = Mode::View;
  RenderSettings render = kStudioSettings;
  bool trackballCircle = false;
  bool onionSkins = false;
  bool trail = false;
  bool grid = true;

  std::string message;
  bool messageIsProblem = false;
  float messageSecondsLeft = 0;
};

}  // namespace zygote
