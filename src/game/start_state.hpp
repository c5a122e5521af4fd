#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "core/algebra.hpp"
#include "core/error.hpp"
#include "game/seat.hpp"

namespace zygote {

using Json = nlohmann::ordered_json;

inline Json toJson(Vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

/// A place to begin from: plain values, so that it can be saved.
struct StartState {
  std::string level;  ///< A level's name, or a file. Empty means the first level.
  std::uint64_t seed = 1;
  double earlierSeconds = 0;  ///< Spent on the levels before this one.
  int checkpoint = 0;         ///< 0 is the level's beginning.
  double levelSeconds = 0;    ///< Spent reaching that checkpoint.
  bool cheated = false;       ///< On the way to that checkpoint.
  /// Where a relative file is, if not in the working directory. Its name as it was typed is part of the run.
  std::string folder;
  /// What the game carries between levels, in fields of its own. They are saved beside the ones above.
  Json carried = Json::object();
  bool cup = false;         ///< The race leads on to the next level of its pack, and points add up.
  std::vector<Seat> seats;  ///< The people who race on one screen. Empty for one player alone.

  /// The name of a level or a map, as a file is opened by it.
  std::string locate(const std::string& name) const {
    return folder.empty() || name.empty() ? name : (Path(folder) / name).string();
  }

  /// One of those fields, or its type's zero. One of another type is an Error.
  template <typename Value>
  Value carriedValue(const char* name) const {
    try {
      return carried.value(name, Value{});
    } catch (const Json::exception& problem) {
      throw Error(std::string(name) + ": " + problem.what());
    }
  }

  bool operator==(const StartState&) const = default;
};

}  // namespace zygote
