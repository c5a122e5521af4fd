#pragma once

#include "core/error.hpp"

namespace zygote::mayari {

/// Reports each mistake in a level file, and a portal that can't be reached. Warns of a shard that can't be, and of a
/// solution that fails.
void checkValley(const Path& file, const Warn& warn, const Warn& report);

}  // namespace zygote::mayari
