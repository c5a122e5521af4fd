// Everything that the voyage's rules remember, as plain data. All of it is in the hash. Times are seconds.
#pragma once

#include <array>
#include <cstdint>
#include <variant>
#include <vector>

#include "core/random.hpp"
#include "game/body.hpp"
#include "game/game_options.hpp"
#include "game/input.hpp"
#include "game/voyage/level/level.hpp"
#include "game/voyage/rules/mutation.hpp"

namespace zygote::voyage {

/// Names an enemy, a shot or a pickup for as long as it lasts. Never used twice in a level; each list is in its order.
using Id = std::uint32_t;
inline constexpr Id kNoId = 0;

inline constexpr float kFullMembrane = 100;
inline constexpr float kFullEnzyme = 100;

enum class Side { None, Left, Right };

/// The beat of a tail.
struct Tail {
  Side lastSide = Side::None;
  float sinceStroke = 10;
  float interval = 1;  ///< Between the last two strokes.
  float rhythm = 0;    ///< From 0 to 1: how steady the strokes have been. It makes them push harder.
};

/// The player, and the body of every enemy. Only sperm use the tail.
struct Swimmer : Body {
  Vec3 spin{0};  ///< Radians a second of pitch up, yaw left and roll left. `velocity` is through the water.
  Tail tail;
  bool stuck = false;  ///< Held by a wall.
  Vec3 wallNormal{0};  ///< Of the wall last touched.
  bool inMucus = false;
};

struct Player : Swimmer {
  float membrane = kFullMembrane;
  float enzyme = kFullEnzyme;
  MutationSet mutations;

  bool adrift = false;  ///< A cheat may have left it inside a wall.
  bool inAcid = false;
  int latched = 0;       ///< How many antibodies hold on.
  float rolled = 0;      ///< From 0 to 1: how much of a fast roll has been made.
  float shield = 1;      ///< With that mutation: it regrows from 0, and at 1 takes a hit.
  float hidden = 0;      ///< With camouflage: from 0, plain to see, to 1.
  bool ramming = false;  ///< Has that mutation, and is fast enough to use it.
  float burn = 0;        ///< From 0 to 1: how far through the ovum's shell.

  Id target = kNoId;   ///< The enemy that the aim is being helped toward.
  Vec3 aim{kForward};  ///< The direction that a shot would take now.

  float sinceShot = 10;
  float sinceHurt = 10;
  float sinceLeap = 10;
  float sinceWhirl = 10;
  float damageTaken = 0;
  std::array<bool, 3> wasHeld{};  ///< Last tick's left stroke, right stroke and fire.
};

enum class Mode {
  Idle,    ///< Drifting or on patrol, unaware.
  Hunt,    ///< After the player.
  Search,  ///< Looking where it last saw the player.
  WindUp,  ///< The warning before it strikes.
  Strike,
  Recover,  ///< Spent or stunned, and open to attack.
  Latched,  ///< An antibody on the player.
  Race,
  Burn,  ///< A racer at the ovum's shell.
};

/// What a wind-up leads to.
enum class Attack {
  Shoot,   ///< A sperm's shot, or the macrophage's volley.
  Lunge,   ///< A dash along its facing.
  Gulp,    ///< The macrophage sucks the water in.
  Summon,  ///< The macrophage sheds antibodies.
};

struct WeakPoint {
  Vec3 offset{0};  ///< From the macrophage's centre, in its own space. It lies on the surface.
  float radius = 1;
  float health = 0;   ///< At 0 it has burst.
  int phase = 0;      ///< In which it can be hurt.
  bool open = false;  ///< It can be hurt now.
};

inline constexpr int kMacrophagePhases = 3;

struct RacerState {
  float pace = 1;
  float burn = 0;  ///< From 0 to 1: how far it is through the ovum's shell.
};

struct MacrophageState {
  int phase = 0;
};

struct Enemy : Swimmer {
  Id id = kNoId;
  Species species = Species::Fighter;
  float health = 1;
  float fullHealth = 1;
  bool awake = false;  ///< One far from the player sleeps, unless it is a racer.

  Mode mode = Mode::Idle;
  Attack attack = Attack::Shoot;
  float modeSeconds = 0;  ///< Spent in this mode.
  float modeLength = 0;   ///< How long it lasts, where that is fixed.
  float sinceHurt = 10;

