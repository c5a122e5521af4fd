#include "session/effects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cassert>

namespace zygote {
namespace {

/// What Command::needs may name, beside variables.
struct SceneFeature {
  std::string_view name;
  bool (*isIn)(const Frame& scene);
  std::string_view otherwise;
};

bool hasTexture(const Frame& scene) {
  return scene.cave || std::ranges::any_of(scene.actors, [](const Actor& actor) {
           return std::ranges::any_of(actor.model->nodes,
                                      [](const SceneNode& node) { return node.material.texture != nullptr; });
         });
}

constexpr std::array<SceneFeature, 5> kSceneFeatures{{
    {"a cave", [](const Frame& scene) { return scene.cave.has_value(); }, "this game has no cave"},
    {"a texture", hasTexture, "nothing here has a texture"},
    {"a glow", [](const Frame& scene) { return scene.effects.bloomStrength > 0; }, "nothing here glows until night"},
    {"a shutter", [](const Frame& scene) { return scene.effects.shutter > 0; }, "this scene has no shutter time"},
    {"the player's camera", [](const Frame& scene) { return !scene.outsideCamera; }, "godview is on"},
}};

/// A copy of the settings with a console of its own, on which a value can be tried.
class SettingsTrial {
 public:
  explicit SettingsTrial(Settings settings) : settings_(std::move(settings)) {
    declareSettings(console_, settings_, [] {});
  }

  const Console& console() const { return console_; }

  EffectPair pairOf(const Command& variable) {
    const Words& values = variable.values;
    const std::string now = variable.value();
    const std::string without = std::ranges::count(values, "off") > 0 ? "off" : values.front();
    const std::string with = now != without ? now : values.at(values.front() == without ? 1 : 0);
    return {sideOf(variable, with), sideOf(variable, without)};
  }

 private:
  EffectPair::Side sideOf(const Command& variable, const std::string& value) {
    variable.run(Arguments(value));
    return {fmt::format("{} {}", variable.name, value), settings_.render};
  }

  Settings settings_;
  Console console_{[](const std::string& /*answer*/) {}};
};

}  // namespace

std::string whyHidden(const Console& console, const Command& effect, const Frame& scene) {
  // The scene first: there is no use in turning a variable on for an effect that this game can never show.
  for (const std::string& need : effect.prerequisites) {
    const auto* const feature = std::ranges::find(kSceneFeatures, need, &SceneFeature::name);
    assert(feature != kSceneFeatures.end() || console.find(need));
    if (feature != kSceneFeatures.end() && !feature->isIn(scene)) return std::string(feature->otherwise);
  }
  for (const std::string& need : effect.prerequisites) {
    const Command* variable = console.find(need);
    if (!variable) continue;
    if (variable->value() == "off") return need + " is off";
    if (std::string reason = whyHidden(console, *variable, scene); !reason.empty()) return reason;
  }
  return "";
}

Words effectNames() {
  SettingsTrial trial({});
  Words names;
  for (const auto& [name, variable] : trial.console().commands()) {
    if (variable.values.empty()) continue;
    const EffectPair pair = trial.pairOf(variable);
    if (pair.with.render != pair.without.render) names.push_back(name);
  }
  return names;
}

EffectPair withAndWithout(const Settings& settings, const std::string& effect) {
  SettingsTrial trial(settings);
  return trial.pairOf(trial.console().require(effect));
}

}  // namespace zygote
