#include "game/voyage/view/exploration.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace zygote::voyage {
namespace {

constexpr float kFinestSurvey = 5;
constexpr float kMaxSurveyNodes = 200'000;
constexpr float kMaxSurveySide = 2000;  ///< In nodes.
constexpr float kMinMappedDepth = 1.5F;
constexpr int kShoreBisections = 4;

float surveySpacing(Vec2 extent) {
  return std::max(
      {kFinestSurvey, std::sqrt(extent.x * extent.y / kMaxSurveyNodes), std::max(extent.x, extent.y) / kMaxSurveySide});
}

}  // namespace

Exploration::Exploration(std::shared_ptr<const World> world)
    : world_(std::move(world)),
      spacing_(surveySpacing(world_->shape().extent)),
      bounds_{world_->shape().extent, Vec2(0)} {
  const glm::ivec2 size = nodeAt(world_->shape().extent) + 2;
  nodes_ = {size.x, size.y, Node::Unsurveyed};
  traced_ = {size.x, size.y};
  strips_.resize(static_cast<std::size_t>(size.y));
}

bool Exploration::isWet(Vec2 point) const {
  return point == glm::clamp(point, Vec2(0), world_->shape().extent) &&
         world_->waterAt(point.x, point.y).depth() > kMinMappedDepth;
}

bool Exploration::isWater(glm::ivec2 node) {
  if (!nodes_.contains(node.x, node.y)) return false;
  Node& known = nodes_.at(node.x, node.y);
  if (known == Node::Unsurveyed) known = isWet(placeOf(node)) ? Node::Unseen : Node::Wall;
  return known != Node::Wall;
}

bool Exploration::hasSeen(Vec2 point) const {
  // A thing by a wall may be nearest to a node that is in it.
  const glm::ivec2 least = nodeAt(point - spacing_ / 2);
  return std::ranges::any_of(std::array<glm::ivec2, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}, [&](glm::ivec2 corner) {
    const glm::ivec2 node = least + corner;
    return nodes_.contains(node.x, node.y) && nodes_.at(node.x, node.y) == Node::Seen;
  });
}

void Exploration::lookFrom(Vec2 point, float reach) {
  const glm::ivec2 here = nodeAt(point);
  if (here == lastNode_) return;
  lastNode_ = here;
  const int steps = static_cast<int>(reach / spacing_) + 1;
  const int rays = 8 * steps;
  int firstRow = nodes_.height;
  int lastRow = -1;
  for (int ray = 0; ray < rays; ++ray) {
    const float angle = kTau * static_cast<float>(ray) / static_cast<float>(rays);
    const Vec2 stride = Vec2(std::cos(angle), std::sin(angle)) * spacing_;
    for (int step = 0; step <= steps; ++step) {
      const glm::ivec2 node = nodeAt(point + stride * static_cast<float>(step));
      if (!isWater(node)) {
        if (step == 0) continue;
        break;
      }
      if (nodes_.at(node.x, node.y) == Node::Seen) continue;
      see(node);
      firstRow = std::min(firstRow, node.y);
      lastRow = std::max(lastRow, node.y);
    }
  }
  for (int row = firstRow; row <= lastRow; ++row) remakeStrips(row);
}

void Exploration::see(glm::ivec2 node) {
  nodes_.at(node.x, node.y) = Node::Seen;
  bounds_ = {glm::min(bounds_.from, placeOf(node)), glm::max(bounds_.to, placeOf(node))};
  for (const glm::ivec2 back : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) traceWall(node - back);
}

/// Marching squares: a wall crosses each side that has water at one end only.
void Exploration::traceWall(glm::ivec2 square) {
  if (std::exchange(traced_.at(square.x, square.y), std::uint8_t{1}) != 0) return;
  const std::array corners{square, square + glm::ivec2(1, 0), square + 1, square + glm::ivec2(0, 1)};
  std::array<Vec2, 4> crossings{};
  std::size_t count = 0;
  for (std::size_t side = 0; side < corners.size(); ++side) {
    const glm::ivec2 first = corners[side];
    const glm::ivec2 second = corners[(side + 1) % corners.size()];
    if (isWater(first) == isWater(second)) continue;
    Vec2 wet = placeOf(isWater(first) ? first : second);
    Vec2 dry = placeOf(isWater(first) ? second : first);
    for (int round = 0; round < kShoreBisections; ++round) {
      const Vec2 middle = (wet + dry) / 2.0F;
      (isWet(middle) ? wet : dry) = middle;
    }
    crossings[count++] = (wet + dry) / 2.0F;
  }
  for (std::size_t end = 1; end < count; end += 2) walls_.push_back({crossings[end - 1], crossings[end]});
}

void Exploration::remakeStrips(int row) {
  std::vector<Line>& strips = strips_[static_cast<std::size_t>(row)];
  strips.clear();
  const Vec2 half{spacing_ / 2, 0};
  for (int column = 1; column < nodes_.width; ++column) {
    if (nodes_.at(column, row) != Node::Seen) continue;
    const Vec2 place = placeOf({column, row});
    if (nodes_.at(column - 1, row) != Node::Seen) strips.push_back({place - half});
    strips.back().to = place + half;
  }
}

}  // namespace zygote::voyage
