#include "game/voyage/rules/race.hpp"

#include <algorithm>
#include <numeric>

#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/machinery.hpp"
#include "game/voyage/rules/objectives.hpp"
#include "game/voyage/rules/pickups.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {

namespace {

/// The less, the further ahead. At the shell, the lead is in how far each has burned.
float standingOf(const Level& level, float remaining, float burn) {
  return burn > 0 ? -burn * level.length : remaining;
}

/// Those still in the race take the places that the person and the finishers leave.
void placeRivals(const Level& level, State& state) {
  std::vector<Player*> rivals;
  for (Player& player : state.players) {
    if (player.rival && player.status != Player::Status::Finished) rivals.push_back(&player);
  }
  std::ranges::stable_sort(rivals, {},
                           [&level](const Player* rival) { return standingOf(level, rival->remaining, rival->burn); });
  int place = state.race.finished;
  for (Player* rival : rivals) {
    if (++place == state.person().rank) ++place;
    rival->rank = place;
  }
}

/// In a party, each passes the one in front by a clear margin, so that no place flickers.
void rankField(const TickContext& tick, float margin) {
  std::vector<Player*> field;
  for (Player& player : tick.state.players) {
    if (player.status != Player::Status::Finished) field.push_back(&player);
  }
  std::ranges::stable_sort(field, {}, &Player::rank);
  const auto standing = [&tick](const Player* player) {
    return standingOf(tick.level, player->remaining, player->burn);
  };
  for (std::size_t index = 1; index < field.size(); ++index) {
    for (std::size_t at = index; at > 0 && standing(field[at]) < standing(field[at - 1]) - margin; --at)
      std::swap(field[at], field[at - 1]);
  }
  int rank = tick.state.race.finished;
  for (Player* player : field) {
    if (player->rank != ++rank && !player->rival)
      tick.with(*player).emit(EventKind::PlaceChanged, player->position()).index = player->rank;
    player->rank = rank;
  }
}

void countFinisher(const TickContext& tick) {
  State& state = tick.state;
  state.person().rank = std::max(state.person().rank, ++state.race.finished + 1);
  // Among racers alone, the race is still lost by a player whom the whole field has left far behind.
  const bool leftBehind = tick.level.rivals == 0 && state.race.finished + 1 == state.race.racers &&
                          state.person().remaining > tuning::course::kLeftBehind;
  if (tick.level.mustWinRace || tick.level.goalKind == Goal::Ovum || leftBehind) lose(tick, Defeat::Outraced);
}

void leaveWater(const TickContext& tick, Player::Status status) {
  shakeOffAntibodies(tick);
  tick.player.status = status;
  tick.player.sinceStatus = 0;
  tick.player.velocity = Vec3(0);
  tick.player.drive = {};
  tick.player.inAcid = tick.player.ramming = false;
  tick.player.inJet = tick.player.snared = 0;
  repayLoan(tick.player);
}

void layOutMutations(const Level& level, State& state) {
  std::vector<Mutation> left = state.person().mutations.missing();
  while (std::ssize(state.offers) < level.offers && !left.empty()) {
    const auto drawn = left.begin() + static_cast<std::ptrdiff_t>(state.random.below(left.size()));
    state.offers.push_back(*drawn);
    left.erase(drawn);
  }
}

void letLeadersPick(State& state) {
  for (const std::size_t index : standingsOf(state)) {
    Player& leader = state.players[index];
    if (!leader.rival || state.offers.size() <= tuning::rival::kLeastOffers) return;
    auto pick = std::ranges::find(state.offers, kRoster[*leader.rival].favourite);
    if (pick == state.offers.end() || leader.mutations.has(*pick))
      pick = std::ranges::find_if(state.offers, [&leader](Mutation offer) { return !leader.mutations.has(offer); });
    if (pick == state.offers.end()) continue;
    leader.mutations.add(*pick);
    state.picks.push_back({index, *pick});
    state.offers.erase(pick);
  }
}

}  // namespace

