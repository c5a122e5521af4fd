#pragma once

namespace zygote::voyage {

/// The places in an Input.
enum class Action {
  StrokeLeft,
  StrokeRight,
  Swim,
  Fire,
  PitchUp,
  PitchDown,
  YawLeft,
  YawRight,
  RollLeft,
  RollRight,
  Dash,
  Map
};

}  // namespace zygote::voyage
