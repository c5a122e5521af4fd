#include "game/mayari/view/storyteller.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"

namespace zygote::mayari {
namespace {

constexpr int kHintTicks = 8 * kTicksPerSecond;
constexpr int kRemarkTicks = 3 * kTicksPerSecond;
constexpr int kTicksBeforeNudge = 45 * kTicksPerSecond;
constexpr int kRestTicks = kTicksPerSecond;
constexpr float kFadeSeconds = 0.25F;
constexpr std::size_t kMostMessages = 50;

/// A door is still solid on the tick that solves its rockery.
bool isDoorOpening(const Dream& dream) {
  return std::any_of(dream.fixtures().begin(), dream.fixtures().end(), [&](const FixtureState& fixture) {
    return fixture.plan().part == Part::Door && fixture.solid() && dream.rockeries()[fixture.plan().rockery].solved();
  });
}

}  // namespace

void Storyteller::begin(const Dream& dream) {
  *this = {};
  tellOfLeg(dream);
  caption_ = {next_.title, next_.text, 1};
}

void Storyteller::tell(const std::string& title, const std::string& text, int ticks) {
  if (text.empty()) return;
  if (text != next_.text && messages_.size() < kMostMessages) {
    std::string& line = messages_.emplace_back(text);
    std::replace(line.begin(), line.end(), '\n', ' ');
  }
  next_ = {title, text};
  ticksLeft_ = ticks;
}

void Storyteller::tellOfLeg(const Dream& dream) {
  const Leg& leg = dream.valley().legs[dream.leg()];
  const bool stuck = ticksOnLeg_ >= kTicksBeforeNudge && dream.leg() == dream.journey().farthestLeg;
  tell(leg.title, stuck && !leg.nudge.empty() ? leg.nudge : leg.hint, kHintTicks);
}

void Storyteller::follow(const Dream& dream, const Events& events) {
  const Spirit& spirit = dream.spirit();
  const bool atLantern = glm::distance(spirit.position(), dream.valley().legs[dream.leg()].at) < kLanternReach;
  ticksResting_ = atLantern && glm::length(spirit.body().velocity) < 0.5F ? ticksResting_ + 1 : 0;
  const bool overdue = ++ticksOnLeg_ % kTicksBeforeNudge == 0 && dream.leg() == dream.journey().farthestLeg;
  if ((overdue || (ticksResting_ > kRestTicks && ticksLeft_ <= 1)) && !dream.wonAt()) tellOfLeg(dream);

  for (const Event& event : events) {
    const Journey& journey = dream.journey();
    switch (event.kind) {
      case Event::Kind::LanternLit:
        ticksOnLeg_ = 0;
        tellOfLeg(dream);
        break;
      case Event::Kind::ShardFound:
        tell("A Moon Shard", fmt::format("She had found {} of the {}.", journey.shardCount(), journey.shards.size()),
             kRemarkTicks);
        break;
      case Event::Kind::BoulderSeated:
        ticksOnLeg_ = 0;
        if (isDoorOpening(dream)) tell("Plop", "Somewhere near, a stone door rumbled open.", 2 * kRemarkTicks);
        break;
      case Event::Kind::BoulderReturned: tell("Never Mind", "The boulder found its own way home.", kRemarkTicks); break;
      case Event::Kind::Strayed: tell("Never Mind", "The wind carried her back.", kRemarkTicks); break;
      case Event::Kind::PortalReached: tell("The End", "And Mayari went home to the moon.", kHintTicks); break;
      default: break;
    }
  }

  ticksLeft_ = std::max(ticksLeft_ - 1, 0);
  const bool shown = ticksLeft_ > 0 && caption_.text == next_.text;
  caption_.opacity = std::clamp(caption_.opacity + (shown ? 1.0F : -1.0F) * kTickSeconds / kFadeSeconds, 0.0F, 1.0F);
  if (caption_.opacity == 0) caption_ = next_;
}

}  // namespace zygote::mayari
