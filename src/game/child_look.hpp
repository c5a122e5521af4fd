#pragma once

#include <string>

#include "core/algebra.hpp"

namespace zygote {

/// How a child from an album looks. One game makes the child and another shows it, and neither knows the other.
struct ChildLook {
  enum class Hair { Wisp, Curls, Fringe, Tufts, Swept, Topknot };

  std::string name;
  Vec3 skin{1};
  Vec3 hairColour{1};
  Vec3 shirt{1};
  Vec3 trousers{1};
  Hair hair = Hair::Wisp;
  bool pigtails = false;
  bool freckles = false;
  bool spectacles = false;
  bool horns = false;
  bool propeller = false;

  bool operator==(const ChildLook&) const = default;
};

}  // namespace zygote
