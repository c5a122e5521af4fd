#pragma once

#include "game/game_info.hpp"
#include "session/run_records.hpp"

namespace zygote {

inline constexpr Vec2 kRunTableSize{540, 440};

/// The best runs, on a panel. The row at index `marked` stands out.
void paintRunTable(Canvas& canvas, Vec2 corner, const GameInfo& game, const std::vector<RunRecord>& best,
                   std::optional<std::size_t> marked = std::nullopt);

}  // namespace zygote
