#include "render/gl/program.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "render/gl/shader_sources.hpp"
#include "render/gl/texture.hpp"

namespace zygote::gl {
namespace {

constexpr GLsizei kMaxLog = 2048;

void appendWithIncludes(std::string& code, std::string_view file) {
  constexpr std::string_view kInclude = "#include \"";
  const std::string_view source = shaderSource(file);
  if (source.empty()) throw Error(fmt::format("there is no shader named {}", file));
  for (const std::string_view line : splitLines(source)) {
    if (line.starts_with(kInclude)) {
      appendWithIncludes(code, line.substr(kInclude.size(), line.rfind('"') - kInclude.size()));
    } else {
      code.append(line).push_back('\n');
    }
  }
}

void compile(GLuint shader, std::string_view file, Features features) {
  const std::string code = shaderCode(file, features);
  const char* text = code.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled) return;
  std::array<char, kMaxLog> log{};
  glGetShaderInfoLog(shader, kMaxLog, nullptr, log.data());
  throw Error(fmt::format("the graphics driver cannot compile {}: {}", file, trim(log.data())));
}

}  // namespace

std::string shaderCode(std::string_view file, Features features) {
  std::string code = "#version 330 core\n";
  for (std::size_t bit = 0; bit < kFeatureMacros.size(); ++bit) {
    if (features & (1U << bit)) code += fmt::format("#define {}\n", kFeatureMacros[bit]);
  }
  appendWithIncludes(code, file);
  return code;
}

Program::Program(std::string_view vertexFile, std::string_view fragmentFile, Features features) {
  const Handle<Object::VertexShader> vertex;
  const Handle<Object::FragmentShader> fragment;
  compile(vertex.name(), vertexFile, features);
  compile(fragment.name(), fragmentFile, features);
  const GLuint program = handle_.name();
  glAttachShader(program, vertex.name());
  glAttachShader(program, fragment.name());
  glLinkProgram(program);
  glDetachShader(program, vertex.name());  // Or the driver would keep all that it has parsed.
  glDetachShader(program, fragment.name());
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (!linked) {
    std::array<char, kMaxLog> log{};
    glGetProgramInfoLog(program, kMaxLog, nullptr, log.data());
    throw Error(fmt::format("the graphics driver cannot link {} to {}: {}", vertexFile, fragmentFile, log.data()));
  }
  use();
  for (std::size_t unit = 0; unit < kSamplerNames.size(); ++unit) set(kSamplerNames[unit], static_cast<int>(unit));
}

GLint Program::locate(const char* name) {
  const auto [entry, isNew] = locations_.try_emplace(name);
  if (isNew) entry->second = glGetUniformLocation(handle_.name(), name);
  return entry->second;
}

Program& Programs::use(std::string_view vertexFile, std::string_view fragmentFile, Features features) {
  Program& program =
      programs_.try_emplace({vertexFile, fragmentFile, features}, vertexFile, fragmentFile, features).first->second;
  program.use();
  return program;
}

}  // namespace zygote::gl
