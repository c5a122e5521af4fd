#pragma once

#include <exception>

namespace zygote {

/// Thrown in place of an Error for a mistake that may only follow from one already reported. A reader that goes on past
/// mistakes skips the statement, and says nothing.
struct KnockOn : std::exception {};

}  // namespace zygote
