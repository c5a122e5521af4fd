// An hour of each game, with random input and console commands: no crash, no growth, and nobody outside the world.
#include <fmt/format.h>
#include <malloc.h>

#include "bench/trial.hpp"
#include "core/paths.hpp"
#include "core/random.hpp"
#include "session/runtime.hpp"
#include "session/session_commands.hpp"

namespace zygote {
namespace {

constexpr int kTicks = 3600 * kTicksPerSecond;
constexpr std::size_t kMaxGrowth = 4 << 20U;
constexpr float kMaxCoordinate = 5000;

std::string randomCommand(Random& random, const GameSession& session) {
  const Game& game = session.game();
  const Words actions = actionNames(session.info());
  const std::string& action = actions[random.below(actions.size())];
  if (!random.chance(0.02F)) {
    return Words{"hold " + action, "release " + action, "tap " + action,
                 fmt::format("axis {} {}", action, random.unit())}[random.below(4)];
  }
  const Vec3 way = random.direction();
  const Vec3 near = game.summary().player.position + way * 15.0F;
  const Words kinds{"sperm", "neutrophil", "antibody", "macrophage"};
  const Words commands{"autopilot",
                       "autopilot",
                       "god",
                       "retry",
                       "next",
                       "choose 2",
                       "killall",
                       "status",
                       "slide on",
                       "slide off",
                       "difficulty hard",
                       "difficulty easy",
                       "level " + session.info().levels("")[random.below(session.info().levels("").size())].name,
                       fmt::format("face {} {} {}", way.x, way.y, way.z),
                       fmt::format("spawn {} {} {} {}", kinds[random.below(kinds.size())], near.x, near.y, near.z)};
  return commands[random.below(commands.size())];
}

void checkPlace(Game& game, Frame& frame) {
  frame.clear();
  game.buildFrame(frame, {});
  Soundscape soundscape;
  game.collectAudio(soundscape);
  const Summary summary = game.summary();
  const Vec3 place = summary.player.position;
  const bool inside = glm::length(place) < kMaxCoordinate && (!frame.cave || frame.cave->world->isWater(place));
  if (!inside) throw Error(fmt::format("the player is outside {} at tick {}", summary.level.name, summary.tick));
}

/// What is held with the first level freshly started, so that two readings can be compared.
std::size_t heldBytes(Runtime& runtime) {
  runtime.session.startLevel(runtime.session.info().name, "");
  const struct mallinfo2 heap = ::mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

void soak(const Catalogue& catalogue, const std::string& name) {
  const auto ignore = [](const std::string& /*text*/) {};
  Runtime runtime(catalogue, ignore, ignore);
  runtime.session.startLevel(name, "");
  Random random;
  Frame frame;
  std::size_t halfway = 0;
  for (int tick = 0; tick < kTicks; ++tick) {
    try {
      if (random.chance(0.2F)) runtime.console.execute(randomCommand(random, runtime.session));
      runtime.scripts.finish();
    } catch (const Error&) {
      // A refusal, such as of `next` before a win, is a fair answer.
    }
    runtime.session.tick();
    if (tick % 30 == 0) checkPlace(runtime.session.game(), frame);
    if (tick == kTicks / 2) halfway = heldBytes(runtime);
  }
  const std::size_t held = heldBytes(runtime);
  fmt::print("{}: an hour played; {} KB held halfway, and {} KB at the end\n", name, halfway >> 10U, held >> 10U);
  if (held > halfway + kMaxGrowth) throw Error(name + " grows in memory");
}

}  // namespace
}  // namespace zygote

int main() {
  return zygote::voyage::reportingErrors([] {
    const zygote::Catalogue catalogue =
        zygote::makeCatalogue(zygote::findDataRoot(), [](const std::string& /*text*/) {});
    for (const zygote::GameInfo& game : catalogue) zygote::soak(catalogue, game.name);
    return 0;
  });
}
