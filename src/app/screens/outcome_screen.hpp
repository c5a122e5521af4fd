#pragma once

#include "app/screens/menu.hpp"

namespace zygote {

/// A menu over the last scene of a game that has ended. R or Start plays again, and T goes to the title. It is deaf at
/// first, so that the keys of the last strokes choose nothing.
class OutcomeScreen : public Screen {
 public:
  OutcomeScreen(Screens& screens, std::vector<MenuItem> items, float deafSeconds);

  Backdrop backdrop() const override { return Backdrop::Running; }
  void update(float age) override;
  void press(const ControlChange& press) override;
  void point(Vec2 place, bool clicked) override;

 protected:
  virtual void playAgain() = 0;
  /// Esc, or B.
  virtual void leave() = 0;

  Screens& screens_;
  Menu menu_;
  const Summary summary_;
  float age_ = 0;

 private:
  float deafSeconds_;
};

}  // namespace zygote
