#include "game/voyage/view/child_genes.hpp"

#include <fmt/format.h>

#include "core/random.hpp"

namespace zygote::voyage::child {
namespace {

constexpr std::array kGivenNames{
    "Ada",     "Amari", "Arlo",  "Asha", "Bea",   "Bo",   "Cleo", "Cosmo", "Dara",    "Eli",  "Emeka", "Esme",
    "Fern",    "Finn",  "Gus",   "Hana", "Idris", "Ines", "Io",   "Ivy",   "Juniper", "Kai",  "Kiko",  "Lark",
    "Leilani", "Lumi",  "Mateo", "Milo", "Mina",  "Nico", "Noor", "Odile", "Otto",    "Pia",  "Pip",   "Quill",
    "Ravi",    "Remy",  "Rumi",  "Sami", "Sol",   "Suki", "Tala", "Teo",   "Uma",     "Wren", "Yuki",  "Zuri"};
constexpr std::array kSurnameHeads{"Bright", "Swift",  "Deep",  "Still", "Fair",
                                   "Moon",   "Silver", "Merry", "Star",  "Long"};
constexpr std::array kSurnameTails{"water", "tide", "brook", "wake", "ripple", "pool", "drift", "reed"};
constexpr std::array kTempers{"who is curious about everything",
                              "who wakes with the birds",
                              "who laughs at sneezes",
                              "who hums while thinking",
                              "who is in no hurry now",
                              "who waves at every dog",
                              "who has big plans",
                              "who loves the rain",
                              "who is afraid of nothing",
                              "who only sleeps on the move",
                              "who would like that, please",
                              "who was worth the swim"};

constexpr Colour fromHex(std::uint32_t rgb) {
  const auto channel = [rgb](unsigned shift) { return static_cast<float>(rgb >> shift & 0xffU) / 255; };
  return {channel(16), channel(8), channel(0), 1};
}

constexpr std::array kSkins{0xffe0c8U, 0xfbd0b0U, 0xf0bd90U, 0xdda577U, 0xc78a5cU, 0xab7049U, 0x8f5b3dU};
constexpr std::array kHairColours{0x33262cU, 0x4d3024U, 0x7c4526U, 0xcf5f2aU, 0xf0c060U, 0x2c3050U, 0xa33c2cU};
constexpr std::array kHairStyles{Hair::Wisp, Hair::Curls, Hair::Fringe, Hair::Tufts, Hair::Swept, Hair::Topknot};
constexpr std::array kIrises{0x7a4522U, 0x3f88c5U, 0x4a9560U, 0xb9812dU, 0x5b3a2aU};

struct Palette {
  std::uint32_t clothes;
  std::uint32_t water;
};
constexpr std::array<Palette, 8> kPalettes{{{0xf7806fU, 0x2fa3a8U},
                                            {0x6fd0c0U, 0xd9667eU},
                                            {0xf6a9c5U, 0x5567c4U},
                                            {0x7fb4f0U, 0xe8914aU},
                                            {0xb79af0U, 0x3f9f78U},
                                            {0xf2a541U, 0x7d58b8U},
                                            {0xe85d68U, 0x4c9be0U},
                                            {0x9ad06cU, 0xb9569fU}}};

constexpr float kMinEyeSpacing = 33;
constexpr float kMaxEyeSpacing = 41;
constexpr float kMaxTilt = 0.13F;

}  // namespace

Genes genesOf(std::uint64_t seed, const MutationSet& mutations) {
  Random random(Random(seed).next() ^ mutations.bits());
  const auto pick = [&random](const auto& choices) { return choices[random.below(choices.size())]; };
  const auto pickKind = [&random]<typename Kind>(Kind count) {
    return static_cast<Kind>(random.below(static_cast<std::size_t>(count)));
  };
  const std::array name{pick(kGivenNames), pick(kSurnameHeads), pick(kSurnameTails)};
  const Palette palette = pick(kPalettes);
  Genes genes{.name = fmt::format("{} {}{}", name[0], name[1], name[2]),
              .temper = pick(kTempers),
              .mutations = mutations,
              .skin = fromHex(pick(kSkins)),
              .hairColour = fromHex(pick(kHairColours)),
              .iris = fromHex(pick(kIrises)),
              .clothes = fromHex(palette.clothes),
              .water = fromHex(palette.water),
              .hair = pick(kHairStyles),
              .eyes = pickKind(Eyes::Count),
              .mouth = pickKind(Mouth::Count),
              .print = pickKind(Print::Count),
              .eyeSpacing = random.between(kMinEyeSpacing, kMaxEyeSpacing),
              .tilt = random.between(-kMaxTilt, kMaxTilt),
              .scatter = random.next()};
  // Pigtails need hair to grow from.
  if (genes.hair == Hair::Wisp && mutations.has(Mutation::TwinTail)) genes.hair = Hair::Swept;
  return genes;
}

}  // namespace zygote::voyage::child
