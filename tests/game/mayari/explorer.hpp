// A player with no plan and endless patience. It plays the real rules: it keeps a foothold for each place and each
// state of the valley that it has stood in, and makes a dash from one of them at a time.
#pragma once

#include <set>

#include "core/random.hpp"
#include "playing.hpp"

namespace zygote::mayari {

/// What the explorer may do.
struct Means {
  bool day = true;
  bool night = true;
  bool floating = true;
  bool midAir = true;  ///< It may call the hour while she is off the ground.
  bool hurry = true;   ///< It may move while the tide is running, and not wait for it to turn.
  bool aiming = true;  ///< It may call the night from elsewhere than her lantern.
};

/// A section, and means that are too few to pass it.
struct Gate {
  std::string_view valley;
  std::string_view title;
  Means means;
};

// clang-format off
inline constexpr auto kGates = std::to_array<Gate>({
    {"bay", "The Stranded Raft", {.night = false}},
    {"bay", "The Drowned Road", {.day = false}},
    {"bay", "The Ferry", {.night = false}}, {"bay", "The Ferry", {.day = false}},
    {"bay", "Ahead of the Flood", {.hurry = false}},
    {"bay", "The Drowned Stair", {.hurry = false}},
    {"bay", "High Water, High Flower", {.hurry = false}},
    {"bay", "Ships That Pass", {.hurry = false}},
    {"bay", "The Bathing Sunflowers", {.hurry = false}},
    {"bay", "Borrowed Time", {.midAir = false}},
    {"bay", "The Hedge in the Sea", {.hurry = false}},
    {"bay", "Spring Tide", {.hurry = false}}, {"bay", "Spring Tide", {.midAir = false}},

    {"canyon", "The Long Shadow", {.day = false}},
    {"canyon", "The Hinge", {.night = false}}, {"canyon", "The Hinge", {.day = false}},
    {"canyon", "Over the Bramble", {.night = false}},
    {"canyon", "The Trapdoor", {.night = false}}, {"canyon", "The Trapdoor", {.day = false}},
    {"canyon", "Her Own Light", {.aiming = false}},
    {"canyon", "Wet Feet", {.hurry = false}}, {"canyon", "Wet Feet", {.midAir = false}},
    {"canyon", "The Far Side", {.midAir = false}}, {"canyon", "The Far Side", {.aiming = false}},
    {"canyon", "Skittles", {.night = false}}, {"canyon", "Skittles", {.aiming = false}},
    {"canyon", "The Loom", {.midAir = false}},
    {"canyon", "River, Flower, Shadow", {.night = false}}, {"canyon", "River, Flower, Shadow", {.day = false}},
    {"canyon", "Two Dials", {.aiming = false}}, {"canyon", "Two Dials", {.midAir = false}},

    {"summit", "The Sleeper", {.night = false}},
    {"summit", "Let Sleeping Whales Lie", {.night = false}}, {"summit", "Let Sleeping Whales Lie", {.day = false}},
    {"summit", "The Swan", {.night = false}},
    {"summit", "Changing Horses", {.night = false}}, {"summit", "Changing Horses", {.floating = false}},
    {"summit", "The Low Gate", {.day = false}}, {"summit", "The Low Gate", {.night = false}},
    {"summit", "The Fish That Snored", {.day = false}},
    {"summit", "A Rude Awakening", {.midAir = false}}, {"summit", "A Rude Awakening", {.day = false}},
    {"summit", "The Round Dance", {.night = false}},
    {"summit", "By Her Own Light", {.aiming = false}},
    {"summit", "A Place to Land", {.night = false}}, {"summit", "A Place to Land", {.midAir = false}},
    {"summit", "The Last Mile", {.day = false}}, {"summit", "The Last Mile", {.night = false}},
});
// clang-format on

class Explorer {
 public:
  Explorer(const std::shared_ptr<const Valley>& valley, std::size_t section, Means means, std::uint64_t seed = 7)
      : valley_(valley), state_(valley, {section}), means_(means), section_(section), random_(seed) {
    goal_ = section + 1 < valley->sections.size() ? valley->sections[section + 1].at : valley->portal;
    if (!means.day) callTheOther(state_);
    while (state_.tideRuns()) play(state_, 1);
    note(state_);
    start_ = state_.situation();
  }

