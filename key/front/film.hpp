#pragma once

#include "document/animator.hpp"

namespace zygote {

/// The bytes of a looping GIF of the clip, framed to fit and seen from `orientation`. A Window must be open.
std::string filmClip(const Animator& animator, std::optional<Quat> orientation, const Warn& warn);

}  // namespace zygote
