#pragma once

#include <string_view>

namespace zygote {

/// The text of a file in render/shaders, or nothing. The build generates the definition.
std::string_view shaderSource(std::string_view name);

}  // namespace zygote
