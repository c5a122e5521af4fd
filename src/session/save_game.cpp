#include "session/save_game.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "session/save_file.hpp"
#include "session/start_json.hpp"

namespace zygote {
namespace {

constexpr int kProgressVersion = 1;
constexpr std::array<std::string_view, 4> kMedalNames{"none", "bronze", "silver", "gold"};

double timeFrom(const Json& json) {
  const auto seconds = json.get<double>();
  if (seconds < 0 || seconds > 1e7) throw Error("a best time is out of range");
  return seconds;
}

Best bestFrom(const Json& json) {
  const auto name = json.at("medal").get<std::string>();
  const auto* medal = std::ranges::find(kMedalNames, name);
  if (medal == kMedalNames.end()) throw Error(inQuotes(name) + " is no medal");
  return {timeFrom(json.at("seconds")), static_cast<Medal>(medal - kMedalNames.begin())};
}

GameProgress gameFrom(const Json& json) {
  GameProgress game;
  if (json.contains("continue")) game.continuePoint = startFromJson(json["continue"]);
  for (const Json& offer : json.value("offers", Json::array())) {
    game.offers.push_back(
        {offer.at("title"), offer.at("description"), offer.at("picture"), "", startFromJson(offer.at("next"))});
  }
  if (json.contains("best_total")) game.bestTotal = timeFrom(json["best_total"]);
  for (const auto& level : json.at("levels").items()) {
    LevelProgress& record = game.levels[level.key()];
    if (level.value().contains("arrival")) record.arrival = startFromJson(level.value()["arrival"]);
    for (const auto& best : level.value().at("best").items()) record.bests[best.key()] = bestFrom(best.value());
  }
  return game;
}

Json toJson(const GameProgress& game) {
  Json json{{"levels", Json::object()}};
  if (game.continuePoint) json["continue"] = toJson(*game.continuePoint);
  for (const Offer& offer : game.offers) {
    json["offers"].push_back({{"title", offer.title},
                              {"description", offer.description},
                              {"picture", offer.picture},
                              {"next", toJson(offer.next)}});
  }
  if (game.bestTotal) json["best_total"] = *game.bestTotal;
  for (const auto& [name, record] : game.levels) {
    Json level{{"best", Json::object()}};
    if (record.arrival) level["arrival"] = toJson(*record.arrival);
    for (const auto& [difficulty, best] : record.bests) {
      level["best"][difficulty] = {{"seconds", best.seconds}, {"medal", nameOf(best.medal)}};
    }
    json["levels"][name] = level;
  }
  return json;
}

}  // namespace

std::string saveGameText(const SaveGame& progress) {
  Json json{{"version", kProgressVersion}, {"games", Json::object()}};
  for (const auto& [name, game] : progress) json["games"][name] = toJson(game);
  return jsonText(json, 2) + "\n";
}

SaveGame parseSaveGame(std::string_view text) {
  const Json json = parseJson(text);
  try {
    if (json.at("version").get<double>() > kProgressVersion) throw SaveFile::TooNew{};
    SaveGame progress;
    for (const auto& game : json.at("games").items()) progress[game.key()] = gameFrom(game.value());
    return progress;
  } catch (const Json::exception& problem) {
    throw Error(problem.what());
  }
}

std::string nameOf(Medal medal) {
  return std::string(kMedalNames.at(static_cast<std::size_t>(medal)));
}

}  // namespace zygote
