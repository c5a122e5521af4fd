// Turns what the player asked for into a level: finds its files, or has it generated.
#include "game/voyage/level/level.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "core/file.hpp"
#include "core/text.hpp"
#include "game/common/campaign.hpp"
#include "game/voyage/level/generated.hpp"
#include "game/voyage/level/level_file.hpp"

namespace zygote::voyage {
namespace {

constexpr std::string_view kEndless = "endless";
constexpr int kLastEndless = 1'000'000;

Campaign campaignIn(const Path& dataRoot) {
  return {dataRoot / "model/levels/voyage", ".lua"};
}

/// A level's settings, with no cave.
Level settingsOf(const Path& file) {
  return readLevelFile(file, nullptr).draft.level;
}

/// By its name, or else by its first bytes. A JPEG counts, so that it is refused as a picture and not as bad Lua.
bool isPicture(const Path& file) {
  const std::string extension = lowercase(file.extension().string());
  if (extension == ".lua") return false;
  if (extension == ".png" || !isRegularFile(file)) return true;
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
  if (std::ranges::none_of(world->portions(), [](auto& portion) { return portion.hasWater; })) {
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

std::vector<LevelInfo> listCampaign(const Path& dataRoot) {
  return campaignIn(dataRoot).levels([](const Path& file) { return settingsOf(file).title; });
}

bool isVoyageLevel(const Path& dataRoot, const std::string& level) {
  const std::string name = lowercase(level);
  if (name.ends_with(".png") || luaFileCalls(level, "cave")) return true;
  return !Path(level).has_extension() && (name.starts_with(kEndless) || campaignIn(dataRoot).indexOf(level));
}

Level loadLevel(const Path& dataRoot, const std::string& level, const std::string& ceiling, std::uint64_t seed,
                const Warn& warn, const LoadProgress& loadProgress) {
  const Campaign campaign = campaignIn(dataRoot);
  const std::vector<Campaign::Entry>& entries = campaign.entries();
  if (const std::optional<std::size_t> listed = campaign.indexOf(level)) {
    Level loaded = loadFile(dataRoot, entries[*listed].file, warn, loadProgress);
    loaded.name = entries[*listed].name;
    loaded.next = campaign.after(level);
    return loaded;
  }
  if (const auto number = endlessNumber(lowercase(level))) {
    const Path& look = entries[(seed + static_cast<std::uint64_t>(*number)) % entries.size()].file;
    return buildLevel(draftEndless(*number, seed, settingsOf(look)));
  }
  const Path file = campaign.fileOf(level, {std::string(kEndless)});
  if (ceiling.empty() && !isPicture(file)) return loadFile(dataRoot, file, warn, loadProgress);
  return loadPictures(file, ceiling, seed, settingsOf(entries.front().file), warn, loadProgress);
}

}  // namespace zygote::voyage
