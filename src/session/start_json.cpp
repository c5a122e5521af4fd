#include "session/start_json.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace zygote {

Json toJson(const StartState& start) {
  Json json{{"level", start.level},
            {"seed", start.seed},
            {"earlier_seconds", start.earlierSeconds},
            {"checkpoint", start.checkpoint},
            {"level_seconds", start.levelSeconds},
            {"cheated", start.cheated}};
  if (!start.folder.empty()) json["folder"] = start.folder;
  json.update(start.carried);
  for (Json& field : json) {
    if (field.is_string()) field = escapeStrayBytes(field.get<std::string>());
  }
  return json;
}

StartState startFromJson(Json json) {
  for (Json& field : json) {
    if (field.is_string()) field = unescapeStrayBytes(field.get<std::string>());
  }
  const auto amount = [&](const char* name) {
    constexpr double kMax = 1e7;
    const double value = json.value(name, 0.0);
    if (value < 0 || value > kMax) throw Error(fmt::format("{} must be from 0 to {}", name, kMax));
    return value;
  };
  try {
    if (json.contains("seed") && !json["seed"].is_number_unsigned()) throw Error("seed must be a whole number");
    StartState start{.level = json.value("level", ""),
                     .seed = json.value("seed", std::uint64_t{1}),
                     .earlierSeconds = amount("earlier_seconds"),
                     .checkpoint = static_cast<int>(amount("checkpoint")),
                     .levelSeconds = amount("level_seconds"),
                     .cheated = json.value("cheated", false),
                     .folder = json.value("folder", "")};
    // The first release wrote every game's fields for each, as zeros.
    const Json common = toJson(StartState{});
    for (const auto& [name, value] : json.items()) {
      if (!common.contains(name) && name != "folder" && value != Json(value.type())) start.carried[name] = value;
    }
    return start;
  } catch (const Json::exception& problem) {
    throw Error(problem.what());
  }
}

Json parseJson(std::string_view text) {
  // Copying and printing JSON recurse, so depth is bounded here.
  const auto boundDepth = [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
    constexpr int kMaxDepth = 32;
    if (depth > kMaxDepth) throw Error("the JSON is nested too deeply");
    return true;
  };
  try {
    return Json::parse(text, boundDepth);
  } catch (const Json::exception& problem) {
    const std::string_view message = problem.what();
    throw Error(std::string(message.substr(message.find(' ') + 1)));  // After the library's own code for it.
  }
}

std::string jsonText(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace zygote
