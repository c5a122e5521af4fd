#pragma once

#include "stage/frame.hpp"

namespace zygote {

/// A swim round a ring of cave, carved and lit as the game's are, with a camera that follows.
class WaterPreview {
 public:
  static constexpr float kMinStrokeRate = 0.1F;
  static constexpr float kMaxStrokeRate = 6;

  /// This is slow, so one cave should serve every preview.
  static std::shared_ptr<const World> carveCave();

  WaterPreview(std::shared_ptr<const World> cave, float strokeRate);

  /// A stroke is one loop of the clip, and this is how many there are in a second. The speed follows it.
  float strokeRate() const { return strokeRate_; }
  void setStrokeRate(float rate);
  void advance(float seconds);

  /// Takes the camera round the swimmer: x to the side, and y over it.
  void orbit(Vec2 angles);
  /// Positive is nearer, and each 1 shortens the distance by the same share.
  void approach(float amount);
  void resetCamera();

  const World& world() const { return *world_; }
  Placement swimmer() const;
  /// It is always in the water.
  Cam camera(float aspect) const;
  /// The model is scaled to the size of a sperm cell.
  void fillFrame(const std::shared_ptr<const Model>& model, const Pose& pose, float aspect, Frame& frame) const;

 private:
  void addMotes(Frame& frame) const;
  void addCrowd(Frame& frame) const;

  std::shared_ptr<const World> world_;
  float strokeRate_ = 1;
  double seconds_ = 0;
  float round_ = 0;  ///< The swimmer's angle round the ring.
  float speed_ = 0;
  Vec2 orbit_{0};
  float distance_ = 0;
};

}  // namespace zygote
