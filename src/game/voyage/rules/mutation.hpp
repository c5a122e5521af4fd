#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace zygote::voyage {

enum class Mutation {
  TwinTail,
  SpreadShot,
  HomingShot,
  Ram,
  Shield,
  Camouflage,
  Lance,
  BurstShot,
  Scavenger,
  SlickCoat,
  Whirl,
  Mitochondria
};

struct MutationInfo {
  Mutation mutation;
  std::string_view name;  ///< As levels, saves and `status` spell it.
  std::string_view title;
  std::string_view description;
};

/// In the order of the enumeration.
inline constexpr std::array<MutationInfo, 12> kMutations{{
    {Mutation::TwinTail, "twin_tail", "Second Tail", "Swim faster. Beat both sides at once to leap ahead."},
    {Mutation::SpreadShot, "spread_shot", "Spread Shot", "Each shot is a fan of three."},
    {Mutation::HomingShot, "homing_shot", "Homing Shot", "Your enzyme smells enemies, and curves after them."},
    {Mutation::Ram, "ram", "Ramming Head", "At speed, you hurt whatever you swim into."},
    {Mutation::Shield, "shield", "Shield", "A bubble takes one hit for you, then grows back."},
    {Mutation::Camouflage, "camouflage", "Camouflage", "Hold your fire and you fade. Strike unseen for double."},
    {Mutation::Lance, "lance", "Lance", "Shots pierce enemies and rebound from walls."},
    {Mutation::BurstShot, "burst_shot", "Bursting Shot", "Shots burst, and hurt everything near."},
    {Mutation::Scavenger, "scavenger", "Scavenger", "Food comes to you, and every enemy leaves some."},
    {Mutation::SlickCoat, "slick_coat", "Slick Coat", "Walls and mucus can't hold you. Acid refills your enzyme."},
    {Mutation::Whirl, "whirl", "Whirl", "A fast roll throws out a wave that hurts enemies and stops their shots."},
    {Mutation::Mitochondria, "mitochondria", "Mitochondria", "Swimming in a steady rhythm mends your membrane."},
}};

constexpr const MutationInfo& infoOf(Mutation mutation) {
  return kMutations[static_cast<std::size_t>(mutation)];
}

std::optional<Mutation> mutationNamed(std::string_view name);

class MutationSet {
 public:
  bool has(Mutation mutation) const { return (bits_ & bitOf(mutation)) != 0; }
  void add(Mutation mutation) { bits_ |= bitOf(mutation); }
  void remove(Mutation mutation) { bits_ &= ~bitOf(mutation); }
  std::vector<Mutation> owned() const { return select(true); }
  std::vector<Mutation> missing() const { return select(false); }
  std::uint32_t bits() const { return bits_; }

 private:
  static std::uint32_t bitOf(Mutation mutation) { return 1U << static_cast<unsigned>(mutation); }
  std::vector<Mutation> select(bool wanted) const;

  std::uint32_t bits_ = 0;
};

}  // namespace zygote::voyage
