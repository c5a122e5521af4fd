#include "game/voyage/view/child.hpp"

#include "core/random.hpp"
#include "game/game_info.hpp"
#include "game/voyage/view/child_figure.hpp"

namespace zygote::voyage {
namespace child {
namespace {

// Places are from the card's corner.
constexpr Vec2 kPortraitCentre{kKeepsakeSize.x / 2, 234};
constexpr float kPortraitRadius = 198;
constexpr float kNameLine = 478;
constexpr float kTemperLine = 516;
constexpr float kTraitsMiddle = 580;
constexpr float kTraitsHeight = 88;
constexpr float kCardMargin = 26;
// These are from the portrait's centre, and then from the neck.
constexpr Vec2 kNeck{0, 34};
constexpr Vec2 kHeadOnNeck{0, -76};

std::string_view traitOf(Mutation mutation) {
  switch (mutation) {
    case Mutation::TwinTail: return "Two restless pigtails";
    case Mutation::SpreadShot: return "Freckles, in threes";
    case Mutation::HomingShot: return "Eyes that miss nothing";
    case Mutation::Ram: return "A very hard head";
    case Mutation::Shield: return "Safe in a bubble";
    case Mutation::Camouflage: return "Hides in the leaves";
    case Mutation::Lance: return "Gets to the point";
    case Mutation::BurstShot: return "The loudest rattle";
    case Mutation::Scavenger: return "Finds every crumb";
    case Mutation::SlickCoat: return "Born in a raincoat";
    case Mutation::Whirl: return "Spins until dizzy";
    case Mutation::Mitochondria: return "A heart that never tires";
  }
  return "";
}

Genes genesFrom(const Json& keepsake) {
  const auto field = [&](const char* name) { return keepsake.contains(name) ? keepsake[name] : Json(); };
  MutationSet mutations;
  for (const Json& name : field("mutations")) {
    const std::optional<Mutation> mutation = name.is_string() ? mutationNamed(name.get<std::string>()) : std::nullopt;
    if (mutation) mutations.add(*mutation);
  }
  Genes genes = genesOf(field("seed").is_number_integer() ? field("seed").get<std::uint64_t>() : 1, mutations);
  if (field("name").is_string()) genes.name = field("name").get<std::string>();
  return genes;
}

void paintCard(Canvas& canvas, const Genes& genes, Vec2 corner) {
  constexpr float kRounding = 30;
  const Colour paper(Vec3(genes.water) * 0.16F + Vec3(0.02F, 0.025F, 0.06F), 1);
  canvas.add(Canvas::Box{corner, kKeepsakeSize, darker(ink::kGold, 0.2F), kRounding});
  canvas.add(Canvas::Box{corner + 3.0F, kKeepsakeSize - 6.0F, paper, kRounding - 3});
  const Pen pen(canvas, corner + kPortraitCentre);
  for (const float side : kSides) {
    for (const float end : kSides) {
      pen.star({side * 208, end * 192}, 13, 4, ink::kGold);
      pen.star({side * 182, end * 202}, 6, 4, faded(ink::kGold, 0.6F));
    }
  }
}

/// The ovum, with her ring of cells, as a frame.
void paintOvumFrame(const Pen& pen, const Genes& genes, float seconds) {
  constexpr int kCells = 56;
  constexpr int kSpecks = 26;
  pen.disc({0, 0}, kPortraitRadius + 6, faded(ink::kGold, 0.4F), 20);
  pen.disc({0, 0}, kPortraitRadius, genes.water);
  pen.disc({0, -10}, 124, faded(lighter(genes.water, 0.7F), 0.85F), 62);
  Random random(genes.scatter);
  for (int speck = 0; speck < kSpecks; ++speck) {
    const float angle = random.between(0, kTau) + seconds * 0.03F;
    const Vec2 place = toward(angle) * random.between(125, kPortraitRadius - 16);
    const Colour colour = faded(kCream, 0.5F + 0.3F * std::sin(seconds * 1.7F + static_cast<float>(speck)));
    const float radius = random.between(3, 8);
    speck % 3 == 0 ? pen.arc(place, radius, 1.6F, colour) : pen.star(place, radius, 4, colour);
  }
  pen.arc({0, 0}, kPortraitRadius, 5, ink::kGold);
  for (int cell = 0; cell < kCells; ++cell) {
    const float angle = kTau * static_cast<float>(cell) / kCells - seconds * 0.02F;
    pen.disc(toward(angle) * (kPortraitRadius + 13), cell % 2 == 0 ? 4.5F : 2.5F, faded(ink::kGold, 0.85F));
  }
}

void paintBubble(const Pen& pen, float seconds) {
  const float radius = kPortraitRadius - 14 + 2 * std::sin(seconds * 2);
  pen.arc({0, 0}, radius - 7, 14, faded(ink::kAccent, 0.4F));
  pen.arc({0, 0}, radius, 3, faded(kWhite, 0.9F));
  pen.arc({0, 0}, radius - 18, 10, faded(kWhite, 0.8F), -0.95F, -0.55F);
  pen.disc(toward(-0.43F) * (radius - 18), 5, faded(kWhite, 0.8F));
  pen.arc({0, 0}, radius - 16, 6, faded(kWhite, 0.5F), 1.85F, 2.2F);
}

void paintTraits(Canvas& canvas, const Genes& genes, Vec2 corner) {
  constexpr float kMaxRowHeight = 27;
  constexpr std::size_t kMaxInTwoColumns = 8;
  std::vector<std::string_view> traits;
  for (const Mutation mutation : genes.mutations.owned()) traits.push_back(traitOf(mutation));
  if (traits.empty()) traits.emplace_back("Ten fingers, ten toes, and nothing odd at all");
  const std::size_t columns = traits.size() > kMaxInTwoColumns ? 3 : 2;
  const std::size_t rows = (traits.size() + columns - 1) / columns;
  const float rowHeight = std::min(kMaxRowHeight, kTraitsHeight / static_cast<float>(rows));
  const float width = (kKeepsakeSize.x - 2 * kCardMargin) / static_cast<float>(columns);
  for (std::size_t index = 0; index < traits.size(); ++index) {
    const std::size_t row = index / columns;
    const std::size_t inRow = std::min(columns, traits.size() - row * columns);
    const Vec2 cell = Vec2(index % columns, row) - Vec2(inRow - 1, rows - 1) / 2.0F;
    canvas.add(Canvas::Text{.text = std::string(traits[index]),
                            .position = corner + Vec2(kPortraitCentre.x, kTraitsMiddle) + cell * Vec2(width, rowHeight),
                            .size = columns == 2 ? 18.0F : 14.0F,
                            .colour = kCream,
                            .align = Canvas::Align::Centre,
                            .maxWidth = inRow == 1 ? 0 : width - 8});
  }
}

void paintAll(Canvas& canvas, const Genes& genes, Vec2 corner, float seconds) {
  paintCard(canvas, genes, corner);
  const Pen portrait(canvas, corner + kPortraitCentre);
  paintOvumFrame(portrait, genes, seconds);
  if (genes.mutations.has(Mutation::Shield)) paintBubble(portrait, seconds);
  const Pen neck = portrait.at(kNeck + Vec2(0, 2.5F * std::sin(seconds * 1.5F)));
  paintBody(neck, genes, seconds);
  paintHead(neck.at({0, 0}, genes.tilt + 0.025F * std::sin(seconds * 1.1F)).at(kHeadOnNeck), genes, seconds);

  const float width = kKeepsakeSize.x - 2 * kCardMargin;
  canvas.add(Canvas::Text{genes.name, corner + Vec2(kPortraitCentre.x, kNameLine), 42, ink::kGold,
                          Canvas::Align::Centre, Canvas::Font::Bold, width});
  canvas.add(Canvas::Text{std::string(genes.temper), corner + Vec2(kPortraitCentre.x, kTemperLine), 19,
                          lighter(genes.water, 0.6F), Canvas::Align::Centre, Canvas::Font::Regular, width});
  paintTraits(canvas, genes, corner);
}

}  // namespace
}  // namespace child

Json makeChild(std::uint64_t seed, const MutationSet& mutations) {
  Json names = Json::array();
  for (const Mutation mutation : mutations.owned()) names.push_back(infoOf(mutation).name);
  return {{"name", child::genesOf(seed, mutations).name}, {"seed", seed}, {"mutations", names}};
}

void paintChild(Canvas& canvas, const Json& keepsake, Vec2 corner, float seconds) {
  child::paintAll(canvas, child::genesFrom(keepsake), corner, seconds);
}

ChildLook lookOfChild(const Json& keepsake) {
  const child::Genes genes = child::genesFrom(keepsake);
  return {.name = genes.name,
          .skin = genes.skin,
          .hairColour = genes.hairColour,
          .shirt = genes.clothes,
          .trousers = child::darker(genes.print == child::Print::Dungarees ? genes.water : genes.clothes, 0.25F),
          .hair = genes.hair,
          .pigtails = genes.mutations.has(Mutation::TwinTail),
          .freckles = genes.mutations.has(Mutation::SpreadShot),
          .spectacles = genes.mutations.has(Mutation::HomingShot),
          .horns = genes.mutations.has(Mutation::Ram),
          .propeller = genes.mutations.has(Mutation::Whirl)};
}

}  // namespace zygote::voyage
