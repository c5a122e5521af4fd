#pragma once

#include "app/input/seating.hpp"
#include "stage/split_frame.hpp"

namespace zygote {

/// Builds the picture of a race: each player's view in a pane, with their own keys in its messages.
class SplitView {
 public:
  SplitView(const GameSession& session, const Bindings& bindings) : session_(session), bindings_(bindings) {}

  /// Paints each player's controls over their view.
  bool showControls = false;
  SplitFrame frame;

  /// Notes what each seat plays on. Without this, as in a script, it is the keyboard's halves and then gamepads.
  void follow(const Seating& seating);
  /// The session must be a race. `viewParams` are those of the whole window.
  void build(const ViewParams& viewParams, glm::ivec2 pixels);
  /// For when the keyboard's layout has changed.
  void forgetLabels() { labelled_ = {}; }

 private:
  void followBindings();
  void paintPanes(glm::ivec2 pixels);
  void paintName(std::size_t seat, Vec2 corner, float width);
  void paintControls(std::size_t seat, Vec2 centre);

  const GameSession& session_;
  const Bindings& bindings_;
  std::array<SeatDevice, kMaxSeats> devices_{SeatDevice::LeftKeys, SeatDevice::RightKeys, SeatDevice::Gamepad,
                                             SeatDevice::Gamepad};
  std::array<bool, kMaxSeats> lacksPad_{};
  std::array<KeyLabels, kMaxSeats> labels_;
  std::tuple<std::string, int, std::array<SeatDevice, kMaxSeats>> labelled_;
};

}  // namespace zygote
