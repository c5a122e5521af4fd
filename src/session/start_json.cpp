#include "session/start_json.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace zygote {

namespace {

Json seatsToJson(const std::vector<Seat>& seats) {
  Json players = Json::array();
  for (const Seat& seat : seats) players.push_back({{"colour", seat.colour}, {"handicap", seat.handicap}});
  return players;
}

std::vector<Seat> seatsFromJson(const Json& players) {
  if (!players.is_array() || players.size() == 1 || players.size() > kMaxSeats) {
    throw Error(fmt::format("players must list from {} to {} players", kMinSeats, kMaxSeats));
  }
  std::vector<Seat> seats;
  for (const Json& player : players) {
    const auto whole = [&](const char* name, int max) {
      const Json value = player.value(name, Json(0));
      if (!value.is_number_integer() || value < 0 || value > max) {
        throw Error(fmt::format("a player's {} must be a whole number from 0 to {}", name, max));
      }
      return value.get<int>();
    };
    seats.push_back({.colour = whole("colour", static_cast<int>(kSeatColours.size()) - 1),
                     .handicap = whole("handicap", kMaxHandicap)});
  }
  return seats;
}

}  // namespace

Json toJson(const StartState& start) {
  Json json{{"level", start.level},
            {"seed", start.seed},
            {"earlier_seconds", start.earlierSeconds},
            {"checkpoint", start.checkpoint},
            {"level_seconds", start.levelSeconds},
            {"cheated", start.cheated}};
  if (!start.folder.empty()) json["folder"] = start.folder;
  if (start.cup) json["cup"] = true;
  if (!start.seats.empty()) json["players"] = seatsToJson(start.seats);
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
                     .folder = json.value("folder", ""),
                     .cup = json.value("cup", false),
                     .seats = seatsFromJson(json.value("players", Json::array()))};
    for (const char* optional : {"folder", "cup", "players"}) json.erase(optional);
    // The first release wrote every game's fields for each, as zeros.
    const Json common = toJson(StartState{});
    for (const auto& [name, value] : json.items()) {
      if (!common.contains(name) && value != Json(value.type())) start.carried[name] = value;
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
