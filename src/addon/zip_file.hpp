#pragma once

#include "core/error.hpp"

namespace zygote {

/// Unpacks a zipped pack into an empty folder, less its litter. A zip that is damaged, is past a pack's limits, or has
/// a link or a name that leads out is an Error. All but damage is found before anything is written.
void unpackZip(const Path& zip, const Path& folder);

}  // namespace zygote
