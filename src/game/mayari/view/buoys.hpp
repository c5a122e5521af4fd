#pragma once

#include "game/mayari/level/valley.hpp"
#include "game/mayari/view/props.hpp"

namespace zygote::mayari {

/// One mesh, at height 0, of the buoys along a raft's way or round a swan's range. Empty for any other carrier.
Primitive meshBuoys(const Carrier& carrier, const Props& props);

}  // namespace zygote::mayari
