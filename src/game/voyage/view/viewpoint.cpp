#include "game/voyage/view/viewpoint.hpp"

#include <algorithm>

namespace zygote::voyage {

namespace {

std::size_t swapped(std::size_t player, std::size_t person) {
  return player == person ? 0 : player == 0 ? person : player;
}

/// The sound as the first listener must have it, to hear it as this one does. Nothing if another is nearer to it.
std::optional<Sound> relay(std::span<const Soundscape> heard, std::size_t seat, Sound sound) {
  if (!sound.position) return sound;
  const Vec3 source = *sound.position;
  const auto nearest = std::ranges::min_element(
      heard, {}, [source](const Soundscape& each) { return glm::distance(each.listener.position, source); });
  if (static_cast<std::size_t>(nearest - heard.begin()) != seat) return std::nullopt;
  const Placement& first = heard.front().listener;
  sound.position = first.position + first.orientation * (glm::conjugate(nearest->listener.orientation) *
                                                         (source - nearest->listener.position));
  return sound;
}

}  // namespace

State seenBy(const Level& level, const State& state, std::size_t person) {
  State seen = state;
  std::swap(seen.players.front(), seen.players[person]);
  for (Player& player : seen.players) {
    player.opponent = &player != &seen.person();
    if (player.lastHarm.kind == Harm::Kind::Rival) player.lastHarm.index = swapped(player.lastHarm.index, person);
  }
  for (Enemy& enemy : seen.enemies) enemy.quarry = swapped(enemy.quarry, person);
  for (Shot& shot : seen.shots) shot.player = swapped(shot.player, person);

  const Player& own = seen.person();
  seen.goalOpen = level.goalKind == Goal::Ovum || (findBoss(state) == nullptr && own.glands == allGlandsOf(level));
  seen.outcome = own.isSwimming()                         ? Outcome::Playing
                 : own.status == Player::Status::Finished ? Outcome::Won
                                                          : Outcome::Lost;
  seen.defeat = seen.outcome == Outcome::Lost ? Defeat::Destroyed : Defeat::None;
  seen.ticksSinceOutcome = own.isSwimming() ? 0 : static_cast<int>(std::lround(own.sinceStatus * kTicksPerSecond));
  if (seen.outcome == Outcome::Won)
    seen.seconds -= state.outcome == Outcome::Playing
                        ? own.sinceStatus
                        : own.sinceStatus - static_cast<float>(state.ticksSinceOutcome) * kTickSeconds;
  return seen;
}

Events seenBy(const Events& events, std::size_t person) {
  Events seen;
  for (Event event : events) {
    if (event.kind == EventKind::Won || (event.kind == EventKind::PlaceChanged && event.player != person)) continue;
    event.player = swapped(event.player, person);
    if (event.kind == EventKind::Shoved)
      event.index = static_cast<int>(swapped(static_cast<std::size_t>(event.index), person));
    if (event.kind == EventKind::RacerFinished && event.player == 0) event.kind = EventKind::Won;
    if (event.kind == EventKind::RivalDestroyed && event.player == 0) event.kind = EventKind::Lost;
    seen.push_back(event);
  }
  return seen;
}

void mixSoundscapes(std::span<const Soundscape> heard, Soundscape& mixed) {
  mixed.listener = heard.front().listener;
  mixed.music = heard.front().music;
  mixed.intensity = 0;
  mixed.loops.clear();
  for (std::size_t seat = 0; seat < heard.size(); ++seat) {
    mixed.intensity = std::max(mixed.intensity, heard[seat].intensity);
    for (const Sound& cue : heard[seat].cues) {
      // One that is already sounding, or is another's to hear, still shakes this person's pad.
      const std::optional<Sound> relayed = relay(heard, seat, cue);
      const bool doubled = !cue.position && std::ranges::any_of(mixed.cues, [&](const Sound& other) {
        return other.name == cue.name && other.seat != seat;
      });
      Sound& added = mixed.cues.emplace_back(relayed.value_or(cue));
      if (!relayed || doubled) added.volume = 0;
      added.seat = seat;
    }
    for (const Sound& loop : heard[seat].loops) {
      const std::optional<Sound> relayed = relay(heard, seat, loop);
      const auto known = std::ranges::find(mixed.loops, loop.name, &Sound::name);
      if (relayed && known == mixed.loops.end()) {
        mixed.loops.push_back(*relayed);
      } else if (relayed && known->volume < relayed->volume) {
        *known = *relayed;
      }
    }
  }
}

}  // namespace zygote::voyage
