#include "session/settings.hpp"

namespace zygote {
namespace {

std::vector<Command> presetVariables(RenderSettings& render) {
  return {
      switchVariable("antialias", "smooth the jagged edges of things", render.antialias).needs({"postfx"}),
      switchVariable("bloom", "bright things glow", render.bloom).needs({"postfx", "a glow"}),
      switchVariable("motionblur", "moving things blur", render.motionBlur).needs({"postfx", "a shutter"}),
      switchVariable("toon", "X-Toon shading", render.toon),
      switchVariable("contours", "ink lines along edges", render.contours).needs({"postfx"}),
      switchVariable("finewalls", "a cave's walls are finer, and swell with the heartbeat", render.fineWalls)
          .needs({"a cave"}),
      switchVariable("subsurface", "light glows through a cave's thin tissue", render.subsurface).needs({"a cave"}),
      switchVariable("caustics", "rippling light plays on a cave's walls", render.caustics).needs({"a cave"}),
      switchVariable("dof", "depth of field: what is very near or far is out of focus", render.depthOfField)
          .needs({"postfx", "the player's camera"}),
      choiceVariable("shadows", "the shadow technique", render.shadows, {"off", "variance", "volume"}),
      choiceVariable("mipmap", "how distant textures are sampled", render.mipmap, {"off", "nearest", "linear"})
          .needs({"showtexture"}),
      numberVariable("renderscale", "the scene's resolution, against the window's", render.renderScale, kMinRenderScale,
                     kMaxRenderScale),
  };
}

void declarePresetVariables(Console& console, Settings& settings, const std::function<void()>& followPreset) {
  for (Command& variable : presetVariables(settings.render)) {
    // Even a value that it already has is an override, or `auto` could change it again.
    const std::string name = variable.name;
    variable.run = [set = variable.run, name, &settings](const Arguments& given) {
      set(given);
      settings.overrides.insert(name);
    };
    variable.reset = [name, &settings, followPreset] {
      settings.overrides.erase(name);
      followPreset();
    };
    console.declare(std::move(variable).kept([name, &settings] { return settings.overrides.contains(name); }));
  }
}

/// A fixed preset with overrides reads as `custom`. Choosing `custom` overrides every variable as it stands.
Command qualityVariable(Settings& settings, const std::function<void()>& changed) {
  const Words names{"auto", "low", "medium", "high", "custom"};
  const std::size_t custom = names.size() - 1;
  const auto get = [&settings, custom] {
    return settings.quality == Quality::Auto || settings.overrides.empty() ? static_cast<std::size_t>(settings.quality)
                                                                           : custom;
  };
  const auto set = [&settings, custom, changed](std::size_t index) {
    if (index == custom) {
      for (const Command& variable : presetVariables(settings.render)) settings.overrides.insert(variable.name);
      if (settings.quality == Quality::Auto) settings.quality = Quality::Medium;
      return;
    }
    settings.overrides.clear();
    settings.quality = static_cast<Quality>(index);
    changed();
  };
  Command command = indexVariable("quality", "a preset of the render variables", names, get, set);
  command.savedLines = [&settings, names] {
    return Words{"quality " + names[static_cast<std::size_t>(settings.quality)]};
  };
  command.savedFirst = true;
  command.values.pop_back();  // Stepping leaves out `custom`.
  return command;
}

Command godViewVariable(Settings& settings) {
  Command command =
      switchVariable("godview", "watch the player's camera, and its culling, from outside", settings.godView);
  command.usage = "[on|off|reset]";
  command.completions = firstArgument([] { return Words{"on", "off", "reset"}; });
  command.run = [set = command.run, &settings](const Arguments& given) {
    if (!given.empty() && given.word(0) == "reset") {
      ++settings.godViewResets;
    } else {
      set(given);
    }
  };
  return command;
}

void declareInspection(Console& console, Settings& settings) {
  RenderSettings& render = settings.render;
  console.declare(switchVariable("debug", "show position, velocity, frame rate and what is drawn", settings.debug));
  console.declare(switchVariable("showfps", "show frames per second", settings.showFrameRate));
  console.declare(switchVariable("fog", "distance fades into the water", render.fog).needs({"the player's camera"}));
  console.declare(switchVariable("showtexture", "texture the surfaces", render.showTexture).needs({"a texture"}));
  console.declare(switchVariable("shownormal", "draw the normals of vertices", render.showNormal));
  console.declare(switchVariable("showfacenormal", "draw the normals of faces", render.showFaceNormal));
  console.declare(switchVariable("frustumcull", "skip what the camera can't see", render.frustumCull));
  console.declare(switchVariable("occlusioncull", "skip what a cave's walls hide", render.occlusionCull)
                      .needs({"a cave", "frustumcull"}));
  console.declare(switchVariable("wireframe", "draw triangles as lines", render.wireframe));
  console.declare(switchVariable("showcollision", "outline the collision shapes", settings.showCollision));
  console.declare(switchVariable("transparency", "blend translucent things", render.transparency));
  console.declare(switchVariable("postfx", "allow antialias, bloom, motionblur, contours and dof", render.postEffects));
  console.declare(switchVariable("shafts", "with bloom, beams of light in a cave's fog", render.shafts)
                      .needs({"a cave", "bloom", "fog"}));
  console.declare(switchVariable("skybox", "draw the sky", render.skybox));
  console.declare(switchVariable("hud", "show the gauges, radar and messages", settings.hud));
  console.declare(
      choiceVariable("texturefilter", "how near textures are sampled", render.textureFilter, {"nearest", "bilinear"})
          .needs({"showtexture"}));
  console.declare(numberVariable("setfarplane", "the far clipping distance", settings.farPlane, 5, 10000));
  console.declare(godViewVariable(settings));
}

void declarePreferences(Console& console, Settings& settings) {
  console.declare(switchVariable("liveedit", "reload a level when it is saved", settings.liveEdit).kept());
  console.declare(switchVariable("pauseonblur", "pause on losing focus", settings.pauseOnBlur).kept());
  std::vector<Command> variables{
      switchVariable("music", "play the music", settings.sound.music),
      switchVariable("sound", "play the effects", settings.sound.sound),
      numberVariable("musicvolume", "how loud the music is", settings.sound.musicVolume, 0, 1),
      numberVariable("soundvolume", "how loud the effects are", settings.sound.soundVolume, 0, 1),
      switchVariable("animatenormal", "the walls move with the heartbeat", settings.render.animateNormal)
          .needs({"a cave"}),
      switchVariable("shake", "hits shake the camera", settings.shake),
      switchVariable("ghost", "race the ghost of your best run", settings.ghost),
      switchVariable("mousesteer", "the mouse steers, in a game that lets it", settings.input.mouseSteering),
      numberVariable("sensitivity", "how far the mouse steers", settings.input.mouseSensitivity, 0.05, 20),
      switchVariable("invertmouse", "pushing the mouse forward dives", settings.input.invertMouse),
      numberVariable("deadzone", "how far a stick leans before it counts", settings.input.deadZone, 0, 0.9),
      switchVariable("rumble", "blows shake the gamepad", settings.input.rumble),
      switchVariable("fullscreen", "fill the screen", settings.fullscreen),
      switchVariable("vsync", "wait for the screen's refresh", settings.verticalSync),
      numberVariable("framecap", "the most frames a second; 0 for no limit", settings.frameCap, 0, 1000),
      choiceVariable("consolekeys", "quake: Up and Down recall commands, Left and Right move the cursor",
                     settings.consoleKeys, {"classic", "quake"}),
  };
  for (Command& variable : variables) console.declare(std::move(variable).kept());
}

}  // namespace

void declareSettings(Console& console, Settings& settings, const std::function<void()>& qualityChanged) {
  console.declare(qualityVariable(settings, qualityChanged));
  declarePresetVariables(console, settings, qualityChanged);
  declareInspection(console, settings);
  declarePreferences(console, settings);
}

void applyPreset(Settings& settings, Quality quality, const GameInfo& game, float renderScale) {
  RenderSettings preset = quality == Quality::Low    ? RenderSettings{}
                          : quality == Quality::High ? game.high
                                                     : game.medium;
  preset.renderScale = renderScale;
  const auto follow = [&](const char* name, auto field) {
    if (!settings.overrides.contains(name)) settings.render.*field = preset.*field;
  };
  follow("antialias", &RenderSettings::antialias);
  follow("bloom", &RenderSettings::bloom);
  follow("motionblur", &RenderSettings::motionBlur);
  follow("toon", &RenderSettings::toon);
  follow("contours", &RenderSettings::contours);
  follow("finewalls", &RenderSettings::fineWalls);
  follow("subsurface", &RenderSettings::subsurface);
  follow("caustics", &RenderSettings::caustics);
  follow("dof", &RenderSettings::depthOfField);
  follow("shadows", &RenderSettings::shadows);
  follow("mipmap", &RenderSettings::mipmap);
  follow("renderscale", &RenderSettings::renderScale);
}

}  // namespace zygote
