#pragma once

namespace zygote {

enum class Shadows { Off, Variance, Volume };
enum class TextureFilter { Nearest, Bilinear };
enum class Mipmap { Off, Nearest, Linear };

/// The render variables of the console, whose help says what each does. The defaults are the `low` preset.
struct RenderSettings {
  bool fog = true;
  bool showTexture = true;
  bool showNormal = false;
  bool showFaceNormal = false;
  bool animateNormal = true;  ///< Off stills the walls entirely.
  bool frustumCull = true;
  bool occlusionCull = true;  ///< Of what a cave's walls hide. It goes with `frustumCull`.
  bool wireframe = false;
  bool transparency = true;
  bool skybox = true;       ///< Off leaves one flat colour behind the scene, and in its fog.
  bool postEffects = true;  ///< Off silences all the passes over the picture, whatever their own switches say.
  bool antialias = false;
  bool bloom = false;
  bool shafts = true;  ///< Beams in a cave's fog. They are part of the bloom's glow, and go with it.
  bool motionBlur = false;
  bool toon = false;
  bool contours = false;
  Shadows shadows = Shadows::Off;
  TextureFilter textureFilter = TextureFilter::Bilinear;
  Mipmap mipmap = Mipmap::Nearest;
  bool fineWalls = false;  ///< A finer mesh that swells with the heartbeat, and a texture in blended layers.
  bool subsurface = false;
  bool caustics = false;
  bool depthOfField = false;
  float renderScale = 1;  ///< Of the scene's resolution. The canvas is always drawn at the window's.

  /// For inspecting a model. They apply to actors only.
  bool depthTest = true;
  bool cullBackFaces = true;
  bool cullFrontFaces = false;

  bool operator==(const RenderSettings&) const = default;
};

}  // namespace zygote
