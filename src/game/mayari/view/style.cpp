#include "game/mayari/view/style.hpp"

namespace zygote::mayari {
namespace {

// clang-format off
constexpr Style kMeadow{
    .ground = {.grass = rgb(0x86cc68), .lightGrass = rgb(0x9dd76c), .highGrass = rgb(0x62b88a), .path = rgb(0xf2d9a4),
               .strata = {rgb(0xe6a896), rgb(0xf4c8a2), rgb(0xd89aa6), rgb(0xefb99c)},
               .highStrata = {rgb(0xb6a2d8), rgb(0xd6c0e0), rgb(0x78bc98), rgb(0xc4b0dc)},
               .foam = rgb(0xe4fbf7), .shallows = rgb(0x7fdde0), .deeps = rgb(0x5cc0dc),
               .tidalFlat = rgb(0xdcc794), .tidalRock = rgb(0xa98f96)},
    .day = {.horizon = rgb(0xfdeedd), .zenith = rgb(0x3c9cf0), .ambient = {0.68F, 0.68F, 0.86F},
            .bounce = {0.8F, 0.7F, 0.9F}, .clouds = {1, 0.98F, 0.96F, 0.9F}, .ink = {rgb(0x46305e), 0.72F}, .stars = 0},
    .night = {.horizon = rgb(0x4a4a9c), .zenith = rgb(0x0b1040), .ambient = {0.22F, 0.28F, 0.6F},
              .bounce = {0.42F, 0.46F, 0.8F}, .clouds = {0.36F, 0.38F, 0.7F, 0.4F}, .ink = {rgb(0x0e0e33), 0.75F},
              .stars = 1.2F},
    .sunlight = {0.46F, 0.43F, 0.18F},
    .flora = {.woods = {Prop::FarPine, Prop::FarPine, Prop::FarRound, Prop::FarRound, Prop::FarPoplar, Prop::FarCherry},
              .flowers = {Prop::Bluebell, Prop::Daisy, Prop::Poppy, Prop::Buttercup},
              .tuft = Prop::Tuft, .flotsam = Prop::Lily, .flotsamShare = 0.2F}};

constexpr Style kShore{
    .ground = {.grass = rgb(0x5fcf8a), .lightGrass = rgb(0x8ee08c), .highGrass = rgb(0x46b890), .path = rgb(0xfdeebe),
               .strata = {rgb(0xfff3dc), rgb(0xf0dcc0), rgb(0xfbe6d6), rgb(0xe4d6cc)},
               .highStrata = {rgb(0xf4ecec), rgb(0xdfd6e4), rgb(0x7cc8a4), rgb(0xece0dc)},
               .foam = rgb(0xf4fffc), .shallows = rgb(0x72e6d6), .deeps = rgb(0x22b0d4),
               .tidalFlat = rgb(0xf7dc9c), .tidalRock = rgb(0xc9ae92)},
    .day = {.horizon = rgb(0xe6fbf6), .zenith = rgb(0x1c8cf0), .ambient = {0.68F, 0.72F, 0.86F},
            .bounce = {0.72F, 0.84F, 0.9F}, .clouds = {1, 1, 1, 0.95F}, .ink = {rgb(0x24466e), 0.72F}, .stars = 0},
    .night = {.horizon = rgb(0x2f64a8), .zenith = rgb(0x06143c), .ambient = {0.33F, 0.38F, 0.66F},
              .bounce = {0.36F, 0.56F, 0.8F}, .clouds = {0.3F, 0.44F, 0.72F, 0.4F}, .ink = {rgb(0x08142e), 0.75F},
              .stars = 1.2F},
    .sunlight = {0.44F, 0.38F, 0.18F},
    .flora = {.woods = {Prop::FarPalm, Prop::FarPalm, Prop::FarPalm, Prop::FarPalm, Prop::FarRound, Prop::FarPalm},
              .barren = -0.5F, .flowers = {Prop::Poppy, Prop::Daisy, Prop::Poppy, Prop::Buttercup},
              .tuft = Prop::Tuft, .flotsam = Prop::Ripple, .flotsamShare = 0.5F},
    .peakTint = {0.8F, 1.1F, 1.05F}};

constexpr Style kDesert{
    .ground = {.grass = rgb(0xf2b45e), .lightGrass = rgb(0xf8cb7a), .highGrass = rgb(0xeea45e), .path = rgb(0xfdecc4),
               .strata = {rgb(0xd95f42), rgb(0xf59a5c), rgb(0xbf4a48), rgb(0xf8b87e)},
               .highStrata = {rgb(0xd9685a), rgb(0xf7a878), rgb(0xc05868), rgb(0xfac898)},
               .foam = rgb(0xf0fbe8), .shallows = rgb(0x84e0d8), .deeps = rgb(0x34b0cc),
               .tidalFlat = rgb(0xe6cfa0), .tidalRock = rgb(0x96484c)},
    .day = {.horizon = rgb(0xffdca4), .zenith = rgb(0x48a8cc), .ambient = {0.74F, 0.66F, 0.78F},
            .bounce = {0.88F, 0.72F, 0.76F}, .clouds = {1, 0.92F, 0.78F, 0.5F}, .ink = {rgb(0x5a2440), 0.72F},
            .stars = 0},
    .night = {.horizon = rgb(0x8c4c9c), .zenith = rgb(0x180c44), .ambient = {0.46F, 0.42F, 0.86F},
              .bounce = {0.52F, 0.48F, 0.84F}, .clouds = {0.56F, 0.36F, 0.7F, 0.3F}, .ink = {rgb(0x1c0a30), 0.75F},
              .stars = 1.2F},
    .sunlight = {0.44F, 0.42F, 0.2F},
    .flora = {.woods = {Prop::FarCactus, Prop::FarCactus, Prop::FarCactus, Prop::FarCactus, Prop::FarCactus,
                        Prop::FarCactus},
              .barren = -0.1F, .flowers = {Prop::Agave, Prop::Pebble, Prop::Poppy, Prop::Pebble},
              .tuft = Prop::Agave, .flotsam = Prop::Ripple, .flotsamShare = 0.2F},
    .peakTint = {1.3F, 0.78F, 0.62F}};

constexpr Style kSnow{
    .ground = {.grass = rgb(0xe6eefc), .lightGrass = rgb(0xf8fbff), .highGrass = rgb(0xdfe6f6), .path = rgb(0xaec0ee),
               .strata = {rgb(0x6f80c4), rgb(0x93a4dc), rgb(0x5f6cb4), rgb(0x86b4e0)},
               .highStrata = {rgb(0x7f8ed0), rgb(0xe8f0ff), rgb(0x6c78bc), rgb(0xa4c4ec)},
               .foam = rgb(0xfffafc), .shallows = rgb(0xfdeaf4), .deeps = rgb(0xf0c4e4),
               .tidalFlat = rgb(0xb8dcf0), .tidalRock = rgb(0x8a7cc0)},
    .day = {.horizon = rgb(0xffe6dc), .zenith = rgb(0x6a84ec), .ambient = {0.72F, 0.72F, 0.86F},
            .bounce = {0.9F, 0.76F, 0.9F}, .clouds = {1, 0.88F, 0.9F, 0.6F}, .ink = {rgb(0x3c3470), 0.72F}, .stars = 0},
    .night = {.horizon = rgb(0x2c8c98), .zenith = rgb(0x0a0c38), .ambient = {0.36F, 0.42F, 0.64F},
              .bounce = {0.4F, 0.52F, 0.78F}, .clouds = {0.3F, 1, 0.7F, 0.45F}, .ink = {rgb(0x0a1030), 0.75F},
              .stars = 1.2F},
    .sunlight = {0.36F, 0.33F, 0.15F},
    .flora = {.woods = {Prop::FarFir, Prop::FarFir, Prop::FarFir, Prop::FarFir, Prop::FarFir, Prop::FarFir},
              .barren = -0.5F, .flowers = {Prop::Bluebell, Prop::Crystal, Prop::Bluebell, Prop::Crystal},
              .tuft = Prop::Crystal, .flotsam = Prop::Billow, .flotsamShare = 0.55F},
    .peakTint = {0.95F, 1, 1.1F},
    .snows = true};
// clang-format on

constexpr std::array kStyles{kMeadow, kShore, kDesert, kSnow};

}  // namespace

const Style& styleOf(Look look) {
  return kStyles.at(static_cast<std::size_t>(look));
}

}  // namespace zygote::mayari
