#pragma once

#include "app/flags.hpp"

namespace zygote {

/// Puts together the parts that the flags call for, and runs them to the end.
void launch(const Flags& flags);

}  // namespace zygote
