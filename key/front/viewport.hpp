#pragma once

#include "front/session.hpp"
#include "front/widgets.hpp"
#include "render/renderer.hpp"

namespace zygote {

/// The model, drawn by the game's renderer, and what the mouse does to it. It must not outlive the Window.
class Viewport {
 public:
  Viewport(const Path& dataRoot, const Warn& warn) : renderer_(dataRoot, warn) {}

  /// Unless this frame is going to be `seen`, the picture is not brought up to date.
  void show(Session& session, const Area& area, bool seen);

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

  void redraw(Session& session);
  Vec2 toPoint(Vec2 position) const;
  std::optional<Vec2> positionOf(const Session& session, Vec3 inModel) const;
  std::optional<std::size_t> jointUnderMouse(const Session& session) const;
  void takeInput(Session& session);
  void moveView(Session& session, Vec2 moved) const;
  void turnJoints(Session& session, Vec2 moved);
  void paintSkeleton(const Session& session) const;
  void paintTrail(const Session& session) const;

  Renderer renderer_;
  Frame frame_;
  Subject drawn_;
  unsigned texture_ = 0;
  Area area_;
  std::optional<std::size_t> pressedJoint_;
  bool dragged_ = false;
};

}  // namespace zygote
