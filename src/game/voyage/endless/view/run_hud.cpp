#include <fmt/format.h>

#include "core/text.hpp"
#include "game/voyage/endless/loadout.hpp"
#include "game/voyage/endless/scoring.hpp"
#include "game/voyage/endless/view/run_view.hpp"
#include "game/voyage/view/hud_shapes.hpp"
#include "game/voyage/view/palette.hpp"

namespace zygote::voyage::endless {
namespace {

/// In the order of Deed.
constexpr std::array kDeedNames{"",     "SKIMMING", "SHOT SENT BACK", "CLOSE VALVE", "KILLS IN A ROW", "DARING EXIT",
                                "HURT", "DAWDLING"};
constexpr float kDeedSeconds = 1.6F;
constexpr float kDialRadius = 27;

void drawRankPips(Canvas& canvas, Vec2 centre, int rank) {
  constexpr float kPipGap = 10;
  for (int pip = 0; pip < kMaxRank; ++pip) {
    const Vec2 place = centre + Vec2(0, kPipGap * static_cast<float>(1 - pip));
    canvas.add(Canvas::Disc{place, 4.5F, ink::kPanel});
    canvas.add(Canvas::Disc{place, 3, pip < rank ? ink::kGold : kUnfilledInk});
  }
}

void drawScore(Canvas& canvas, const Run& run, const Region& region) {
  const float fresh = 1 - glm::smoothstep(kDeedSeconds / 2, kDeedSeconds, run.sinceDeed);
  const bool falling = run.deed == Deed::Hurt || run.deed == Deed::Dawdle;
  const Colour usual = wholeMultiplier(run) > 1 ? ink::kGold : ink::kText;
  const Colour colour = falling ? glm::mix(usual, ink::kDanger, fresh) : usual;
  drawShade(canvas, region.at(0.5F, 0.45F), region.size * Vec2(1, 0.9F), 0.45F);
  canvas.add(hudLabel(fmt::format("CAVE {}", run.depth), region.at(0.5F, 0.06F), ink::kQuiet));
  canvas.add(Canvas::Text{groupedText(static_cast<std::int64_t>(run.score)), region.at(0.5F, 0.24F), 30, ink::kText,
                          Canvas::Align::Centre, Canvas::Font::Bold, region.size.x});
  const Vec2 dial = region.at(0.5F, 0.58F);
  const float share = run.multiplier >= kMaxMultiplier ? 1 : glm::fract(run.multiplier);
  canvas.add(Canvas::Arc{dial, kDialRadius, 4, kUnfilledInk});
  if (share > 0) canvas.add(Canvas::Arc{dial, kDialRadius, 4, colour, 0, kTau * share});
  canvas.add(Canvas::Text{fmt::format("×{}", wholeMultiplier(run)), dial, 25, colour, Canvas::Align::Centre,
                          Canvas::Font::Bold});
  if (run.deed != Deed::None && fresh > 0) {
    canvas.add(hudLabel(kDeedNames.at(static_cast<std::size_t>(run.deed)), region.at(0.5F, 0.87F),
                        faded(falling ? ink::kDanger : ink::kGold, fresh), region.size.x));
  }
}

void drawSlots(Canvas& canvas, const Run& run, const Player& player, const Region& region) {
  const float pitch = region.size.y / kSlots;
  const float radius = 0.42F * pitch;
  for (std::size_t index = 0; index < kSlots; ++index) {
    const Vec2 centre = region.at(1, (static_cast<float>(index) + 0.5F) / kSlots) - Vec2(radius, 0);
    canvas.add(Canvas::Disc{centre, radius, faded(ink::kPanel, index < run.loadout.size() ? 0.8F : 0.3F)});
    canvas.add(Canvas::Arc{centre, radius, 1.5F, kUnfilledInk});
    if (index >= run.loadout.size()) continue;
    const Slot& slot = run.loadout[index];
    const bool spent = slot.mutation == Mutation::Shield && player.shield < 1;
    canvas.add(Canvas::Picture{fmt::format("mutation/{}", infoOf(slot.mutation).name), centre, Vec2(1.8F * radius),
                               faded(hue::kWhite, spent ? 0.35F : 1)});
    if (rankOf(run.loadout, partnerOf(slot.mutation)) > 0) canvas.add(Canvas::Arc{centre, radius, 2.5F, ink::kGold});
    drawRankPips(canvas, centre - Vec2(radius + 8, 0), slot.rank);
  }
}

}  // namespace

void drawRun(Frame& frame, const FrameState& frameState, const HudLayout& layout, bool mapIsOpen) {
  const std::optional<Run>& run = frameState.state.run;
  if (!run) return;
  drawSlots(frame.canvas, *run, frameState.state.person(), layout.mutations);
  if (mapIsOpen) return;
  drawScore(frame.canvas, *run, layout.gaps);
  drawExitSigns(frame, frameState);
}

}  // namespace zygote::voyage::endless