  /// Takes footholds all along the level's own solution, as far as its means allow, so that the dashes start from
  /// where the trick is needed. Says whether that was the whole way.
  bool followSolution() {
    State guide(valley_, {section_});
    guide.restore(start_);
    Autopilot autopilot;
    while (!isThrough(guide) && guide.ticks() < kPatienceSeconds * kTicksPerSecond) {
      const Input input = autopilot.decide(guide);
      if (!allows(guide, input)) break;
      guide.tick(input);
      note(guide);
    }
    return isThrough(guide);
  }

  /// Whether it came to any later lantern, or to the portal.
  bool getsThrough(int dashes) {
    for (int i = 0; i < dashes && !isThrough(state_); ++i) dash();
    return isThrough(state_);
  }

  /// Whether it came to a lantern beyond the next, or to the portal, without passing the next.
  bool skipsALantern(int dashes) {
    if (section_ + 1 == valley_->sections.size()) return false;
    const auto skipped = [this] { return state_.progress().farthestSection > section_ + 1 || state_.wonAt(); };
    for (int i = 0; i < dashes && !skipped(); ++i) dash();
    return skipped();
  }

  const State& state() const { return state_; }
  std::size_t footholds() const { return footholds_.size(); }

  /// Tries some of its footholds. From each, she must be able to get herself put back, and the autopilot must then
  /// pass the section, with the hour and the tide as she has left them. Gives one from which that fails.
  std::optional<Vec3> findDeadEnd(int tries) {
    for (int i = 0; i < tries; ++i) {
      const Situation& from = footholds_[random_.below(footholds_.size())];
      State state(valley_, {section_});
      state.restore(from);
      const auto through = [&] { return isThrough(state); };
      if (!getsPutBack(state) || !pilotUntil(state, {}, kPatienceSeconds, through)) return from.position;
    }
    return std::nullopt;
  }

 private:
  static constexpr int kNever = -1;
  static constexpr int kPatienceSeconds = 150;
  static constexpr float kCell = 2.5F;

  bool isThrough(const State& state) const { return state.progress().farthestSection > section_ || state.wonAt(); }

  bool getsPutBack(State& state) {
    for (int attempt = 0; attempt < 40 && state.falls() == 0 && !isThrough(state); ++attempt) {
      // By day, hedges may pen her in.
      if (attempt % 10 == 9) callTheOther(state);
      state.face(random_.between(0, kTau));
      for (int tick = 0; tick < 240 && state.falls() == 0; ++tick) {
        state.tick(tick % 120 < 60 ? holding({Action::Forward}) : holding({Action::Forward, Action::Float}));
      }
    }
    while (state.returning() > 0) play(state, 1);
    return state.falls() > 0 || isThrough(state);
  }

  /// The best of a few. One near the goal is good, and so is one that has seldom been tried, which takes it down side
  /// roads.
  const Situation& pickFoothold() {
    const float homing = random_.chance(0.5F) ? 1 : 0;
    const auto cost = [&](std::size_t foothold) {
      return homing * glm::distance(footholds_[foothold].position, goal_) +
             kCell * static_cast<float>(tries_[foothold]);
    };
    std::size_t best = random_.below(footholds_.size());
    for (std::size_t draws = random_.below(40); draws > 0; --draws) {
      const std::size_t other = random_.below(footholds_.size());
      if (cost(other) < cost(best)) best = other;
    }
    ++tries_[best];
    return footholds_[best];
  }

  bool maySwitch(const State& state) const {
    const bool atLantern = glm::distance(state.player().feet(), valley_->sections[section_].at) < 1;
    return means_.day && means_.night && (means_.aiming || state.night() || atLantern);
  }

