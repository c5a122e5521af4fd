#include "game/voyage/endless/cave/generator.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/hash.hpp"
#include "game/voyage/endless/cave/furnisher.hpp"
#include "game/voyage/endless/fork.hpp"
#include "game/voyage/endless/peril.hpp"
#include "game/voyage/endless/saved_run.hpp"
#include "game/voyage/level/level_file.hpp"

namespace zygote::voyage::endless {
namespace {

constexpr int kFirstRulesWithRuns = 3;
constexpr float kCarvingCell = 2;
constexpr float kFavouredChance = 0.4F;  ///< That a chamber or a tunnel holds what its theme favours.
constexpr float kExitRadius = 9;
constexpr Vec2 kExitOffset{33, 40};  ///< From the hall's centre: to the side, and onward.

std::string tunnelName(std::size_t index) {
  return fmt::format("tunnel {}", index + 1);
}

class CaveGenerator {
 public:
  CaveGenerator(const SearchPath& data, Run run, const Warn& warn)
      : data_(data),
        run_(std::move(run)),
        theme_(themeAt(run_.seed, run_.depth)),
        boss_(bossAt(run_.depth)),
        random_(StateHash().add(run_.seed, run_.depth).value()),
        terms_(drawTerms(run_.depth, random_)),
        daringSide_(random_.chance(0.5F) ? 1 : -1),
        plan_(drawFloorPlan({chamberCount(), boss_.has_value(), run_.terms.risk == Risk::Tide}, random_)),
        furnisher_(draft_, run_, theme_, random_, warn) {}

  Level run(Survey* survey) {
    describe();
    for (std::size_t index = 0; index < plan_.chambers.size(); ++index) encounters_.push_back(drawEncounter());
    carveWorld();
    furnishChambers();
    furnishTunnels();
    Level level = buildLevel(draft_, survey);
    if (level.route) addFork(level);
    return level;
  }

 private:
  const Chamber& hall() const { return plan_.chambers[plan_.hall]; }

  std::size_t chamberCount() const {
    constexpr int kFewest = 6;
    constexpr int kMost = 9;
    constexpr int kCavesToGrow = 3;
    return static_cast<std::size_t>(boss_ ? kFewest : std::min(kFewest + run_.depth / kCavesToGrow, kMost));
  }

  /// The first caves hold only the simpler kinds, beside their theme's own.
  Encounter drawEncounter() {
    constexpr int kKinds = static_cast<int>(Encounter::Debris) + 1;
    const auto known = static_cast<std::size_t>(std::min(run_.depth + 3, kKinds));
    return random_.chance(kFavouredChance) ? theme_.encounter : static_cast<Encounter>(random_.below(known));
  }

  Obstacle drawObstacle() {
    constexpr std::size_t kKinds = static_cast<std::size_t>(Obstacle::Wheel) + 1;
    const Obstacle obstacle =
        random_.chance(kFavouredChance) ? theme_.obstacle : static_cast<Obstacle>(random_.below(kKinds));
    // Nobody can wait for a valve with a tide behind them.
    return obstacle == Obstacle::Valve && run_.terms.risk == Risk::Tide ? Obstacle::Squeeze : obstacle;
  }

  Vec2 exitPlace(std::size_t exit) const {
    const Vec2 right{-hall().onward.y, hall().onward.x};
    const float side = exit == kDaringExit ? daringSide_ : -daringSide_;
    return hall().shape.place + right * (side * kExitOffset.x) + hall().onward * kExitOffset.y;
  }

  Passage sketchTunnel(std::size_t index) const {
    constexpr Vec2 kMouth{26, 20};
    constexpr Vec2 kThroat{18, 16};
    const Knot& from = plan_.chambers[plan_.tunnels[index].from].shape;
    const Knot& to = plan_.chambers[plan_.tunnels[index].to].shape;
    // The throat is halfway between the two walls.
    const Vec2 throat =
        (from.place + to.place + glm::normalize(to.place - from.place) * (from.halfWidth - to.halfWidth)) / 2.0F;
    return {{{from.place, from.elevation, kMouth.x, kMouth.y},
             {throat, (from.elevation + to.elevation) / 2, kThroat.x, kThroat.y},
             {to.place, to.elevation, kMouth.x, kMouth.y}},
            theme_.pleats,
            tunnelName(index)};
  }

  void carveWorld() {
    constexpr Vec2 kAlcove{24, 20};
    constexpr Pleats kRipples{3, 0, 10, false};
    Sketch sketch{.seed = random_.next(), .extent = plan_.extent, .cellSize = kCarvingCell, .polyps = theme_.polyps};
    sketch.cobbles = {random_.between(13, 22), random_.between(1, 2.2F)};
    sketch.ridges = {random_.between(50, 80), random_.between(0, 2)};
    for (std::size_t index = 0; index < plan_.tunnels.size(); ++index) sketch.passages.push_back(sketchTunnel(index));
    for (std::size_t index = 0; index < plan_.chambers.size(); ++index) {
      const Chamber& chamber = plan_.chambers[index];
      sketch.passages.push_back({{chamber.shape}, kRipples});
      if (holdsEncounter(chamber) && encounters_[index] == Encounter::Pool)
        sketch.basins.push_back({chamber.shape.place, kPoolRadius});
    }
    for (const std::size_t exit : {kCalmExit, kDaringExit})
      sketch.passages.push_back({{{exitPlace(exit), hall().shape.elevation, kAlcove.x, kAlcove.y}}});
    CaveMaps maps = carve(sketch);
    draft_.level.world = std::make_shared<World>(std::move(maps.floor), std::move(maps.ceiling), maps.shape);
    draft_.passages = std::move(sketch.passages);
  }

