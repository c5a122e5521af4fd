#pragma once

#include "front/editor_state.hpp"
#include "front/widgets.hpp"
#include "render/renderer.hpp"

namespace zygote {

/// The model, drawn by the game's renderer, and what the mouse does to it. It must not outlive the Window.
class Viewport {
 public:
  Viewport(const Path& dataRoot, const Warn& warn) : renderer_(dataRoot, warn) {}

  /// Unless this frame is going to be `seen`, the picture is not brought up to date.
  void show(EditorState& state, const Area& area, bool seen);

 private:
  /// All that the picture depends on. While it stays the same, the picture is not drawn again.
  struct Subject {
    std::shared_ptr<const Model> model;
    Mat4 transform{1};
    std::vector<Mat4> placedNodes;
    std::vector<Vec3> highlights;
    RenderSettings settings;
    glm::ivec2 pixels{0};
    bool grid = false;

    bool operator==(const Subject&) const = default;
  };

  void paintPicture() const;
  void showWater(EditorState& state, bool seen);
  void showStrokeRate(WaterPreview& water) const;
  void redraw(EditorState& state);
  Vec2 toPoint(Vec2 position) const;
  std::optional<Vec2> positionOf(const EditorState& state, Vec3 inModel) const;
  std::optional<std::size_t> jointUnderMouse(const EditorState& state) const;
  void takeInput(EditorState& state);
  void moveView(EditorState& state, Vec2 moved) const;
  void turnJoints(EditorState& state, Vec2 moved);
  void paintSkeleton(const EditorState& state) const;
  void paintTrail(const EditorState& state) const;

  Renderer renderer_;
  Frame frame_;
  Subject drawn_;
  unsigned texture_ = 0;
  Area area_;
  std::optional<std::size_t> pressedJoint_;
  bool dragged_ = false;
};

}  // namespace zygote
