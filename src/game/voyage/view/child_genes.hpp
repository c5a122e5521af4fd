#pragma once

#include <string>

#include "game/child_look.hpp"
#include "game/voyage/rules/mutation.hpp"
#include "stage/canvas.hpp"

namespace zygote::voyage::child {

using Hair = ChildLook::Hair;
enum class Eyes { Round, Lashes, Laughing, Wink, Count };
enum class Mouth { Smile, Laugh, Tooth, Wonder, Count };
enum class Print { Stripes, Dots, Dungarees, Count };

/// All that decides how a child looks.
struct Genes {
  std::string name;
  std::string_view temper;
  MutationSet mutations;
  Colour skin{1};
  Colour hairColour{1};
  Colour iris{1};
  Colour clothes{1};
  Colour water{1};  ///< Behind it.
  Hair hair = Hair::Wisp;
  Eyes eyes = Eyes::Round;
  Mouth mouth = Mouth::Smile;
  Print print = Print::Stripes;
  float eyeSpacing = 0;       ///< From the nose to each eye.
  float tilt = 0;             ///< Of the head, clockwise.
  std::uint64_t scatter = 1;  ///< Seeds the specks in the water.
};

/// Albums hold only the seed and the mutations, so a change to what this draws changes every saved portrait.
Genes genesOf(std::uint64_t seed, const MutationSet& mutations);

}  // namespace zygote::voyage::child