void rankRacers(const TickContext& tick) {
  constexpr float kOvertake = 1.5F;  // A place changes hands only by this much, so that it doesn't flicker.
  State& state = tick.state;
  Player& person = state.person();
  if (state.race.racers == 0) return;
  if (state.isParty()) return rankField(tick, kOvertake);
  const float own = standingOf(tick.level, person.remaining, person.burn);
  int best = 1 + state.race.finished;
  int worst = best;
  const auto compare = [&](float remaining, float burn) {
    const float lead = own - standingOf(tick.level, remaining, burn);
    best += lead > kOvertake ? 1 : 0;
    worst += lead > -kOvertake ? 1 : 0;
  };
  for (const Enemy& enemy : state.enemies) {
    if (enemy.species == Species::Racer && enemy.health > 0) compare(enemy.remaining, enemy.as<RacerState>().burn);
  }
  for (const Player& player : state.players) {
    if (player.rival && player.status != Player::Status::Finished) compare(player.remaining, player.burn);
  }
  const int place = std::clamp(person.rank, best, worst);
  if (place != person.rank) tick.emit(EventKind::PlaceChanged, person.position()).index = person.rank;
  person.rank = place;
  placeRivals(tick.level, state);
}

void finishRace(const TickContext& tick, Enemy& racer) {
  if (!tick.playing()) return;
  tick.emit(EventKind::RacerFinished, racer);
  racer.health = 0;
  countFinisher(tick);
}

void finishPlayer(const TickContext& tick) {
  if (!tick.playing()) return;
  tick.emit(EventKind::RacerFinished, tick.player.position(), tick.player.forward());
  leaveWater(tick, Player::Status::Finished);
  tick.player.rank = tick.state.race.finished + 1;
  tick.player.remaining = 0;
  if (!tick.state.isParty()) return countFinisher(tick.with(tick.state.person()));
  ++tick.state.race.finished;
  if (tick.isPerson() && !tick.state.race.endsAt)
    tick.state.race.endsAt = tick.state.seconds + tuning::party::kLastCall;
}

void knockOut(const TickContext& tick) {
  tick.emit(EventKind::RivalDestroyed, tick.player.position());
  leaveWater(tick, Player::Status::Regrowing);
}

void regrow(const TickContext& tick) {
  Player& player = tick.player;
  if (player.status != Player::Status::Regrowing ||
      player.sinceStatus < (tick.state.isParty() ? tuning::party::kRegrow : tuning::rival::kRegrow))
    return;
  const FlowField& route = routeFrom(tick.level, player.position());
  const WaterColumn water = tick.world().waterAt(player.position().x, player.position().z);
  Vec3 place(player.position().x, water.middle(), player.position().z);
  if (const std::optional<float> front = tick.state.mechanisms.tide)
    place = route.ahead(place, std::max(0.0F, player.remaining - *front + tuning::tide::kHeadStart / 2));
  place = nearestRoom(tick.world(), {place, player.radius}).value_or(player.position());
  player.place({place, facing(route.directionAt(place))});
  slipClear(tick, player);
  player.status = Player::Status::Swimming;
  player.membrane = kFullMembrane;
  player.sinceStatus = player.sinceHurt = player.snared = 0;
  player.stuck = false;
  tick.emit(EventKind::RivalRegrew, place);
  if (tick.isPerson()) tick.emit(EventKind::Teleported, place);
}

bool isPartyOver(const State& state) {
  const auto isRacing = [](const Player& player) { return !player.rival && player.status != Player::Status::Finished; };
  return state.race.endsAt && (state.seconds >= *state.race.endsAt || std::ranges::none_of(state.players, isRacing));
}

void settleRace(const TickContext& tick) {
  State& state = tick.state;
  if (state.isParty()) {
    rankField(tick, 0);
  } else if (state.race.racers > 0) {
    state.person().rank = state.race.finished + 1;
    placeRivals(tick.level, state);
  }
  for (Player& player : state.players) {
    repayLoan(player);
    if (state.players.size() > 1 && player.rank <= std::ssize(tuning::rival::kPoints))
      player.gained += tuning::rival::kPoints[static_cast<std::size_t>(player.rank - 1)];
  }
  if (tick.level.next.empty() || state.isParty()) return;
  layOutMutations(tick.level, state);
  letLeadersPick(state);
}

std::vector<std::size_t> standingsOf(const State& state) {
  std::vector<std::size_t> order(state.players.size());
  std::iota(order.begin(), order.end(), 0U);
  std::ranges::stable_sort(order, std::greater(), [&state](std::size_t index) {
    return state.players[index].points + state.players[index].gained;
  });
  return order;
}

float leadOf(const Player& other, const Player& player) {
  return (player.remaining - other.remaining) / tuning::swim::kTopSpeed +
         (other.status == Player::Status::Finished ? other.sinceStatus : 0);
}

}  // namespace zygote::voyage
