// Everything that the voyage's rules remember, as plain data. All of it is in the hash. Times are seconds.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "core/random.hpp"
#include "game/body.hpp"
#include "game/game_options.hpp"
#include "game/input.hpp"
#include "game/voyage/endless/run.hpp"
#include "game/voyage/level/level.hpp"
#include "game/voyage/level/routes.hpp"
#include "game/voyage/rules/mutation.hpp"
#include "game/voyage/rules/roster.hpp"

namespace zygote::voyage {

/// Names an enemy, a shot or a pickup for as long as it lasts. Never used twice in a level; each list is in its order.
using Id = std::uint32_t;
inline constexpr Id kNoId = 0;

inline constexpr float kFullMembrane = 100;
inline constexpr float kFullEnzyme = 100;
inline constexpr float kFullEnergy = 100;

enum class Side { None, Left, Right };

/// The beat of a tail.
struct Tail {
  Side lastSide = Side::None;
  float sinceStroke = 10;
  float interval = 1;  ///< Between the last two strokes.
  float rhythm = 0;    ///< From 0 to 1: how steady the strokes have been. It makes them push harder.
};

/// A player, and the body of every enemy. Only sperm use the tail.
struct Swimmer : Body {
  Vec3 spin{0};  ///< Radians a second of pitch up, yaw left and roll left. `velocity` is through the water.
  Tail tail;
  bool stuck = false;  ///< Held by a wall.
  Vec3 wallNormal{0};  ///< Of the wall last touched.
  bool inMucus = false;
};

/// What hurt a player.
struct Harm {
  enum class Kind { None, Fighter, Neutrophil, Macrophage, Net, Acid, Tide, Valve, Mover, Rival };
  Kind kind = Kind::None;
  std::size_t index = 0;  ///< Into Level::movers, or State::players.
};

/// Energy, how it is being earned, and what it is being spent on.
struct Drive {
  float energy = 0;
  int streak = 0;     ///< Heartbeats in a row that had a stroke on them.
  int lastBeat = -1;  ///< The last of those.
  bool skimming = false;
  bool drafting = false;  ///< In another's slipstream.
  float dashLeft = 0;
  float dodgeLeft = 0;
  float dodgeSide = 0;  ///< 1 is to the left, and -1 to the right.
};

/// One of those who race by the player's rules: a person, or a rival.
struct Player : Swimmer {
  enum class Status { Swimming, Regrowing, Finished };  ///< A person who plays alone is always swimming.

  std::optional<std::size_t> rival;  ///< Into kRoster.
  std::string_view name = "You";
  std::optional<Vec3> colour;  ///< One who plays alone has none.
  bool opponent = false;       ///< Of the first player, whose view it is: see seenBy.
  int handicap = 0;
  Status status = Status::Swimming;
  float sinceStatus = 0;
  Drive drive;
  float membrane = kFullMembrane;
  float enzyme = kFullEnzyme;
  MutationSet mutations;
  std::optional<Mutation> loan;  ///< One of those, which it has only for a moment,
  float loanLeft = 0;            ///< this long.

  bool adrift = false;  ///< A cheat may have left it inside a wall.
  bool inAcid = false;
  float inJet = 0;       ///< From 0 to 1: how fully a jet carries it.
  float snared = 0;      ///< For how much longer a net holds it.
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
  Harm lastHarm;
  Input lastInput;

  float remaining = 0;  ///< Its distance from the goal, along the way.
  float progress = 0;   ///< From 0 to 1: the most of the way that it has come.
  int rank = 0;         ///< Its place in this race, from 1. 0 if there is none.
  GlandSet glands = 0;  ///< Those that it has woken.
  int points = 0;       ///< From the levels before this one.
  int gained = 0;       ///< In this one. Those for its place come when the person has won.

  bool isSwimming() const { return status == Status::Swimming; }
  /// Whether an action is held now, and was not on the tick before.
  template <typename Action>
  bool presses(const Input& input, Action action) const {
    return input.held(action) && !lastInput.held(action);
  }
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
  Asleep,
  Lurk,  ///< In the wall, until a person comes by.
};

/// What a wind-up leads to.
enum class Attack {
  Shoot,   ///< A sperm's shot, or the macrophage's volley.
  Lunge,   ///< A dash along its facing.
  Gulp,    ///< The macrophage sucks the water in.
  Summon,  ///< A boss sheds its brood.
  Cast,    ///< A net.
};

struct WeakPoint {
  Vec3 offset{0};  ///< From a boss's centre, in its own space. It lies on the surface.
  float radius = 1;
  float health = 0;   ///< At 0 it has burst.
  int phase = 0;      ///< In which it can be hurt.
  bool open = false;  ///< It can be hurt now.
};

inline constexpr int kBossPhases = 3;

struct RacerState {
  float pace = 1;
  float burn = 0;  ///< From 0 to 1: how far it is through the ovum's shell.
};

struct BossState {
  int phase = 0;
};

struct CasterState {
  Id swarm = kNoId;  ///< The one that it circles and guards, if any.
};

struct Enemy : Swimmer {
  Id id = kNoId;
  Species species = Species::Fighter;
  float health = 1;
  float fullHealth = 1;
  bool active = false;  ///< One far from the person stands still, unless it is a racer.

  Mode mode = Mode::Idle;
  Attack attack = Attack::Shoot;
  float modeSeconds = 0;  ///< Spent in this mode.
  float modeLength = 0;   ///< How long it lasts, where that is fixed.
  float sinceHurt = 10;

