#include "session/catalogue.hpp"

#include "game/mayari/mayari.hpp"
#include "game/obstacles/obstacles.hpp"
#include "game/voyage/voyage.hpp"

namespace zygote {

Catalogue makeCatalogue(const Path& dataRoot, const Warn& warn) {
  return {
      {.name = "voyage",
       .title = "Zygote",
       .make = [=] { return makeVoyage(dataRoot, warn); },
       .medium = {.bloom = true},
       .high = {.antialias = true,
                .bloom = true,
                .motionBlur = true,
                .shadows = Shadows::Variance,
                .mipmap = Mipmap::Linear},
       .endless = "endless",
       .blurb = "Swim, fight, and reach the ovum first."},
      {.name = "obstacles",
       .title = "Obstacles",
       .make = [=] { return makeObstacles(dataRoot, warn); },
       .medium = {.bloom = true, .shadows = Shadows::Variance},
       .high = {.antialias = true,
                .bloom = true,
                .motionBlur = true,
                .shadows = Shadows::Variance,
                .mipmap = Mipmap::Linear},
       .oneRun = true,
       .usesBullet = true,
       .blurb = "Race the clock over toy blocks in the sky.",
       .hints = {{"Left drag", "orbit the camera"}, {"Wheel", "zoom"}}},
      {.name = "mayari",
       .title = "Mayari",
       .make = [=] { return makeMayari(dataRoot, warn); },
       .medium = {.toon = true, .contours = true},
       .high = {.antialias = true,
                .bloom = true,
                .toon = true,
                .contours = true,
                .shadows = Shadows::Volume,
                .mipmap = Mipmap::Linear},
       .usesBullet = true,
       .blurb = "Call the day and the night, and lead a moon spirit home.",
       .hints = {{"Right drag", "look round"}, {"Wheel", "zoom"}}},
  };
}

std::vector<std::string> namesIn(const Catalogue& catalogue) {
  std::vector<std::string> names;
  for (const GameInfo& info : catalogue) names.push_back(info.name);
  return names;
}

}  // namespace zygote
