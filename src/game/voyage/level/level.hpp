// A voyage level, loaded and checked: every position is in water that the player can reach. Never changed once made.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "game/common/level_finder.hpp"
#include "game/voyage/level/mechanisms.hpp"
#include "stage/frame.hpp"
#include "world/flow_field.hpp"

namespace zygote::voyage {

/// What an enemy is. Fighters and racers are both of the kind `sperm`.
enum class Species { Fighter, Racer, Neutrophil, Antibody, Macrophage, Caster, Swarm };

/// While one lives, gates and the passage stay shut.
constexpr bool isBoss(Species species) {
  return species == Species::Macrophage || species == Species::Swarm;
}

/// What an enemy does until it is disturbed.
enum class Repose { Awake, Asleep, InTheWall };

/// A model that the level names, with its clip.
struct Look {
  Path model;
  Path keys;                     ///< Empty if it has none.
  bool keysAreBorrowed = false;  ///< They were made for the model that this replaces, and need not fit.
  std::shared_ptr<const Model> figure;
  std::shared_ptr<const Colliders> colliders;  ///< Only for a mechanism.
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
  std::optional<std::size_t> gland;  ///< It is passed on waking this one instead.
};

struct EnemySpawn {
  Species species = Species::Fighter;
  Vec3 position{0};
  std::vector<Vec3> patrol;         ///< A loop of places, each in sight of the next. It may be empty.
  int count = 1;                    ///< More make a shoal round the position.
  float pace = 1;                   ///< A racer's share of the usual pace.
  std::optional<std::size_t> look;  ///< Into Level::looks, if it does not look like its species.
  float scale = 1;                  ///< Of its looks alone.
  float size = 1;                   ///< Of its body, and so of its looks too.
  float toughness = 1;              ///< Multiplies its health.
  Repose repose = Repose::Awake;
};

enum class PickupKind { Glucose, Zinc, Mutation, Atp, Secret };
inline constexpr int kMaxSecrets = 16;

struct PickupSpawn {
  PickupKind kind = PickupKind::Glucose;  ///< Glucose mends the membrane, and zinc refills enzyme.
  Vec3 position{0};
  std::string mutation;  ///< Its name. If it is empty or already owned, the seed picks another.
  int secret = 0;        ///< Which of the level's secrets it is, from 0.
  float seconds = 0;     ///< If not 0, the mutation lasts only this long, and the pickup comes back.
};

/// Acid lies on the floor within `radius` of `surface`, up to the height of `surface`.
struct AcidPool {
  Vec3 surface{0};
  float radius = 1;
  float depth = 0;  ///< Over the floor at its centre. In its `phases`, it wells up by this much.
  Phases phases = 0;
};

/// What a message teaches. It stays up until the player has done that, and later lessons wait for it.
enum class Lesson { None, Stroke, Yaw, Pitch, Roll, Fire, Dash, Dodge };

/// Spoken by the beacon when the player has come this far. "{action}" stands for that action's key.
struct Message {
  float progress = 0;  ///< The share of the way from the start to the goal.
  std::string text;
  Lesson lesson = Lesson::None;
  std::optional<Sphere> place;  ///< It is spoken on coming into this instead, and its `progress` is never reached.
};

/// A `Passage` leads on to the next level, and opens once no boss is left. The `Ovum` must be burned into. A `Fork`
/// is the two exits of a cave of Endless.
enum class Goal { Passage, Ovum, Fork };

namespace endless {
struct Fork;
}

struct Level {
  std::string name;
  std::string title;
  std::string subtitle;  ///< A line under the title, as the level opens.
  std::string next;      ///< The name of the level that a win leads to, if any.
  std::string music;
  LevelSource source;

  std::shared_ptr<const World> world;
  std::shared_ptr<const FlowField> route;      ///< To the goal, by no shortcut.
  std::shared_ptr<const FlowField> boldRoute;  ///< By every one. Null if there are none.
  float length = 0;                            ///< Of the route from the start, by way of the glands.

  Placement start;
  Goal goalKind = Goal::Passage;
  Sphere goal;
  std::shared_ptr<const endless::Fork> fork;
  std::vector<Checkpoint> checkpoints;  ///< In order of progress.

  std::vector<EnemySpawn> enemies;
  std::vector<PickupSpawn> pickups;
  std::vector<AcidPool> acid;
  std::vector<Sphere> mucus;
  std::vector<Look> looks;
  std::vector<Ornament> ornaments;
  std::vector<Sphere> solids;     ///< Round the ornaments that stop bodies and shots.
  std::vector<Message> messages;  ///< In order of progress.

  std::vector<Mover> movers;
  std::vector<Barrier> barriers;
  std::vector<Jet> jets;
  std::vector<Shortcut> shortcuts;
  std::vector<Gland> glands;
  std::vector<Vec3> lamps;  ///< Polyps that light up when they are disturbed.
  std::optional<Tide> tide;
  int secrets = 0;

  int rivals = 0;
  float gridSpacing = 0;  ///< Each place in the standings starts this far behind the one before.
  int offers = 3;         ///< How many mutations are laid out after a win.
  int thinSpots = 0;      ///< In the ovum's shell. With any, the rest of it is thick.
  float cloudDepth = 0;   ///< Of a loose cloud round the ovum. With 0, it is one tight layer.
  Vec2 darkStretch{0};    ///< The progress between which the beacon goes out.
  float view = 1;         ///< Multiplies how far one can see.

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

/// The pack of the first release's six levels.
inline constexpr std::string_view kFirstVoyage = "first-voyage";
/// The pack of short tracks, for several people.
inline constexpr std::string_view kRaces = "races";

/// Its titles come from Lua files alone, with no maps, so listing is quick.
LevelFinder cavesIn(const SearchPath& data);

/// N of "endless-N", which is 1 for "endless". Nothing for any other name.
std::optional<int> endlessNumber(std::string_view name);
bool isEndless(const std::string& level);

/// `level` is a name that LevelFinder knows, a Lua file, "endless" or "endless-N" (the first release's Nth cave of this
/// seed), or a PNG to use as the floor, under the PNG `ceiling` if that is not empty.
Level loadLevel(const SearchPath& data, const std::string& level, const std::string& ceiling, std::uint64_t seed,
                const Warn& warn, const LoadProgress& loadProgress = {}, Survey* survey = nullptr);

/// The model, with the keys as its one clip.
std::shared_ptr<const Model> loadFigure(const Look& look, const Warn& warn);

}  // namespace zygote::voyage
