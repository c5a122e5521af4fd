#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <tuple>

#include "core/algebra.hpp"
#include "render/gl/handle.hpp"

namespace zygote::gl {

/// A set of the macros that a shader is compiled with. A software rasteriser runs both sides of a branch, so what is
/// switched off has to be compiled out.
using Features = unsigned;

namespace feature {
inline constexpr Features kTextured = 1U << 0U;
inline constexpr Features kSkinned = 1U << 1U;
inline constexpr Features kToon = 1U << 2U;
inline constexpr Features kShadowMap = 1U << 3U;
inline constexpr Features kWithoutKey = 1U << 4U;
inline constexpr Features kKeyOnly = 1U << 5U;
inline constexpr Features kCutOut = 1U << 6U;
inline constexpr Features kShiny = 1U << 7U;
inline constexpr Features kMembrane = 1U << 8U;
inline constexpr Features kLantern = 1U << 9U;
inline constexpr Features kSwelling = 1U << 10U;
inline constexpr Features kSubsurface = 1U << 11U;
inline constexpr Features kCaustics = 1U << 12U;
}  // namespace feature

/// In the order of the bits of Features.
inline constexpr std::array kFeatureMacros{"TEXTURED", "SKINNED",    "TOON",    "SHADOW_MAP", "WITHOUT_KEY",
                                           "KEY_ONLY", "CUT_OUT",    "SHINY",   "MEMBRANE",   "LANTERN",
                                           "SWELLING", "SUBSURFACE", "CAUSTICS"};

/// One variant of a file of render/shaders, as the driver is given it.
std::string shaderCode(std::string_view file, Features features);

/// A vertex and a fragment shader from render/shaders. They may `#include "FILE"`.
class Program {
 public:
  Program(std::string_view vertexFile, std::string_view fragmentFile, Features features);

  void use() const { glUseProgram(handle_.name()); }

  /// For the program in use. `name` is a literal. A uniform that this variant lacks is ignored.
  void set(const char* name, int value) { glUniform1i(locate(name), value); }
  void set(const char* name, float value) { glUniform1f(locate(name), value); }
  void set(const char* name, Vec2 value) { glUniform2fv(locate(name), 1, &value.x); }
  void set(const char* name, Vec3 value) { glUniform3fv(locate(name), 1, &value.x); }
  void set(const char* name, Vec4 value) { glUniform4fv(locate(name), 1, &value.x); }
  void set(const char* name, const Mat4& value) { glUniformMatrix4fv(locate(name), 1, GL_FALSE, &value[0].x); }
  void set(const char* name, const Vec4* values, int count) { glUniform4fv(locate(name), count, &values->x); }

 private:
  GLint locate(const char* name);

  Handle<Object::Program> handle_;
  std::map<const char*, GLint> locations_;
};

/// Compiles each variant the first time that it is asked for.
class Programs {
 public:
  /// The names are literals.
  Program& use(std::string_view vertexFile, std::string_view fragmentFile, Features features = 0);
  int count() const { return static_cast<int>(programs_.size()); }

 private:
  std::map<std::tuple<std::string_view, std::string_view, Features>, Program> programs_;
};

}  // namespace zygote::gl
