#pragma once

#include <functional>
#include <string>

#include "core/image.hpp"

namespace zygote {

/// The bytes of a GIF that shows `count` pictures in `seconds`, and loops for ever. They are opaque, and of one size.
/// `draw` is given a picture's index. It is asked for a few of them twice, since none is kept.
std::string encodeGif(int count, double seconds, const std::function<Image(int index)>& draw);

}  // namespace zygote