  bool seesPlayer = false;
  float sinceSeen = 100;
  Vec3 lastSeen{0};
  Vec3 home{0};                       ///< For a latched antibody, its place in the player's own space.
  Vec3 destination{0};                ///< Where it is making for.
  Vec3 lane{0};                       ///< Its own offset from the common way, within the unit ball.
  int plan = -1;                      ///< Which of Level::enemies it came from, if any.
  int waypoint = 0;                   ///< Along its patrol, or through its attacks.
  float remaining = 0;                ///< Its distance from the goal. Only a racer's is kept up to date.
  std::vector<WeakPoint> weakPoints;  ///< If there are any, nothing else of it can be hurt.
  std::variant<std::monostate, RacerState, MacrophageState> own;  ///< What only its species needs.

  /// Of another species, the defaults.
  template <typename SpeciesState>
  SpeciesState as() const {
    return std::holds_alternative<SpeciesState>(own) ? std::get<SpeciesState>(own) : SpeciesState{};
  }
  /// Rises from 0 to 1 as it winds up to strike, and is otherwise 0.
  float warning() const { return mode == Mode::WindUp ? modeSeconds / modeLength : 0; }
  Sphere sphereOf(const WeakPoint& point) const {
    return {position() + placement.orientation * point.offset, point.radius};
  }
};

enum class Shooter { Player, Sperm, Macrophage };

struct Shot {
  Id id = kNoId;
  Shooter shooter = Shooter::Player;
  Vec3 position{0};
  Vec3 previous{0};
  Vec3 velocity{0};
  float radius = 0.4F;
  float damage = 0;
  float secondsLeft = 0;
  Id target = kNoId;   ///< What it homes on.
  Id lastHit = kNoId;  ///< What it has just pierced.
  int passes = 0;      ///< How many more times it may pierce or rebound.
};

struct Pickup {
  Id id = kNoId;
  PickupKind kind = PickupKind::Glucose;
  Mutation mutation = Mutation::TwinTail;  ///< If it is one.
  Vec3 position{0};
  Vec3 previous{0};
};

/// One of the cells round the ovum. It stops bodies and shots until it is burned away.
struct CloudCell {
  Sphere sphere;
  float health = 1;  ///< From 1 to 0, when it is gone. It keeps its place in the list.
};

/// The ovum's shell is Level::goal, and each sperm burns its own way through: see Player::burn and RacerState::burn.
struct Ovum {
  std::vector<CloudCell> cloud;
  Vec3 breach{0, 1, 0};  ///< From her centre toward where the player has been burning, or where the winner went in.
};

struct RaceStandings {
  int racers = 0;    ///< The player included. 0 if there is no race.
  int place = 0;     ///< The player's, from 1.
  int finished = 0;  ///< Rivals that are already through.
};

struct Heart {
  int beats = 0;
  float phase = 0;  ///< From 0, on a beat, to 1.
};

/// Where the beacon has got to in Level::messages.
struct Tutorial {
  int spoken = 0;                ///< How many. The latest is the one before this.
  Lesson lesson = Lesson::None;  ///< What the latest is still waiting for.
  float practice = 0;            ///< From 0 to 1: how much of that has been done.
  float sinceSpoken = 10;
  std::vector<int> visited;  ///< Those with a place that have been spoken.
};

enum class Defeat { None, Destroyed, Outraced };

/// How long each last scene lasts, in ticks.
inline constexpr int kDestroyedSceneTicks = 150;
inline constexpr int kOutracedSceneTicks = 240;
inline constexpr int kPassageSceneTicks = 110;
inline constexpr int kFusionSceneTicks = 900;

struct State {
  std::int64_t tick = 0;
  double seconds = 0;  ///< The level's clock, which stops when it is won or lost.
  Outcome outcome = Outcome::Playing;
  Defeat defeat = Defeat::None;
  int ticksSinceOutcome = 0;
  bool cheated = false;

  Player player;
  std::vector<Enemy> enemies;
  std::vector<Shot> shots;
  std::vector<Pickup> pickups;
  Ovum ovum;  ///< Its cloud is empty unless the goal is the ovum.
  RaceStandings race;
  Heart heart;
  Tutorial tutorial;

  float remaining = 0;   ///< The player's distance from the goal, along the way.
  float progress = 0;    ///< From 0 to 1: the most of the way that the player has come.
  bool goalOpen = true;  ///< A passage is shut while a macrophage lives.
  int checkpoint = 0;    ///< The last one passed, counted from 1. Those on other branches are skipped.
  double checkpointSeconds = 0;
  MutationSet checkpointMutations;
  bool checkpointCheated = false;

  std::vector<Mutation> offers;  ///< After a win, until one is chosen.

  Random random;
  Id lastId = kNoId;
};

/// Null if it is gone.
const Enemy* findEnemy(const State& state, Id id);

std::uint64_t hashOf(const State& state);

}  // namespace zygote::voyage