  bool allows(const State& state, const Input& input) const {
    if (input.held(Action::DayNight) && !(maySwitch(state) && (means_.midAir || state.player().standingOn()))) {
      return false;
    }
    const bool moves = input[Action::Forward] > 0 || input.held(Action::DayNight);
    return (means_.floating || !input.held(Action::Float)) && (means_.hurry || !moves || !state.tideRuns());
  }

  void step(const Input& input) {
    state_.tick(input);
    note(state_);
  }

  /// Perhaps calls the hour, and perhaps waits to see where that takes her.
  void linger() {
    if (maySwitch(state_) && state_.player().standingOn() && random_.chance(0.3F)) {
      step(holding({Action::DayNight}));
      // To leap from what has just vanished would be calling the hour in mid-air.
      const auto isAloft = [this] { return !state_.player().standingOn() && state_.returning() == 0; };
      for (int tick = 0; !means_.midAir && (tick < 3 || (isAloft() && !state_.player().rising())); ++tick) step({});
      while (!means_.hurry && state_.tideRuns() && state_.returning() == 0) step({});
    }
    if (valley_->carriers.empty() || !random_.chance(0.3F)) return;
    for (auto ticks = random_.below(300); ticks > 0 && state_.returning() == 0; --ticks) step({});
  }

  void dash() {
    state_.restore(pickFoothold());
    play(state_, 1);
    linger();
    faceToward(state_, goal_);
    state_.face(state_.player().heading() + random_.between(-kPi, kPi) * random_.unit());

    // The farthest float starts as late after the edge as it can. A curved one may go round the end of a wall.
    const bool floats = means_.floating && random_.chance(0.75F);
    const auto sometime = [this](float chance, std::size_t ticks) {
      return random_.chance(chance) ? static_cast<int>(random_.below(ticks)) : kNever;
    };
    const int floatAt = sometime(0.5F, 50);
    const int dropAt = sometime(0.5F, 150);
    const bool switches = means_.midAir && means_.hurry;
    const std::array switchAt{sometime(switches ? 0.5F : 0, 100), sometime(switches ? 0.15F : 0, 120)};
    const float curve = random_.chance(0.3F) ? random_.between(-1, 1) : 0;
    bool floating = false;
    for (int tick = 0; (tick < 70 || !state_.player().standingOn()) && state_.returning() == 0 && tick < 600; ++tick) {
      floating |= floats && (tick == floatAt || state_.player().ticksAloft() >= movement::kGraceTicks);
      Input input;
      const bool flying = dropAt == kNever || tick < dropAt + 40;
      input[Action::Forward] = flying ? 1 : 0;
      input[Action::Float] = floating && flying ? 1 : 0;
      input[curve > 0 ? Action::Left : Action::Right] = floating ? std::abs(curve) : 0;
      input[Action::DayNight] = std::ranges::count(switchAt, tick) > 0 && maySwitch(state_) ? 1 : 0;
      step(input);
    }
  }

  void note(const State& state) {
    if (!state.player().standingOn() || state.returning() > 0 || state.section() != section_) return;
    if (!means_.hurry && state.tideRuns()) return;
    StateHash key;
    const auto coarsely = [&key](Vec3 value, float cell) { key.add(glm::floor(value / cell)); };
    coarsely(state.player().position(), kCell);
    key.add(state.night(), std::round(2 * state.conditions().tide));
    for (const CasterState& caster : state.casters()) {
      if (const std::optional<Wedge>& shadow = caster.shadow()) coarsely(atHeight(shadow->way, 0), 0.4F);
    }
    for (const CarrierState& carrier : state.carriers()) {
      if (carrier.plan().section == section_ && carrier.plan().kind != Carrier::Kind::Raft) coarsely(carrier.top(), 12);
    }
    if (!seen_.insert(key.value()).second) return;
    footholds_.push_back(state.situation());
    tries_.push_back(0);
  }

  std::shared_ptr<const Valley> valley_;
  State state_;
  Situation start_;
  Means means_;
  std::size_t section_;
  Vec3 goal_{0};
  Random random_;
  std::vector<Situation> footholds_;
  std::vector<int> tries_;  ///< From each foothold.
  std::set<std::uint64_t> seen_;
};

}  // namespace zygote::mayari
