#include "app/overlay/loading_ring.hpp"

#include <fmt/format.h>

namespace zygote {

void paintLoadingRing(Canvas& canvas, float done, float seconds) {
  constexpr float kRadius = 44;
  const Vec2 centre = canvas.size / 2.0F;
  canvas.add(Canvas::Box{{0, 0}, canvas.size, Colour(Vec3(ink::kPanel), 1)});
  canvas.add(Canvas::Arc{centre, kRadius, 5, faded(ink::kAccent, 0.2F)});
  canvas.add(
      Canvas::Disc{centre + (kRadius + 14) * Vec2(std::sin(4 * seconds), -std::cos(4 * seconds)), 4, ink::kGold});
  canvas.add(Canvas::Text{"Loading", centre + Vec2(0, kRadius + 48), 20, ink::kQuiet, Canvas::Align::Centre});
  if (done <= 0) return;
  canvas.add(Canvas::Arc{centre, kRadius, 5, ink::kAccent, 0, kTau * done});
  canvas.add(Canvas::Text{fmt::format("{:.0f}%", 100 * done), centre, 22, ink::kText, Canvas::Align::Centre});
}

}  // namespace zygote
