// Makes everything in model/obstacles/.
#include "assetgen/generator.hpp"
#include "assetgen/obstacles/models.hpp"

namespace zygote::obstacles {
namespace {

std::vector<ObjMaterial> toyMaterials() {
  return {
      {"toy", {.diffuse = Vec3(1), .specular = Vec3(0.12F), .shininess = 24}, "toys.png"},
      {"rubber", {.diffuse = Vec3(1), .specular = Vec3(0.45F), .shininess = 60}, "toys.png"},
      {"paper", {.diffuse = Vec3(1), .specular = Vec3(0), .shininess = 1, .glow = Vec3(0.06F)}, "toys.png"},
      {"star",
       {.diffuse = Vec3(0.7F), .specular = Vec3(0.6F), .shininess = 30, .glow = {0.45F, 0.36F, 0.2F}},
       "toys.png"},
      {"lit", {.diffuse = Vec3(0.5F), .specular = Vec3(0), .shininess = 1, .glow = {1.5F, 1, 0.42F}}, "toys.png"},
      {"block", {.diffuse = Vec3(1), .specular = Vec3(0), .shininess = 1}, "blocks.png"},
      {"crate", {.diffuse = Vec3(1), .specular = Vec3(0), .shininess = 1}, "crate.png"},
      {"ramp", {.diffuse = Vec3(1), .specular = Vec3(0.2F), .shininess = 40, .glow = {0, 0.1F, 0.03F}}, "ramp.png"},
      {"trap", {.diffuse = Vec3(1), .specular = Vec3(0.2F), .shininess = 40, .glow = {0.1F, 0, 0}}, "trap.png"},
      {"cloud", {.diffuse = Vec3(1), .specular = Vec3(0), .shininess = 1}},
      {"shade", {.diffuse = {0.06F, 0.04F, 0.16F}, .specular = Vec3(0), .shininess = 1}},
  };
}

void generate(const Path& folder) {
  makeFolder(folder);
  writeAtomically(folder / "toys.mtl", encodeMtl(toyMaterials()));
  const auto paint = [&](const std::string& name, const Image& image) {
    writeAtomically(folder / (name + ".png"), encodePng(image));
  };
  paint("toys", paintSwatches());
  paint("blocks", paintBlocks());
  paint("crate", paintCrate());
  paint("ramp", paintRamp(false));
  paint("trap", paintRamp(true));

  const auto sculpt = [&](const std::string& name, const ToyBuilder& toy) {
    writeAtomically(folder / (name + ".obj"), toy.objText());
  };
  sculpt("runner", sculptRunner());
  sculpt("child", sculptChild());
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
  sculpt("ring", sculptRing());
  sculpt("playthings", sculptPlaythings());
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

void zygote::generateAssets(const Path& root, const std::set<std::string>& /*words*/) {
  obstacles::generate(root / "model/obstacles");
}
