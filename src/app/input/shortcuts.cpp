#include "app/input/shortcuts.hpp"

#include <fmt/format.h>

#include <array>

namespace zygote {
namespace {

struct DebugKey {
  std::string_view control;
  const char* variable;
  std::string_view title;
};

constexpr std::array<DebugKey, 9> kDebugKeys{{
    {"f2", "showfps", "Frames per second"},
    {"f3", "wireframe", "Wireframe"},
    {"f4", "texturefilter", "Texture filter"},
    {"f5", "mipmap", "Mipmaps"},
    {"f6", "showcollision", "Collision shapes"},
    {"f7", "postfx", "Post effects"},
    {"f8", "frustumcull", "Frustum culling"},
    {"f9", "transparency", "Transparency"},
    {"f10", "shadows", "Shadows"},
}};

}  // namespace

std::optional<std::string> pressDebugKey(const Console& console, std::string_view control) {
  for (const DebugKey& key : kDebugKeys) {
    if (key.control != control) continue;
    console.execute(fmt::format("toggle {}", key.variable));
    return fmt::format("{}: {}", key.title, console.require(key.variable).value());
  }
  return std::nullopt;
}

}  // namespace zygote
