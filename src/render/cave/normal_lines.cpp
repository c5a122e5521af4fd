#include "render/cave/normal_lines.hpp"

namespace zygote {
namespace {

constexpr float kReachInCells = 36;
constexpr float kLengthInCells = 0.7F;
constexpr float kMaxLength = 6;
constexpr Colour kVertexNormal{0.4F, 1, 0.6F, 1};
constexpr Colour kFaceNormal{1, 0.9F, 0.3F, 1};

}  // namespace

void addNormalLines(const RenderContext& context, std::vector<DebugLine>& lines) {
  const RenderSettings& settings = context.settings;
  if (!context.frame.cave || !(settings.showNormal || settings.showFaceNormal)) return;
  const World& world = *context.frame.cave->world;
  const Vec3 eye = context.frame.camera.placement().position;
  const Vec2 viewer = Vec2(eye.x, eye.z) / world.cellSize();
  const Vec2 lastCell(world.columns() - 2, world.rows() - 2);
  const glm::ivec2 first = glm::clamp(viewer - kReachInCells, Vec2(0), lastCell);
  const glm::ivec2 last = glm::clamp(viewer + kReachInCells, Vec2(0), lastCell);
  const float length = std::min(kLengthInCells * world.cellSize().x, kMaxLength);

  for (int row = first.y; row <= last.y; ++row) {
    for (int column = first.x; column <= last.x; ++column) {
      const float nearness = 1 - glm::smoothstep(0.7F, 1.0F, glm::distance(Vec2(column, row), viewer) / kReachInCells);
      if (nearness <= 0 || world.waterAtVertex(column, row).depth() <= 0) continue;
      const auto add = [&](Vec3 foot, Vec3 normal, Colour colour) {
        if (!context.isCulled({foot, length})) lines.push_back({foot, foot + normal * length, faded(colour, nearness)});
      };
      for (const Sheet sheet : {Sheet::Floor, Sheet::Ceiling}) {
        if (sheet == Sheet::Ceiling && context.frame.outsideCamera) break;
        if (settings.showNormal) add(world.vertex(sheet, column, row), world.normal(sheet, column, row), kVertexNormal);
        for (int half = 0; half < 2 && settings.showFaceNormal; ++half) {
          const auto [a, b, c] = world.triangle(sheet, column, row, half);
          add((a + b + c) / 3.0F, directionOr(glm::cross(b - a, c - a), kUp), kFaceNormal);
        }
      }
    }
  }
}

}  // namespace zygote
