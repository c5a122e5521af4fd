// Turns what the player asked for into a level: finds its files, or has it generated.
#include "game/voyage/level/level.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "core/file.hpp"
#include "core/text.hpp"
#include "game/voyage/level/generated.hpp"
#include "game/voyage/level/level_file.hpp"

namespace zygote::voyage {
namespace {

constexpr std::string_view kEndless = "endless";
constexpr int kLastEndless = 1'000'000;

Path levelFolder(const Path& dataRoot) {
  return dataRoot / "model/levels/voyage";
}

Path campaignFile(const Path& dataRoot, const std::string& name) {
  return levelFolder(dataRoot) / (name + ".lua");
}

/// Never empty.
std::vector<std::string> campaignNames(const Path& dataRoot) {
  const Path file = levelFolder(dataRoot) / "levels.txt";
  const std::string text = readText(file);
  std::vector<std::string> names;
  for (const std::string_view line : splitLines(text)) {
    if (!trim(line).empty() && !trim(line).starts_with('#')) names.emplace_back(trim(line));
  }
  if (names.empty()) throw Error(file, "lists no levels");
  return names;
}

/// A campaign level's settings, with no cave.
Level settingsOf(const Path& dataRoot, const std::string& name) {
  return readLevelFile(campaignFile(dataRoot, name), [](const std::string& /*message*/) {}).draft.level;
}

/// By its name, or else by its first bytes. A JPEG counts, so that it is refused as a picture and not as bad Lua.
bool isPicture(const Path& file) {
  const std::string extension = lowercase(file.extension().string());
  if (extension == ".lua") return false;
  std::error_code ignored;
  if (extension == ".png" || !std::filesystem::is_regular_file(file, ignored)) return true;
  std::string head(16, '\0');
  std::ifstream(file, std::ios::binary).read(head.data(), static_cast<std::streamsize>(head.size()));
  return imageFormatOf(head).has_value();
}

/// A map is looked for beside the level's file, and then among the game's own.
HeightMap loadMap(const Path& dataRoot, const LevelFile& level, const std::string& name, const Warn& warn,
                  const LoadProgress& loadProgress) {
  const Path beside = level.draft.file.parent_path() / name;
  const Path shared = dataRoot / "texture/maps" / name;
  try {
    return loadHeightMap(!isThere(beside) && isThere(shared) ? shared : beside, warn, loadProgress);
  } catch (const Error& error) {
    throw Error(level.draft.file, level.cave.line, error.what());
  }
}

Level loadFile(const Path& dataRoot, const Path& file, const Warn& warn, const LoadProgress& loadProgress) {
  LevelFile level = readLevelFile(file, warn);
  HeightMap floor = loadMap(dataRoot, level, level.cave.floor, warn, loadProgress.step(0, kFloorRead));
  HeightMap ceiling = loadMap(dataRoot, level, level.cave.ceiling, warn, loadProgress.step(kFloorRead, kCeilingRead));
  const auto world = std::make_shared<World>(std::move(floor), std::move(ceiling), level.cave.shape);
  if (std::none_of(world->portions().begin(), world->portions().end(),
                   [](auto& portion) { return portion.hasWater; })) {
    throw Error(file, level.cave.line, "the maps leave no open water: the ceiling is nowhere above the floor");
  }
  level.draft.level.world = world;
  loadProgress.reach(kWorldBuilt);
  return buildLevel(level.draft);
}

Level loadPictures(const Path& floor, const Path& ceiling, std::uint64_t seed, const Level& look, const Warn& warn,
                   const LoadProgress& loadProgress) {
  Draft draft = draftFromPictures(floor, ceiling, seed, warn, loadProgress);
  draft.level.music = look.music;
  draft.level.atmosphere = look.atmosphere;
  draft.level.tissue = look.tissue;
  return buildLevel(draft);
}

std::optional<int> endlessNumber(std::string_view name) {
  if (name == kEndless) return 1;
  if (!name.starts_with(std::string(kEndless) + "-")) return std::nullopt;
  const auto number = parseInteger(name.substr(kEndless.size() + 1));
  if (!number) return std::nullopt;
  if (*number < 1 || *number > kLastEndless) throw Error(fmt::format("the caves of Endless are 1 to {}", kLastEndless));
  return static_cast<int>(*number);
}

}  // namespace

std::vector<CampaignEntry> listCampaign(const Path& dataRoot) {
  std::vector<CampaignEntry> entries;
  for (const std::string& name : campaignNames(dataRoot)) entries.push_back({name, settingsOf(dataRoot, name).title});
  return entries;
}

Level loadLevel(const Path& dataRoot, const std::string& level, const std::string& ceiling, std::uint64_t seed,
                const Warn& warn, const LoadProgress& loadProgress) {
  std::vector<std::string> names = campaignNames(dataRoot);
  const std::string wanted = lowercase(level.empty() ? names.front() : level);
  const auto listed = std::find_if(names.begin(), names.end(), [&](auto& name) { return lowercase(name) == wanted; });
  if (listed != names.end()) {
    Level loaded = loadFile(dataRoot, campaignFile(dataRoot, *listed), warn, loadProgress);
    loaded.name = *listed;
    if (listed + 1 != names.end()) loaded.next = *(listed + 1);
    return loaded;
  }
  if (const auto number = endlessNumber(wanted)) {
    const std::string& look = names[(seed + static_cast<std::uint64_t>(*number)) % names.size()];
    return buildLevel(draftEndless(*number, seed, settingsOf(dataRoot, look)));
  }

  const Path file = level;
  if (!isThere(file) && !file.has_extension() && !file.has_parent_path()) {
    names.emplace_back(kEndless);
    const std::string hint = didYouMean(wanted, names);
    throw Error(fmt::format("there is no level {}{}", inQuotes(level),
                            hint.empty() ? "; the levels are " + join(names, ", ") : hint));
  }
  if (ceiling.empty() && !isPicture(file)) return loadFile(dataRoot, file, warn, loadProgress);
  return loadPictures(file, ceiling, seed, settingsOf(dataRoot, names.front()), warn, loadProgress);
}

}  // namespace zygote::voyage
