// Makes everything in model/obstacles/.
#include <fmt/format.h>

#include "assetgen/obstacles/models.hpp"
#include "core/file.hpp"

namespace zygote::obstacles {
namespace {

struct Finish {
  const char* name;
  const char* texture;  ///< Null for none.
  Vec3 diffuse;
  float specular;
  float shininess;
  Vec3 glow;
};

std::string materialLibrary() {
  const std::vector<Finish> finishes{
      {"toy", "toys.png", Vec3(1), 0.12F, 24, Vec3(0)},
      {"rubber", "toys.png", Vec3(1), 0.45F, 60, Vec3(0)},
      {"paper", "toys.png", Vec3(1), 0, 1, Vec3(0.06F)},
      {"star", "toys.png", Vec3(0.7F), 0.6F, 30, {0.45F, 0.36F, 0.2F}},
      {"lit", "toys.png", Vec3(0.5F), 0, 1, {1.5F, 1, 0.42F}},
      {"block", "blocks.png", Vec3(1), 0, 1, Vec3(0)},
      {"crate", "crate.png", Vec3(1), 0, 1, Vec3(0)},
      {"ramp", "ramp.png", Vec3(1), 0.2F, 40, {0, 0.1F, 0.03F}},
      {"trap", "trap.png", Vec3(1), 0.2F, 40, {0.1F, 0, 0}},
      {"cloud", nullptr, Vec3(1), 0, 1, Vec3(0)},
      {"shade", nullptr, {0.06F, 0.04F, 0.16F}, 0, 1, Vec3(0)},
  };
  std::string text = "# Made by src/assetgen/obstacles.\n";
  for (const Finish& finish : finishes) {
    text += fmt::format("\nnewmtl {0}\nKd {1} {2} {3}\nKs {4} {4} {4}\nNs {5}\nKe {6} {7} {8}\n", finish.name,
                        finish.diffuse.r, finish.diffuse.g, finish.diffuse.b, finish.specular, finish.shininess,
                        finish.glow.r, finish.glow.g, finish.glow.b);
    if (finish.texture != nullptr) text += fmt::format("map_Kd {}\n", finish.texture);
  }
  return text;
}

void generate(const Path& folder) {
  makeFolder(folder);
  writeAtomically(folder / "toys.mtl", materialLibrary());
  const auto paint = [&](const std::string& name, const Image& image) {
    writeAtomically(folder / (name + ".png"), encodePng(image));
  };
  paint("toys", paintSwatches());
  paint("blocks", paintBlocks());
  paint("crate", paintCrate());
  paint("ramp", paintRamp(false));
  paint("trap", paintRamp(true));

  const auto sculpt = [&](const std::string& name, const Sculpture& sculpture) {
    writeAtomically(folder / (name + ".obj"), sculpture.objText());
  };
  sculpt("runner", sculptRunner());
  sculpt("block", sculptBlock());
  sculpt("crate", sculptCrate());
  sculpt("ramp", sculptRamp(false));
  sculpt("trap", sculptRamp(true));
  sculpt("duck", sculptDuck());
  sculpt("lifebuoy", sculptLifebuoy());
  sculpt("star", sculptStar());
  sculpt("pencil", sculptPencil());
  sculpt("hub", sculptHub());
  sculpt("ball", sculptBall());
  sculpt("gate", sculptGate());
  sculpt("chequer", sculptChequer());
  sculpt("shade", sculptShade());
  sculpt("cloud1", sculptCloud(1));
  sculpt("cloud2", sculptCloud(2));
  sculpt("balloon1", sculptBalloon(Swatch::WarmGores));
  sculpt("balloon2", sculptBalloon(Swatch::CoolGores));
  sculpt("roof1", sculptRoof(Swatch::Red));
  sculpt("roof2", sculptRoof(Swatch::Violet));
  sculpt("stacker", sculptStacker());
  sculpt("pinwheel", sculptPinwheel());
  sculpt("rainbow", sculptRainbow());
  sculpt("plane", sculptPaperPlane());
  sculpt("lantern", sculptLantern());
}

}  // namespace
}  // namespace zygote::obstacles

int main(int count, char** arguments) {
  try {
    if (count != 2) throw zygote::Error("usage: assetgen_obstacles SOURCE_ROOT");
    zygote::obstacles::generate(zygote::Path(arguments[1]) / "model/obstacles");
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