  std::size_t quarry = 0;  ///< The player that it watches, hunts or holds on to.
  float alarm = 0;         ///< A sleeper wakes at 1.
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
  std::variant<std::monostate, RacerState, BossState, CasterState> own;  ///< What only its species needs.

  /// Of another species, the defaults.
  template <typename SpeciesState>
  SpeciesState as() const {
    return std::holds_alternative<SpeciesState>(own) ? std::get<SpeciesState>(own) : SpeciesState{};
  }
  /// Rises from 0 to 1 as it winds up to strike, and is otherwise 0.
  float warning() const { return mode == Mode::WindUp ? modeSeconds / modeLength : 0; }
  bool isDormant() const { return mode == Mode::Asleep || mode == Mode::Lurk; }
  /// One of a swarm can be hurt only while it is spent.
  bool isShielded() const { return as<CasterState>().swarm != kNoId && mode != Mode::Recover; }
  Sphere sphereOf(const WeakPoint& point) const {
    return {position() + placement.orientation * point.offset, point.radius};
  }
};

enum class Shooter { Player, Sperm, Macrophage, Caster };

struct Shot {
  Id id = kNoId;
  Shooter shooter = Shooter::Player;
  std::size_t player = 0;  ///< Who fired it, or whom an enemy fired it at.
  Id source = kNoId;       ///< The enemy that fired it.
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
  int secret = 0;     ///< Which, if it is one.
  float seconds = 0;  ///< For which a mutation lasts. 0 is for good.
  int plan = -1;      ///< Which of Level::pickups it is, if it comes back.
};

/// A pickup that has been taken, and will be back.
struct Restock {
  int plan = 0;
  float secondsLeft = 0;
};

/// One of the cells round the ovum. It stops bodies and shots until it is burned away.
struct CloudCell {
  Sphere sphere;
  float health = 1;  ///< From 1 to 0, when it is gone. It keeps its place in the list.
};

/// The ovum's shell is Level::goal, and each sperm burns its own way through: see Player::burn and RacerState::burn.
struct Ovum {
  std::vector<CloudCell> cloud;
  std::vector<Vec3> thinSpots;  ///< From her centre toward each.
  Vec3 breach{0, 1, 0};  ///< From her centre toward where the player has been burning, or where the winner went in.
};

struct RaceStandings {
  int racers = 0;  ///< The player included. 0 if there is no race.

  int finished = 0;              ///< Rivals that are already through.
  std::optional<double> endsAt;  ///< Once one of several people is through.
};

struct Heart {
  int beats = 0;
  float phase = 0;  ///< From 0, on a beat, to 1.
};

struct BarrierState {
  float open = 0;  ///< Of a plug or a gate, from 0 to 1.
  float wear = 0;  ///< A plug bursts at 1.
  float sinceBurst = 0;
};

/// Each list is in the order of the level's own.
struct Mechanisms {
  std::vector<std::optional<double>> moverStarts;  ///< The time at which each set off.
  std::vector<BarrierState> barriers;
  std::vector<float> lamps;                 ///< For how much longer each is lit.
  std::array<float, kBossPhases> phases{};  ///< From 0 to 1: how far the arena has become that of each phase.
  std::optional<float> tide;                ///< How far its front is from the goal, once it has set off.
};

/// How things stood at the last checkpoint, beyond what the level itself says.
struct Snapshot {
  struct Racer {
    Vec3 position{0};
    GlandSet glands = 0;
    int gained = 0;
    int finishedAs = 0;  ///< Its place, if it was already through.
  };
  double seconds = 0;
  MutationSet mutations;
  bool cheated = false;
  unsigned secrets = 0;
  float damageTaken = 0;
  std::vector<Racer> racers;  ///< In the order of State::players. Empty at the level's start.
};

/// A mutation that a rival took before the person could choose.
struct Pick {
  std::size_t player = 0;
  Mutation mutation{};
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
  int rules = kRulesVersion;
  std::int64_t tick = 0;
  double seconds = 0;  ///< The level's clock, which stops when it is won or lost.
  Outcome outcome = Outcome::Playing;
  Defeat defeat = Defeat::None;
  int ticksSinceOutcome = 0;
  bool cheated = false;

  std::vector<Player> players = std::vector<Player>(1);  ///< The persons, and then the rivals.
  std::size_t persons = 1;
  std::vector<Enemy> enemies;
  std::vector<Shot> shots;
  std::vector<Pickup> pickups;
  std::vector<Restock> restocks;
  Ovum ovum;  ///< Its cloud is empty unless the goal is the ovum.
  RaceStandings race;
  Heart heart;
  Tutorial tutorial;
  Mechanisms mechanisms;

  unsigned secrets = 0;  ///< Bit N is set once the level's Nth has been found.
  bool goalOpen = true;  ///< To the person. A passage is shut while a boss lives, or a gland sleeps.
  int checkpoint = 0;    ///< The last one passed, counted from 1. Those on other branches are skipped.
  Snapshot atCheckpoint;

  std::vector<Pick> picks;
  std::vector<Mutation> offers;  ///< After a win, until one is chosen.

  std::optional<endless::Run> run;  ///< Only in Endless.

  Random random;
  Id lastId = kNoId;

  /// Whether several people race.
  bool isParty() const { return persons > 1; }
  /// The first.
  Player& person() { return players.front(); }
  const Player& person() const { return players.front(); }
};

/// Null if it is gone.
const Enemy* findEnemy(const State& state, Id id);

/// Into State::players. One who is out of the water counts only if all are.
std::size_t nearestPerson(const State& state, Vec3 point);

/// The first that lives, or null.
const Enemy* findBoss(const State& state);

std::uint64_t hashOf(const State& state);

}  // namespace zygote::voyage
