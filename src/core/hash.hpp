#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "core/algebra.hpp"

namespace zygote {

/// Folds rule state into one number. It takes values, never a struct's bytes, so padding can't get in.
class StateHash {
 public:
  template <typename... Values>
  StateHash& add(const Values&... values) {
    (fold(values), ...);
    return *this;
  }

  std::uint64_t value() const { return value_; }

 private:
  template <typename Whole>
  std::enable_if_t<std::is_integral_v<Whole> || std::is_enum_v<Whole>> fold(Whole whole) {
    value_ = (std::rotl(value_, 27) ^ static_cast<std::uint64_t>(whole)) * 0x9e3779b97f4a7c15U;
    value_ ^= value_ >> 32U;
  }
  void fold(float number) { fold(std::bit_cast<std::uint32_t>(number)); }
  void fold(double number) { fold(std::bit_cast<std::uint64_t>(number)); }
  void fold(Vec2 vector) { add(vector.x, vector.y); }
  void fold(Vec3 vector) { add(vector.x, vector.y, vector.z); }
  void fold(Quat turn) { add(turn.w, turn.x, turn.y, turn.z); }
  void fold(const Placement& placement) { add(placement.position, placement.orientation); }
  void fold(std::string_view text) {
    fold(text.size());
    for (const char letter : text) fold(static_cast<unsigned char>(letter));
  }

  std::uint64_t value_ = 0xcbf29ce484222325U;
};

}  // namespace zygote
