// A voyage level, loaded and checked: every position is in water that the player can reach. Never changed once made.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "game/common/level_finder.hpp"
#include "stage/frame.hpp"
#include "world/flow_field.hpp"

namespace zygote::voyage {

/// What an enemy is. Fighters and racers are both of the kind `sperm`.
enum class Species { Fighter, Racer, Neutrophil, Antibody, Macrophage };

/// A model that the level names, with its clip.
struct Look {
  Path model;
  Path keys;                     ///< Empty if it has none.
  bool keysAreBorrowed = false;  ///< They were made for the model that this replaces, and need not fit.
  std::shared_ptr<const Model> figure;
};

/// An animated model that is only scenery.
struct Ornament {
  std::size_t look = 0;  ///< Into Level::looks.
  Placement placement;
  float scale = 1;
  float drift = 0;  ///< It wanders this far from its place.
};

struct Checkpoint : Placement {
  /// It is passed on coming this near. With 0, on coming as near to the goal as it is, by any way.
  float radius = 0;
};

struct EnemySpawn {
  Species species = Species::Fighter;
  Vec3 position{0};
  std::vector<Vec3> patrol;         ///< A loop of places, each in sight of the next. It may be empty.
  int count = 1;                    ///< More make a shoal round the position.
  float pace = 1;                   ///< A racer's share of the usual pace.
  std::optional<std::size_t> look;  ///< Into Level::looks, if it does not look like its species.
  float scale = 1;                  ///< Of its looks alone.
};

enum class PickupKind { Glucose, Zinc, Mutation };

struct PickupSpawn {
  PickupKind kind = PickupKind::Glucose;  ///< Glucose mends the membrane, and zinc refills enzyme.
  Vec3 position{0};
  std::string mutation;  ///< Its name. If it is empty or already owned, the seed picks another.
};

/// Acid lies on the floor within `radius` of `surface`, up to the height of `surface`.
struct AcidPool {
  Vec3 surface{0};
  float radius = 1;
};

/// What a message teaches. It stays up until the player has done that, and later lessons wait for it.
enum class Lesson { None, Stroke, Yaw, Pitch, Roll, Fire };

/// Spoken by the beacon when the player has come this far. "{action}" stands for that action's key.
struct Message {
  float progress = 0;  ///< The share of the way from the start to the goal.
  std::string text;
  Lesson lesson = Lesson::None;
  std::optional<Sphere> place;  ///< It is spoken on coming into this instead, and its `progress` is never reached.
};

/// A `Passage` leads on to the next level, and opens once no macrophage is left. The `Ovum` must be burned into.
enum class Goal { Passage, Ovum };

struct Level {
  std::string name;
  std::string title;
  std::string subtitle;  ///< A line under the title, as the level opens.
  std::string next;      ///< The name of the level that a win leads to, if any.
  std::string music;
  LevelSource source;

  std::shared_ptr<const World> world;
  std::shared_ptr<const FlowField> route;  ///< To the goal.
  float length = 0;                        ///< Of the route from the start.

  Placement start;
  Goal goalKind = Goal::Passage;
  Sphere goal;
  std::vector<Checkpoint> checkpoints;  ///< In order of progress.

  std::vector<EnemySpawn> enemies;
  std::vector<PickupSpawn> pickups;
  std::vector<AcidPool> acid;
  std::vector<Sphere> mucus;
  std::vector<Look> looks;
  std::vector<Ornament> ornaments;
  std::vector<Sphere> solids;     ///< Round the ornaments that stop bodies and shots.
  std::vector<Message> messages;  ///< In order of progress.

  float heartbeatSeconds = 1.2F;
  float surge = 0;    ///< The top speed at which each heartbeat's contraction carries the water toward the goal.
  float current = 0;  ///< The speed of a steady flow away from the goal, in mid-passage. It is slack near the walls.
  bool mustWinRace = false;  ///< The level is lost if a racer finishes first. Always so at the ovum.
  float goldSeconds = 0;     ///< The time for a gold medal, which silver and bronze are measured from.

  int crowd = 0;  ///< How many harmless siblings swim round the player.
  Atmosphere atmosphere;
  Tissue tissue;
};

struct Survey;

/// Its titles come from Lua files alone, with no maps, so listing is quick.
LevelFinder cavesIn(const SearchPath& data);

bool isEndless(const std::string& level);

/// `level` is a name that LevelFinder knows, a Lua file, "endless" or "endless-N" (the Nth generated cave of this
/// seed), or a PNG to use as the floor, under the PNG `ceiling` if that is not empty.
Level loadLevel(const SearchPath& data, const std::string& level, const std::string& ceiling, std::uint64_t seed,
                const Warn& warn, const LoadProgress& loadProgress = {}, Survey* survey = nullptr);

/// The model, with the keys as its one clip.
std::shared_ptr<const Model> loadFigure(const Look& look, const Warn& warn);

}  // namespace zygote::voyage
