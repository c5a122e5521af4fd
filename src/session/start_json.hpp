// A StartState as JSON, for progress files and recordings.
#pragma once

#include <string>
#include <string_view>

#include "game/start_state.hpp"

namespace zygote {

Json toJson(const StartState& start);
/// A missing field takes its default. One of the wrong type or out of range is an Error. Any other is the game's.
StartState startFromJson(Json json);

/// An Error if it is not JSON.
Json parseJson(std::string_view text);
/// On one line if `indent` is -1. Bytes that are not UTF-8 are replaced.
std::string jsonText(const Json& json, int indent = -1);

}  // namespace zygote
