#include "app/input/shortcuts.hpp"

#include <fmt/format.h>

#include <algorithm>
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
    const Command& variable = *console.find(key.variable);
    stepVariable(console, variable.name, variable.completions(), 1);
    return fmt::format("{}: {}", key.title, variable.value());
  }
  return std::nullopt;
}

void stepVariable(const Console& console, const std::string& name, const Words& values, int steps) {
  const Command& variable = *console.find(name);
  const auto found = std::ranges::find(values, variable.value());
  const std::ptrdiff_t count = std::ssize(values);
  const std::ptrdiff_t next = found == values.end() ? 0 : (found - values.begin() + steps + count) % count;
  variable.run(Arguments(values[static_cast<std::size_t>(next)]));
}

}  // namespace zygote