  static bool holdsEncounter(const Chamber& chamber) {
    return chamber.kind == Chamber::Kind::Main || chamber.kind == Chamber::Kind::Side;
  }

  void furnishChambers() {
    draft_.start = {.at = plan_.chambers.front().shape.place};
    draft_.goal = {{.at = hall().shape.place}, 1};
    for (std::size_t index = 0; index < plan_.chambers.size(); ++index) {
      const Chamber& chamber = plan_.chambers[index];
      if (holdsEncounter(chamber)) furnisher_.stage(chamber, encounters_[index]);
      if (boss_ && chamber.kind == Chamber::Kind::Arena) furnisher_.stageBoss(chamber, *boss_);
      if (index != plan_.hall) furnisher_.decorate(chamber);  // Nothing may hide the exits.
    }
  }

  /// Nothing hurries a player into the hall, where there are signs to read.
  void furnishTunnels() {
    for (std::size_t index = 0; index < plan_.tunnels.size(); ++index) {
      const Tunnel& tunnel = plan_.tunnels[index];
      const Chamber::Kind end = plan_.chambers[tunnel.to].kind;
      if (tunnel.isShortcut) {
        furnisher_.makeShortcut(tunnelName(index));
      } else if (end == Chamber::Kind::Hall && boss_) {
        furnisher_.bar(tunnelName(index), Barrier::Kind::Gate, 2);
      } else if (end != Chamber::Kind::Arena) {
        furnisher_.obstruct(tunnelName(index), end == Chamber::Kind::Hall ? Obstacle::Sparks : drawObstacle());
      }
    }
  }

  void addFork(Level& level) const {
    auto fork = std::make_shared<Fork>(Fork{{level.goal.centre, hall().shape.halfWidth + kExitRadius}});
    for (const std::size_t exit : {kCalmExit, kDaringExit}) {
      const Vec2 at = exitPlace(exit);
      const Vec3 centre{at.x, level.world->waterAt(at.x, at.y).middle(), at.y};
      fork->exits.at(exit) = {
          {centre, kExitRadius}, terms_.at(exit), std::make_shared<FlowField>(level.route->navGrid(), centre)};
    }
    level.fork = std::move(fork);
  }

  void describe() {
    constexpr int kCrowd = 40;
    constexpr float kFurthestView = 1.4F;
    constexpr Vec2 kHeartbeats{1.4F, 1};  // At first, and at the quickest.
    constexpr float kQuickening = 0.03F;
    const Level look =
        readLevelFile(data_.find(fmt::format("model/levels/voyage/{}.lua", theme_.level)), nullptr).draft.level;
    Level& level = draft_.level;
    level.name = caveName(run_.depth);
    level.next = caveName(run_.depth + 1);
    level.title = fmt::format("{}: Cave {}", run_.day.empty() ? "Endless" : "Daily Run", run_.depth);
    level.subtitle = boss_                           ? "Something waits at the far end"
                     : run_.terms.risk == Risk::None ? "One life. How far can you go?"
                                                     : termInfo(run_.terms.risk).text;
    level.source.layers = data_;
    level.goalKind = Goal::Fork;
    level.offers = 0;
    level.crowd = kCrowd;
    level.heartbeatSeconds = std::max(kHeartbeats[0] - kQuickening * static_cast<float>(run_.depth), kHeartbeats[1]);
    level.music = look.music;
    level.atmosphere = look.atmosphere;
    level.tissue = look.tissue;
    level.view = std::min(look.view, kFurthestView);
    draft_.file = level.name;
    applyRisk(level);
    if (run_.depth == 1) explain();
  }

  void applyRisk(Level& level) {
    constexpr float kCurrent = 4;
    constexpr float kTideSetsOff = 0.06F;
    constexpr float kGloomLight = 0.2F;
    if (run_.terms.risk == Risk::Current) level.current = kCurrent;
    if (run_.terms.risk == Risk::Tide) draft_.tide = {{.along = kTideSetsOff}, {.speed = perilAt(run_.depth).tide}};
    if (run_.terms.risk != Risk::Gloom) return;
    Atmosphere& water = level.atmosphere;
    for (Vec3* colour : {&water.fogAbove, &water.fogBelow, &water.ambient, &water.light}) *colour *= kGloomLight;
  }

  void explain() {
    draft_.messages = {
        {{.along = 0}, "New water scores. Your wounds go with you to the next cave."},
        {{.along = 0.2F},
         "Daring raises your multiplier: skim the walls, dodge shots back, and slip through closing valves."},
        {{.along = 0.5F}, "A hit halves it, and it drains if you dawdle."},
        {{.along = 0.8F}, "There are two ways on. Read their signs before you choose."}};
  }

  const SearchPath& data_;
  Run run_;
  const Theme& theme_;
  std::optional<Species> boss_;
  Random random_;
  std::array<Terms, 2> terms_;
  float daringSide_;  ///< 1 is to the right.
  FloorPlan plan_;
  std::vector<Encounter> encounters_;  ///< For each chamber, though not all hold theirs.
  Draft draft_;
  Furnisher furnisher_;
};

}  // namespace

std::optional<Level> generateCave(const SearchPath& data, const StartState& start, int rules, const Warn& warn,
                                  Survey* survey) {
  if (rules < kFirstRulesWithRuns || !isEndless(start.level)) return std::nullopt;
  if (start.seats.size() > 1) throw Error("Endless is for one player");
  return CaveGenerator(data, readRun(start), warn).run(survey);
}

}  // namespace zygote::voyage::endless
