// A passage is drawn as a painter would: with a round brush, dabbed closely along its curve.
#include "world/carver/plan.hpp"

#include <algorithm>
#include <future>

#include "world/carver/noise.hpp"
#include "world/spline.hpp"

namespace zygote {
namespace {

constexpr float kDabSpacing = 4;
constexpr float kBlendDistance =
    2.5F;  ///< A dab's say falls by a factor of e for each of these that it is behind the best.
constexpr float kMinInfluence = -5;  ///< As a power of e.

struct Dab {
  Knot knot;
  Vec2 tangent{0};  ///< Zero for a round chamber.
  float along = 0;
  Pleats pleats;
};

Knot knotInSpan(const std::vector<Knot>& knots, std::size_t span, float t) {
  const Knot& a = knots[span > 0 ? span - 1 : 0];
  const Knot& b = knots[span];
  const Knot& c = knots[span + 1];
  const Knot& d = knots[std::min(span + 2, knots.size() - 1)];
  const float ease = glm::smoothstep(0.0F, 1.0F, t);  // Unlike the curve, this can't overshoot and pinch a passage.
  return {catmullRom(a.place, b.place, c.place, d.place, t),
          catmullRom(a.elevation, b.elevation, c.elevation, d.elevation, t), glm::mix(b.halfWidth, c.halfWidth, ease),
          glm::mix(b.halfHeight, c.halfHeight, ease)};
}

float dabSpacingOf(const Sketch& sketch) {
  return std::max(kDabSpacing, 2 * sketch.cellSize);
}

void addDabs(const Passage& passage, float spacing, std::vector<Dab>& dabs) {
  if (passage.knots.size() == 1) dabs.push_back({.knot = passage.knots[0], .pleats = passage.pleats});
  float along = 0;
  for (std::size_t span = 0; span + 1 < passage.knots.size(); ++span) {
    const float steps =
        1 + std::floor(glm::distance(passage.knots[span].place, passage.knots[span + 1].place) / spacing);
    for (int step = 0; step < static_cast<int>(steps); ++step) {
      const Knot knot = knotInSpan(passage.knots, span, static_cast<float>(step) / steps);
      const Vec2 stride = knotInSpan(passage.knots, span, static_cast<float>(step + 1) / steps).place - knot.place;
      const float length = glm::length(stride);
      dabs.push_back({knot, length > 0 ? stride / length : Vec2(0), along, passage.pleats});
      along += length;
    }
  }
}

/// Round crests and narrower grooves, from -1/2 to 1/2.
float fold(float angle) {
  const float wave = 0.5F + 0.5F * strict::cos(angle);
  return 0.5F - wave * wave;
}

/// For the floor and the ceiling. `drift` shifts the folds, in radians, so that they don't look machined.
Vec2 pleatsAt(const Dab& dab, Vec2 offset, float drift) {
  const Pleats& pleats = dab.pleats;
  if (pleats.depth == 0) return Vec2(0);
  const auto around = static_cast<float>(pleats.around);
  const float perUnit = pleats.period != 0 ? kTau / pleats.period : 0;
  if (dab.tangent == Vec2(0)) {
    const float radius = glm::length(offset);
    const float offCentre = glm::smoothstep(0.1F, 0.5F, radius / dab.knot.halfWidth);  // Spokes crowd at the hub.
    return Vec2(pleats.depth * offCentre * fold(radius * perUnit + around * strict::atan2(offset.y, offset.x) + drift));
  }
  // The angle round the section, from straight down. It is taken as linear across the plan, so that folds stay
  // wider than the cells even where the wall is steep.
  const float across = (dab.tangent.x * offset.y - dab.tangent.y * offset.x) / dab.knot.halfWidth;
  const float angle = kPi / 2 * (pleats.mirrored ? std::sqrt(across * across + 0.02F) : across);
  const float phase = (dab.along + glm::dot(offset, dab.tangent)) * perUnit + drift;
  const float ceilingAngle = pleats.mirrored ? angle : kPi - angle;
  return pleats.depth * Vec2(fold(phase + around * angle), fold(phase + around * ceilingAngle));
}

/// Every second row, from 0 or from 1. No vertex depends on another, so two threads can share the work.
constexpr int kRowStep = 2;

/// Calls `visit(column, row, offset, inside)` for each vertex of those rows that a dab bears on.
template <typename Visit>
void forEachVertex(const Dab& dab, const Grid<PlanPoint>& plan, Vec2 cell, int firstRow, const Visit& visit) {
  const float reach = dab.knot.halfWidth + kPlanMargin;
  const glm::ivec2 first = glm::max(glm::ivec2((dab.knot.place - reach) / cell), 0);
  const glm::ivec2 last = glm::min(glm::ivec2((dab.knot.place + reach) / cell), {plan.width - 1, plan.height - 1});
  for (int row = first.y + (first.y + firstRow) % kRowStep; row <= last.y; row += kRowStep) {
    for (int column = first.x; column <= last.x; ++column) {
      const Vec2 offset = Vec2(column, row) * cell - dab.knot.place;
      const float inside = dab.knot.halfWidth - glm::length(offset);
      if (inside > -kPlanMargin) visit(column, row, offset, inside);
    }
  }
}

void paintRows(const std::vector<Dab>& dabs, Vec2 cell, std::uint64_t seed, int firstRow, Grid<PlanPoint>& plan) {
  for (const Dab& dab : dabs) {
    forEachVertex(dab, plan, cell, firstRow, [&](int column, int row, Vec2 /*offset*/, float inside) {
      plan.at(column, row).inside = std::max(plan.at(column, row).inside, inside);
    });
  }

  const float leastSay = strict::exp(kMinInfluence);
  HeightMap totalSay(plan.width, plan.height / kRowStep + 1);
  HeightMap drift(totalSay.width, totalSay.height);
  for (const Dab& dab : dabs) {
    forEachVertex(dab, plan, cell, firstRow, [&](int column, int row, Vec2 offset, float inside) {
      PlanPoint& point = plan.at(column, row);
      const float behind = (inside - point.inside) / kBlendDistance;
      if (behind <= kMinInfluence) return;
      float& total = totalSay.at(column, row / kRowStep);
      if (total == 0) drift.at(column, row / kRowStep) = 1.8F * smoothNoise(Vec2(column, row) * cell / 47.0F, seed);
      // A chamber is one dab where a passage is many, so it is given the say of several.
      const float say = (strict::exp(behind) - leastSay) * (dab.tangent == Vec2(0) ? 6.0F : 1.0F);
      total += say;
      const auto average = [share = say / total](float& mean, float value) { mean += (value - mean) * share; };
      const Vec2 pleats = pleatsAt(dab, offset, drift.at(column, row / kRowStep));
      average(point.elevation, dab.knot.elevation);
      average(point.halfWidth, dab.knot.halfWidth);
      average(point.halfHeight, dab.knot.halfHeight);
      average(point.floorPleat, pleats.x);
      average(point.ceilingPleat, pleats.y);
    });
  }
}

/// Blurs `inside`, which rounds the sharp spur that is left where two passages join.
void roundSpurs(Grid<PlanPoint>& plan) {
  constexpr int kRadius = 3;
  HeightMap before(plan.width, plan.height);
  for (const glm::ivec2 axis : {glm::ivec2(1, 0), glm::ivec2(0, 1), glm::ivec2(1, 0), glm::ivec2(0, 1)}) {
    std::ranges::transform(plan.values, before.values.begin(), [](auto& point) { return point.inside; });
    for (int row = kRadius; row < plan.height - kRadius; ++row) {
      for (int column = kRadius; column < plan.width - kRadius; ++column) {
        if (before.at(column, row) <= -kPlanMargin) continue;
        float sum = 0;
        for (int step = -kRadius; step <= kRadius; ++step)
          sum += before.at(column + axis.x * step, row + axis.y * step);
        plan.at(column, row).inside = sum / (2 * kRadius + 1);
      }
    }
  }
}

}  // namespace

Knot Passage::at(float position) const {
  if (knots.size() == 1) return knots.front();
  const std::size_t span = std::min(static_cast<std::size_t>(std::max(position, 0.0F)), knots.size() - 2);
  return knotInSpan(knots, span, std::clamp(position - static_cast<float>(span), 0.0F, 1.0F));
}

Grid<PlanPoint> drawPlan(const Sketch& sketch) {
  const glm::ivec2 cells = glm::round(sketch.extent / sketch.cellSize);
  const Vec2 cell = sketch.extent / Vec2(cells);
  Grid<PlanPoint> plan(cells.x + 1, cells.y + 1, {.inside = -kPlanMargin});
  std::vector<Dab> dabs;
  for (const Passage& passage : sketch.passages) addDabs(passage, dabSpacingOf(sketch), dabs);

  auto oddRows = std::async([&] { paintRows(dabs, cell, sketch.seed, 1, plan); });
  paintRows(dabs, cell, sketch.seed, 0, plan);
  oddRows.get();
  roundSpurs(plan);
  return plan;
}

double carvingWork(const Sketch& sketch) {
  constexpr double kVisitsToEach = 30;
  const auto verticesWithin = [&](float reach) {
    const glm::dvec2 side = glm::min(Vec2(2 * reach), sketch.extent) / sketch.cellSize;
    return side.x * side.y;
  };
  double work = verticesWithin(sketch.extent.x + sketch.extent.y) *
                (kVisitsToEach + static_cast<double>(sketch.pillars.size()) / 2);
  for (const Disc& basin : sketch.basins) work += 4 * verticesWithin(2 * basin.radius);
  for (const Passage& passage : sketch.passages) {
    for (std::size_t index = 0; index < passage.knots.size(); ++index) {
      const Knot& from = passage.knots[index];
      const Knot& to = passage.knots[std::min(index + 1, passage.knots.size() - 1)];
      const double dabs = 1 + glm::distance(from.place, to.place) / dabSpacingOf(sketch);
      work += dabs * verticesWithin(std::max(from.halfWidth, to.halfWidth) + kPlanMargin);
    }
  }
  return work;
}

}  // namespace zygote
