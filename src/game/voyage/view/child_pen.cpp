#include "game/voyage/view/child_pen.hpp"

namespace zygote::voyage::child {
namespace {

constexpr float kOutlineWidth = 2.6F;
constexpr float kOutlineShade = 0.5F;
constexpr int kCurveSegments = 30;
/// Of a star's radius.
constexpr float kStarWaist = 0.42F;

template <typename Value>
Value bezier(const std::array<Value, 3>& controls, float along) {
  return glm::mix(glm::mix(controls[0], controls[1], along), glm::mix(controls[1], controls[2], along), along);
}

}  // namespace

Vec2 Pen::onCanvas(Vec2 place) const {
  return origin_ + toward(turn_ + kPi / 2) * place.x - toward(turn_) * place.y;
}

void Pen::disc(Vec2 centre, float radius, Colour colour, float softness) const {
  canvas_.shapes.emplace_back(Canvas::Disc{onCanvas(centre), radius, colour, softness});
}

void Pen::line(Vec2 from, Vec2 to, float width, Colour colour, float softness) const {
  canvas_.shapes.emplace_back(Canvas::Stroke{onCanvas(from), onCanvas(to), width, colour, softness});
}

void Pen::arc(Vec2 centre, float radius, float width, Colour colour, float from, float to) const {
  canvas_.shapes.emplace_back(Canvas::Arc{onCanvas(centre), radius, width, colour, from + turn_, to + turn_});
}

void Pen::triangle(Vec2 first, Vec2 second, Vec2 third, Colour colour) const {
  canvas_.shapes.emplace_back(Canvas::Triangle{onCanvas(first), onCanvas(second), onCanvas(third), colour});
}

void Pen::curve(const Curve& curve, Colour colour) const {
  for (int segment = 0; segment < kCurveSegments; ++segment) {
    const float from = static_cast<float>(segment) / kCurveSegments;
    const float to = static_cast<float>(segment + 1) / kCurveSegments;
    line(bezier(curve.points, from), bezier(curve.points, to), bezier(curve.widths, (from + to) / 2), colour);
  }
}

void Pen::star(Vec2 centre, float radius, int points, Colour colour) const {
  disc(centre, radius * kStarWaist, colour);
  const float step = kTau / static_cast<float>(points);
  for (int point = 0; point < points; ++point) {
    const float angle = step * static_cast<float>(point);
    triangle(centre + toward(angle) * radius, centre + toward(angle - step / 2) * radius * kStarWaist,
             centre + toward(angle + step / 2) * radius * kStarWaist, colour);
  }
}

void Pen::solid(std::initializer_list<Capsule> parts, Colour colour) const {
  for (const Capsule& part : parts)
    line(part.from, part.to, part.width + 2 * kOutlineWidth, darker(colour, kOutlineShade));
  for (const Capsule& part : parts) line(part.from, part.to, part.width, colour);
}

void Pen::lock(Curve shape, Colour colour) const {
  Curve outline = shape;
  for (float& width : outline.widths) width += 2 * kOutlineWidth;
  curve(outline, darker(colour, kOutlineShade));
  curve(shape, colour);
}

}  // namespace zygote::voyage::child
