#include "session/settings.hpp"

namespace zygote {
namespace {

void declarePresetVariables(Console& console, Settings& settings) {
  RenderSettings& render = settings.render;
  std::vector<Command> variables{
      switchVariable("antialias", "smooth the jagged edges of things", render.antialias),
      switchVariable("bloom", "bright things glow", render.bloom),
      switchVariable("motionblur", "moving things blur", render.motionBlur),
      switchVariable("toon", "X-Toon shading", render.toon),
      switchVariable("contours", "ink lines along edges", render.contours),
      choiceVariable("shadows", "the shadow technique", render.shadows, {"off", "variance", "volume"}),
      choiceVariable("mipmap", "how distant textures are sampled", render.mipmap, {"off", "nearest", "linear"}),
      numberVariable("renderscale", "the scene's resolution, against the window's", render.renderScale, kMinRenderScale,
                     kMaxRenderScale),
  };
  for (Command& variable : variables) {
    // Even a value that it already has leaves the preset, or `auto` could change it again.
    variable.run = [set = variable.run, &settings](const Arguments& given) {
      set(given);
      settings.quality = Quality::Custom;
    };
    console.declare(std::move(variable).kept([&settings] { return settings.quality == Quality::Custom; }));
  }
}

Command godViewVariable(Settings& settings) {
  Command command =
      switchVariable("godview", "watch the player's camera, and its culling, from outside", settings.godView);
  command.usage = "[on|off|reset]";
  command.completions = [] { return Words{"on", "off", "reset"}; };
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
  console.declare(switchVariable("fog", "distance fades into the water", render.fog));
  console.declare(switchVariable("showtexture", "texture the surfaces", render.showTexture));
  console.declare(switchVariable("shownormal", "draw the cave's vertex normals", render.showNormal));
  console.declare(switchVariable("showfacenormal", "draw the cave's face normals", render.showFaceNormal));
  console.declare(switchVariable("frustumcull", "skip what the camera can't see", render.frustumCull));
  console.declare(switchVariable("wireframe", "draw triangles as lines", render.wireframe));
  console.declare(switchVariable("showcollision", "outline the collision shapes", settings.showCollision));
  console.declare(switchVariable("transparency", "blend translucent things", render.transparency));
  console.declare(switchVariable("postfx", "allow antialiasing, bloom, motion blur and contours", render.postEffects));
  console.declare(switchVariable("shafts", "with bloom, beams of light in a cave's fog", render.shafts));
  console.declare(switchVariable("skybox", "draw the sky", render.skybox));
  console.declare(switchVariable("hud", "show the gauges, radar and messages", settings.hud));
  console.declare(
      choiceVariable("texturefilter", "how near textures are sampled", render.textureFilter, {"nearest", "bilinear"}));
  console.declare(numberVariable("setfarplane", "the far clipping distance", settings.farPlane, 5, 10000));
  console.declare(godViewVariable(settings));
}

void declarePreferences(Console& console, Settings& settings) {
  std::vector<Command> variables{
      switchVariable("music", "play the music", settings.sound.music),
      switchVariable("sound", "play the effects", settings.sound.sound),
      numberVariable("musicvolume", "how loud the music is", settings.sound.musicVolume, 0, 1),
      numberVariable("soundvolume", "how loud the effects are", settings.sound.soundVolume, 0, 1),
      switchVariable("animatenormal", "the walls move with the heartbeat", settings.render.animateNormal),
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
  console.declare(choiceVariable("quality", "a preset of the render variables", settings.quality,
                                 {"auto", "low", "medium", "high", "custom"})
                      .then(qualityChanged)
                      .kept());
  declarePresetVariables(console, settings);
  declareInspection(console, settings);
  declarePreferences(console, settings);
}

void applyPreset(RenderSettings& render, Quality quality, const GameInfo& game) {
  if (quality == Quality::Custom) return;
  const RenderSettings preset = quality == Quality::Low    ? RenderSettings{}
                                : quality == Quality::High ? game.high
                                                           : game.medium;
  render.antialias = preset.antialias;
  render.bloom = preset.bloom;
  render.motionBlur = preset.motionBlur;
  render.toon = preset.toon;
  render.contours = preset.contours;
  render.shadows = preset.shadows;
  render.mipmap = preset.mipmap;
  render.renderScale = preset.renderScale;
}

}  // namespace zygote
