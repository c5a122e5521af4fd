#include "tank.hpp"

#include <algorithm>

namespace zygote::voyage::test {
namespace {

Level makeTank(bool walled) {
  HeightMap floor(31, 91, 0);
  for (int row = 57; walled && row <= 63; ++row) {
    for (int column = 0; column <= 21; ++column) floor.at(column, row) = 1;
  }
  Level level;
  level.name = "tank";
  level.next = "beyond";
  level.world = std::make_shared<World>(floor, HeightMap(2, 2, 1), WorldShape{{120, 360}, {0, 60}, {0, 40}});
  level.start = {kTankStart};
  level.goal = {{60, 20, 40}, 8};
  level.route = std::make_shared<FlowField>(level.world, level.goal.centre, 2.0F);
  level.length = level.route->distanceFrom(kTankStart).value();
  return level;
}

StartState startWith(Mutation mutation) {
  StartState start;
  start.carried["mutations"].push_back(infoOf(mutation).name);
  return start;
}

}  // namespace

Level emptyTank(bool walled) {
  if (walled) {
    static const Level kWalled = makeTank(true);
    return kWalled;
  }
  static const Level kOpen = makeTank(false);
  return kOpen;
}

Input pressing(std::initializer_list<Action> actions) {
  Input input;
  for (const Action action : actions) input[action] = 1;
  return input;
}

Tank::Tank(const Level& level, const StartState& start, int rules)
    : simulation(std::make_shared<Level>(level), start, rules) {}

Tank::Tank(Mutation mutation, const Level& level) : Tank(level, startWith(mutation)) {}

void Tank::run(int ticks, const Input& input) {
  for (int tick = 0; tick < ticks; ++tick) {
    simulation.tick(input, options);
    history.insert(history.end(), simulation.events().begin(), simulation.events().end());
  }
}

bool Tank::runUntil(const std::function<bool()>& condition, int ticks, const Input& input) {
  for (int tick = 0; tick < ticks && !condition(); ++tick) run(1, input);
  return condition();
}

bool Tank::runUntil(EventKind kind, int ticks, const Input& input) {
  const int before = count(kind);
  return runUntil([&] { return count(kind) > before; }, ticks, input);
}

float Tank::swim(int ticks, int interval) {
  float distance = 0;
  for (int tick = 0; tick < ticks; ++tick) {
    const Action side = tick / interval % 2 == 0 ? Action::StrokeLeft : Action::StrokeRight;
    run(1, tick % interval == 0 ? pressing({side}) : Input());
    if (tick >= ticks / 2) distance += glm::length(player().motion());
  }
  return 2 * distance / (static_cast<float>(ticks) * kTickSeconds);
}

Id Tank::spawn(Species species, Vec3 offset) {
  simulation.spawn(species, kTankStart + offset);
  return state().enemies.back().id;
}

const Enemy& Tank::enemy(Id id) const {
  const Enemy* found = findEnemy(state(), id);
  if (found == nullptr) throw Error("the enemy is gone");
  return *found;
}

int Tank::count(EventKind kind) const {
  return static_cast<int>(
      std::count_if(history.begin(), history.end(), [kind](const Event& event) { return event.kind == kind; }));
}

}  // namespace zygote::voyage::test
