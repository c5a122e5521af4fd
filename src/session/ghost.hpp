#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/algebra.hpp"

namespace zygote {

/// A run, as the player's poses along the level's clock. Being poses and not input, it outlives changes of the rules.
class Ghost {
 public:
  static constexpr int kPosesPerSecond = 10;

  /// Fills the run up to `seconds` with this pose.
  void record(double seconds, const Placement& pose);
  /// Forgets all from `seconds` on.
  void rewind(double seconds);

  /// Nothing once the run is over.
  std::optional<Placement> at(double seconds) const;

  std::string text() const;
  /// Throws as SaveFile::load expects.
  static Ghost parse(std::string_view text);

 private:
  std::vector<Placement> poses_;
};

}  // namespace zygote
