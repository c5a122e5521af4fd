// One level, as its file describes it. All of it is in course space, which its Track winds through the world.
// What moves by itself is a function of the seconds since the attempt began.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/obstacles/rules/toy.hpp"
#include "game/obstacles/rules/track.hpp"

namespace zygote::obstacles {

enum class Setting { Day, Night };

/// Of the sky, by day or by night.
enum class Hue { Blue, Rose, Mint, Amber };

/// The colours that blocks come in.
enum class Paint { Red, Orange, Yellow, Green, Teal, Blue, Violet, Pink };
inline constexpr int kPaints = 8;

/// Something that comes round again and again.
struct Cycle {
  float period = 4;  ///< Negative runs it backward.
  float phase = 0;   ///< In turns.

  float angleAt(double seconds) const;
};

struct Platform {
  Vec3 top{0};  ///< The middle of its top face.
  float width = 8;
  float length = 8;
  Paint paint = Paint::Blue;
  bool biscuit = false;  ///< It sinks for as long as it is stood on.
  float slide = 0;       ///< How far it swings to each side.
  Cycle cycle;
  bool risky = false;  ///< It is on a fork, as is any other thing that says so.
  int lineNumber = 0;

  bool moves() const { return biscuit || slide > 0; }
  float start() const { return distanceOf(top) - length / 2; }
  float end() const { return distanceOf(top) + length / 2; }
  float depth() const;
  Vec3 topAt(double seconds) const;
  /// Whether a point is over or under it, as it lies at rest.
  bool covers(Vec3 point, float margin = 0) const;
};

/// A wedge that rises along the course.
struct Ramp {
  Vec3 foot{0};  ///< The middle of its low edge.
  Vec3 size{3, 2, 7};
  bool trap = false;  ///< It holds the runner back, where any other speeds and launches them.
  bool risky = false;
};

/// The ground that a toy offers, when it is at rest or has come down. Nothing if it is not for standing on.
std::optional<Platform> deckOf(const Toy& toy);

struct Duck {
  Vec3 base{0};
  bool afloat = false;  ///< It has no platform under it.
  bool risky = false;
};

/// A pencil that sweeps round a hub at knee height.
struct Spinner {
  Vec3 base{0};
  float reach = 4;
  Cycle cycle;

  /// The pencil lies along its own X axis.
  Placement pencilAt(double seconds) const;
};

/// A ball on a rope that swings across the course.
struct Pendulum {
  Vec3 base{0};  ///< The ground under its lowest point.
  float reach = 4;
  Cycle cycle;

  Vec3 pivot() const;
  /// The rope runs up the ball's own Y axis.
  Placement ballAt(double seconds) const;
};

struct Star {
  Vec3 centre{0};
  bool risky = false;
};

/// Where a split is taken, and where a fall goes back to.
struct Gate {
  Vec3 foot{0};  ///< On the middle of its platform.
  float width = 8;
};

/// A second line beside the main one, faster and more frightening.
struct Fork {
  Vec3 entry{0};  ///< The middle of the near edge of its first ground.
  float width = 0;
  float end = 0;  ///< A distance.
};

struct Hint {
  float distance = 0;
  std::string text;
  int lineNumber = 0;
};

struct Course {
  std::string name;
  std::string title;
  Setting setting = Setting::Day;
  Hue hue = Hue::Blue;
  float width = 0;    ///< Everything lies within it, centred on x = 0.
  float length = 0;   ///< To the finish line.
  double par = 0;     ///< The seconds that earn gold, or 0 if there are no medals.
  bool drag = false;  ///< Boost fades in a hop over a platform too, and not only on the ground.

  Track track;
  std::vector<Platform> platforms;  ///< Never empty: the run starts on the first, and finishes on `finishPlatform`.
  std::size_t finishPlatform = 0;
  std::vector<Ramp> ramps;
  std::vector<Vec3> crates;  ///< Their centres.
  std::vector<Duck> ducks;
  std::vector<Star> stars;
  std::vector<Spinner> spinners;
  std::vector<Pendulum> pendulums;
  std::vector<Toy> toys;
  std::vector<Gate> gates;  ///< In order of distance.
  std::vector<Fork> forks;
  std::vector<Hint> hints;

  /// Where the runner's feet are at first.
  Vec3 start() const;
  /// The middle of the finish line.
  Vec3 finish() const;
  /// The height below which the runner has fallen.
  float abyss() const;
  /// The least height of the abyss in the world's space.
  float lowest() const;
};

}  // namespace zygote::obstacles
