#include <algorithm>

#include "game/voyage/level/generated.hpp"

namespace zygote::voyage {
namespace {

constexpr float kPeacefulStart = 170;  ///< Nothing nearer notices a player who has not moved.
constexpr float kPeacefulEnd = 50;
constexpr float kCheckpointSpacing = 650;
constexpr float kFoodSpacing = 170;

EnemyDraft encounter(const Place& place, float danger, Random& random) {
  const auto upTo = [&](float max) { return 1 + static_cast<int>(random.unit() * max); };
  const float kind = random.unit();
  if (kind < 0.2F) return {.place = place, .species = Species::Antibody, .count = 3 + upTo(2 + 6 * danger)};
  if (kind < 0.2F + 0.45F * std::min(danger, 1.0F)) {
    return {.place = place, .species = Species::Neutrophil, .count = upTo(1.6F * danger), .range = 80};
  }
  return {.place = place, .species = Species::Fighter, .count = upTo(1.3F + 2 * danger)};
}

}  // namespace

void populate(Draft& draft, float length, float danger, Random& random) {
  // Calls `put` for places about `spacing` apart, from `first` on.
  const auto spread = [&](float first, float spacing, const auto& put) {
    const int count = static_cast<int>(std::ceil((length - kPeacefulEnd - first) / spacing));
    for (int index = 0; index < count; ++index) {
      const float distance = first + spacing * (static_cast<float>(index) + random.between(0, 0.4F));
      const float along = std::min(distance, length - kPeacefulEnd) / length;
      put(Place{.along = along, .aside = random.between(-12, 12), .height = random.between(0.35F, 0.65F)}, index);
    }
  };
  spread(kPeacefulStart, 190 / (1 + danger), [&](const Place& place, int index) {
    draft.enemies.push_back(index == 0 ? EnemyDraft{place} : encounter(place, danger, random));
  });
  spread(std::min(kFoodSpacing, length / 3), kFoodSpacing, [&](const Place& place, int index) {
    draft.pickups.push_back({place, index % 3 == 2 ? PickupKind::Zinc : PickupKind::Glucose});
  });
  spread(kCheckpointSpacing, kCheckpointSpacing,
         [&](const Place& place, int /*index*/) { draft.checkpoints.push_back({{.along = place.along}}); });

  // A route too short for a peaceful start still has one rival, as far off as it can be.
  if (draft.enemies.empty()) draft.enemies.push_back({.place = {.along = 0.75F}});
}

}  // namespace zygote::voyage
