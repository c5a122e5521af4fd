// A StartState as JSON, for progress files and recordings.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "game/game.hpp"

namespace zygote {

nlohmann::ordered_json toJson(const StartState& start);
/// A missing field takes its default. One of the wrong type or out of range is an Error.
StartState startFromJson(const nlohmann::ordered_json& json);

/// An Error if it is not JSON.
nlohmann::ordered_json parseJson(std::string_view text);
/// On one line if `indent` is -1. Bytes that are not UTF-8 are replaced.
std::string jsonText(const nlohmann::ordered_json& json, int indent = -1);

}  // namespace zygote
