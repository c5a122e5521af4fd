// Mesa forgives what other drivers refuse, so the shaders go through Khronos's reference compiler.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <bit>
#include <map>

#include "core/text.hpp"
#include "render/gl/program.hpp"
#include "support/process.hpp"

namespace zygote::gl {
namespace {

/// Each fragment shader, and the vertex shaders that it goes with.
std::multimap<std::string, std::string> shaderPairs() {
  const Path folder = test::sourceRoot() / "src/render/shaders";
  std::multimap<std::string, std::string> pairs{{"shadow_map.frag", "cave_shadow.vert"}};
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() != ".frag") continue;
    const std::string name = entry.path().stem().string();
    std::string vertex = name + ".vert";
    if (!std::filesystem::exists(folder / vertex)) vertex = name.substr(0, name.find('_')) + ".vert";
    pairs.emplace(name + ".frag", std::filesystem::exists(folder / vertex) ? vertex : "screen.vert");
  }
  return pairs;
}

/// Every set of the macros that the code mentions.
std::vector<Features> variantsOf(const std::string& code) {
  std::vector<Features> variants{0};
  for (std::size_t bit = 0; bit < kFeatureMacros.size(); ++bit) {
    if (code.find(kFeatureMacros[bit]) == std::string::npos) continue;
    for (std::size_t index = variants.size(); index-- > 0;) variants.push_back(variants[index] | 1U << bit);
  }
  return variants;
}

TEST(Shaders, EveryVariantIsValidGlsl330) {
  const test::TempFolder folder;
  const auto write = [&](const std::string& file, Features features) {
    return folder.write(fmt::format("{}-{}", features, file), shaderCode(file, features)).string();
  };
  std::vector<std::string> compileAll{"glslangValidator"};
  for (const auto& [fragment, vertex] : shaderPairs()) {
    const std::vector<Features> variants = variantsOf(shaderCode(vertex, 0) + shaderCode(fragment, 0));
    for (const Features features : variants) {
      const std::vector<std::string> files{write(vertex, features), write(fragment, features)};
      compileAll.insert(compileAll.end(), files.begin(), files.end());
      // A link takes a process of its own, so it is tried with no macro, and with all.
      if (features != 0 && std::popcount(features) != std::countr_zero(variants.size())) continue;
      const test::Finished linked = test::runProgram({"glslangValidator", "-l", files[0], files[1]});
      EXPECT_EQ(linked.status, 0) << linked.out;
    }
  }
  const test::Finished compiled = test::runProgram(compileAll);
  EXPECT_EQ(compiled.status, 0) << compiled.out;
  EXPECT_GT(compileAll.size(), 500U);

  const Path invalid = folder.write("invalid.frag", shaderCode("copy.frag", 0) + "int whole = 0.5;");
  EXPECT_THAT(test::runProgram({"glslangValidator", invalid}).out, testing::HasSubstr("cannot convert"));
}

TEST(Shaders, NoSmoothstepHasItsEdgesReversed) {
  constexpr std::string_view kCall = "smoothstep(";
  int checked = 0;
  for (const auto& [fragment, vertex] : shaderPairs()) {
    std::string code = shaderCode(vertex, 0) + shaderCode(fragment, 0);
    std::erase(code, ',');
    for (std::size_t at = code.find(kCall); at != std::string::npos; at = code.find(kCall, at + 1)) {
      const auto words = splitWords(std::string_view(code).substr(at + kCall.size(), 80));
      if (!parseNumber(words[0]) || !parseNumber(words[1])) continue;
      EXPECT_LT(*parseNumber(words[0]), *parseNumber(words[1])) << fragment;
      ++checked;
    }
  }
  EXPECT_GT(checked, 10);
}

TEST(Shaders, WhatIsDrawnTwiceForShadowVolumesHasAnInvariantPosition) {
  for (const char* file : {"actor.vert", "actor_fast.vert", "cave.vert"}) {
    EXPECT_THAT(shaderCode(file, 0), testing::HasSubstr("\ninvariant gl_Position;")) << file;
  }
}

}  // namespace
}  // namespace zygote::gl
