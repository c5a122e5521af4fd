#include "game/obstacles/rules/track.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/error.hpp"

namespace zygote::obstacles {
namespace {

constexpr std::size_t kMaxBendsOrHills = 100;
constexpr float kBankEaseLength = 16;
/// Toward a bend's pivot, all distances meet. This keeps the arithmetic away from there.
constexpr float kMinStretch = 0.25F;
/// Lengths that meet end to end may differ by this much, after rounding.
constexpr float kTouching = 0.01F;

template <typename Span>
auto findOverlap(const std::vector<Span>& spans, float from, float to) {
  return std::ranges::find_if(spans, [&](const Span& span) {
    return span.start < to - kTouching && from + kTouching < span.start + span.length;
  });
}

template <typename Span>
void insertInOrder(std::vector<Span>& spans, const Span& span, const char* kind) {
  if (spans.size() == kMaxBendsOrHills) throw Error(fmt::format("a level holds at most {} {}s", spans.size(), kind));
  if (const auto other = findOverlap(spans, span.start, span.start + span.length); other != spans.end()) {
    throw Error(fmt::format("this {} starts at {:g}, and overlaps the one from {:g} to {:g}", kind, span.start,
                            other->start, other->start + other->length));
  }
  spans.insert(std::ranges::upper_bound(spans, span.start, {}, &Span::start), span);
}

}  // namespace

float Section::stretchAt(float x) const {
  return std::max(1 - curvature * x, kMinStretch);
}

void Track::add(const Bend& bend) {
  insertInOrder(bends_, Arc{bend}, "bend");
  bends_.front().entry = {.centre = kForward * bends_.front().start};
  for (std::size_t index = 1; index < bends_.size(); ++index) {
    const Arc& before = bends_[index - 1];
    bends_[index].entry = follow(before, bends_[index].start - before.start);
  }
}

void Track::add(const Hill& hill) {
  insertInOrder(hills_, hill, "hill");
}

bool Track::isPlain(float from, float to) const {
  return findOverlap(bends_, from, to) == bends_.end() && findOverlap(hills_, from, to) == hills_.end();
}

Section Track::follow(const Arc& arc, float along) {
  const float curvature = arc.turn / arc.length;
  const float turned = curvature * std::min(along, arc.length);
  // An arc's chord points halfway through its turn.
  const Vec3 chord = Section{.yaw = arc.entry.yaw - turned / 2}.forward() * (2 * strict::sin(turned / 2) / curvature);
  Section section{.centre = arc.entry.centre + chord, .yaw = arc.entry.yaw - turned};
  if (along >= arc.length) {
    section.centre += section.forward() * (along - arc.length);
    return section;
  }
  const float eased =
      glm::smoothstep(0.0F, std::min(kBankEaseLength, arc.length / 2), std::min(along, arc.length - along));
  section.curvature = curvature;
  section.camber = (arc.turn > 0 ? -eased : eased) * strict::sin(arc.bank) / strict::cos(arc.bank);
  return section;
}

Section Track::at(float distance) const {
  const auto next = std::ranges::upper_bound(bends_, distance, {}, &Arc::start);
  Section section{.centre = kForward * distance};
  if (next != bends_.begin()) section = follow(*std::prev(next), distance - std::prev(next)->start);
  for (const Hill& hill : hills_) {
    const float share = std::clamp((distance - hill.start) / hill.length, 0.0F, 1.0F);
    section.centre.y += hill.rise * share * share * (3 - 2 * share);
    section.grade += hill.rise * 6 * share * (1 - share) / hill.length;
  }
  return section;
}

Vec3 Track::toWorld(Vec3 place) const {
  if (isPlain()) return place;
  const Section section = at(distanceOf(place));
  return section.centre + section.right() * place.x + kUp * (place.y + section.camber * place.x);
}

Placement Track::toWorld(const Placement& placement) const {
  if (isPlain()) return placement;
  return {toWorld(placement.position), at(distanceOf(placement.position)).orientation() * placement.orientation};
}

Placement Track::laid(Vec3 place) const {
  if (isPlain()) return {place};
  return {toWorld(place), Quat(kUp, normalAt(place)) * at(distanceOf(place)).orientation()};
}

Mat4 Track::fitted(Vec3 place, Vec3 size) const {
  const Vec3 origin = toWorld(place);
  const Vec3 middle = place + kForward * (size.z / 2);
  const Vec3 across = (toWorld(middle + kRight) - toWorld(middle)) * size.x;
  const Vec3 back = origin - toWorld(place + kForward * size.z);
  return {Vec4(across, 0), Vec4(kUp * size.y, 0), Vec4(back, 0), Vec4(origin, 1)};
}

Vec3 Track::normalAt(Vec3 place) const {
  constexpr float kStep = 0.25F;
  const Vec3 along = toWorld(place + kForward * kStep) - toWorld(place - kForward * kStep);
  return directionOr(glm::cross(toWorld(place + kRight) - toWorld(place), along), kUp);
}

Vec3 Track::toCourse(Vec3 point, float guess) const {
  constexpr int kNewtonSteps = 4;
  constexpr float kMaxStep = 8;
  if (isPlain()) return point;
  Section section = at(guess);
  for (int step = 0; step < kNewtonSteps; ++step) {
    const Vec3 offset = point - section.centre;
    const float ahead = glm::dot(offset, section.forward()) / section.stretchAt(glm::dot(offset, section.right()));
    guess += std::clamp(ahead, -kMaxStep, kMaxStep);
    section = at(guess);
  }
  const float x = glm::dot(point - section.centre, section.right());
  return {x, point.y - section.centre.y - section.camber * x, -guess};
}

Vec3 Track::locate(Vec3 point, float length) const {
  constexpr float kSpacing = 4;
  float nearest = 0;
  float least = std::numeric_limits<float>::max();
  for (int sample = 0; sample <= static_cast<int>(length / kSpacing); ++sample) {
    const float distance = static_cast<float>(sample) * kSpacing;
    const float away = glm::distance(point, at(distance).centre);
    if (away >= least) continue;
    least = away;
    nearest = distance;
  }
  return toCourse(point, nearest);
}

}  // namespace zygote::obstacles
