#include "session/catalogue.hpp"

#include "game/mayari/mayari.hpp"
#include "game/obstacles/obstacles.hpp"
#include "game/voyage/voyage.hpp"

namespace zygote {

Catalogue makeCatalogue(const Path& dataRoot, const Warn& warn) {
  return {
      voyageInfo(dataRoot, warn),
      obstaclesInfo(dataRoot, warn),
      mayariInfo(dataRoot, warn),
  };
}

std::vector<std::string> namesIn(const Catalogue& catalogue) {
  std::vector<std::string> names;
  for (const GameInfo& info : catalogue) names.push_back(info.name);
  return names;
}

}  // namespace zygote
