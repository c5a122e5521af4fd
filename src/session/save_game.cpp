#include "session/save_game.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "session/save_file.hpp"
#include "session/session_commands.hpp"
#include "session/start_json.hpp"

namespace zygote {
namespace {

constexpr int kProgressVersion = 2;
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

std::vector<Offer> offersFrom(const Json& json) {
  std::vector<Offer> offers;
  for (const Json& offer : json.value("offers", Json::array())) {
    offers.push_back({offer.at("title"), offer.at("description"), offer.at("picture"), "",
                      startFromJson(offer.at("next")), offer.value("badge", ""), offer.value("cost", ""),
                      offer.value("note", "")});
  }
  return offers;
}

void addOffers(const std::vector<Offer>& offers, Json& json) {
  for (const Offer& offer : offers) {
    Json saved{{"title", offer.title},
               {"description", offer.description},
               {"picture", offer.picture},
               {"next", toJson(offer.next)}};
    if (!offer.badge.empty()) saved["badge"] = offer.badge;
    if (!offer.cost.empty()) saved["cost"] = offer.cost;
    if (!offer.note.empty()) saved["note"] = offer.note;
    json["offers"].push_back(std::move(saved));
  }
}

RunRecord runRecordFrom(const Json& json) {
  constexpr double kMaxScore = 1e18;
  constexpr double kMaxDepth = 1e9;
  const auto score = json.at("score").get<double>();
  const auto depth = json.at("depth").get<double>();
  if (score < 0 || score > kMaxScore || depth < 1 || depth > kMaxDepth) throw Error("a run's record is out of range");
  const auto difficulty = json.at("difficulty").get<std::string>();
  for (const Difficulty known : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
    if (nameOf(known) != difficulty) continue;
    return {static_cast<std::int64_t>(score),
            static_cast<int>(depth),
            known,
            json.value("day", ""),
            json.value("daily", false),
            json.value("pictures", std::vector<std::string>())};
  }
  throw Error(inQuotes(difficulty) + " is no difficulty");
}

Json toJson(const RunRecord& run) {
  return {{"score", run.score}, {"depth", run.depth}, {"difficulty", nameOf(run.difficulty)},
          {"day", run.day},     {"daily", run.daily}, {"pictures", run.pictures}};
}

RunRecords runsFrom(const Json& json) {
  RunRecords runs;
  for (const Json& run : json.value("best", Json::array())) runs.best.push_back(runRecordFrom(run));
  if (json.contains("best_daily")) runs.bestDaily = runRecordFrom(json["best_daily"]);
  if (json.contains("continue"))
    runs.saved = SavedRun{startFromJson(json["continue"]), offersFrom(json), runRecordFrom(json.at("so_far"))};
  return runs;
}

Json toJson(const RunRecords& runs) {
  Json json{{"best", Json::array()}};
  for (const RunRecord& run : runs.best) json["best"].push_back(toJson(run));
  if (runs.bestDaily) json["best_daily"] = toJson(*runs.bestDaily);
  if (!runs.saved) return json;
  json["continue"] = toJson(runs.saved->place);
  json["so_far"] = toJson(runs.saved->record);
  addOffers(runs.saved->offers, json);
  return json;
}

GameProgress gameFrom(const Json& json) {
  GameProgress game;
  if (json.contains("continue")) game.continuePoint = startFromJson(json["continue"]);
  game.offers = offersFrom(json);
  game.runs = runsFrom(json.value("endless", Json::object()));
  if (json.contains("best_total")) game.bestTotal = timeFrom(json["best_total"]);
  game.album = json.value("album", std::vector<Json>());
  game.child = json.value("child", Json());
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
  addOffers(game.offers, json);
  if (game.runs != RunRecords{}) json["endless"] = toJson(game.runs);
  if (game.bestTotal) json["best_total"] = *game.bestTotal;
  if (!game.album.empty()) json["album"] = game.album;
  if (!game.child.is_null()) json["child"] = game.child;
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

/// Version 1 knew only one campaign for each game. A level that the main one still lists, as a user's levels.txt may,
/// has another name in the pack, and so stays.
void moveToPack(SaveGame& progress, const Campaign& pack) try {
  const auto main = progress.find(pack.game.name);
  if (main == progress.end()) return;
  GameProgress& old = main->second;
  for (const LevelInfo& level : pack.levels()) {
    if (auto record = old.levels.extract(level.name)) progress[pack.key()].levels.insert(std::move(record));
    if (!old.continuePoint || old.continuePoint->level != level.name) continue;
    progress[pack.key()].continuePoint = std::exchange(old.continuePoint, std::nullopt);
    progress[pack.key()].offers = std::exchange(old.offers, {});
  }
} catch (const Error&) {
  // The user's own list of levels is broken, which is no damage to this file. Its progress stays with it.
}

}  // namespace

std::string saveGameText(const SaveGame& progress) {
  Json json{{"version", kProgressVersion}, {"games", Json::object()}};
  for (const auto& [name, game] : progress) json["games"][name] = toJson(game);
  return jsonText(json, 2) + "\n";
}

SaveGame parseSaveGame(std::string_view text, const Catalogue& catalogue) {
  const Json json = parseJson(text);
  try {
    if (json.at("version").get<double>() > kProgressVersion) throw SaveFile::TooNew{};
    SaveGame progress;
    for (const auto& game : json.at("games").items()) progress[game.key()] = gameFrom(game.value());
    if (json["version"] == kProgressVersion) return progress;
    for (const GameInfo& game : catalogue) {
      for (const OwnPack& pack : ownPacksOf(game)) moveToPack(progress, pack.campaign);
    }
    return progress;
  } catch (const Json::exception& problem) {
    throw Error(problem.what());
  }
}

std::string nameOf(Medal medal) {
  return std::string(kMedalNames.at(static_cast<std::size_t>(medal)));
}

}  // namespace zygote
