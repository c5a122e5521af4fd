// Turns what the player asked for into a level: finds its files, or has it generated.
#include "game/voyage/level/level.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "core/file.hpp"
#include "core/text.hpp"
#include "game/voyage/level/generated.hpp"
#include "game/voyage/level/level_file.hpp"
#include "game/voyage/level/level_loader.hpp"

namespace zygote::voyage {
namespace {

constexpr std::string_view kEndless = "endless";
constexpr int kLastEndless = 1'000'000;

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

Level loadPictures(const Path& floor, const Path& ceiling, std::uint64_t seed, const Level& look, const Warn& warn,
                   const LoadProgress& loadProgress, Survey* survey) {
  Draft draft = draftFromPictures(floor, ceiling, seed, warn, loadProgress);
  draft.level.music = look.music;
  draft.level.atmosphere = look.atmosphere;
  draft.level.tissue = look.tissue;
  return buildLevel(draft, survey);
}

}  // namespace

LevelFinder cavesIn(const SearchPath& data) {
  const auto matches = [](const Path& file) {
    return lowercase(file.extension().string()) == ".png" || luaFileCalls(file, "cave");
  };
  return {data,
          {.game = "voyage",
           .extension = ".lua",
           .matches = matches,
           .titleOf = [](const Path& file) { return settingsOf(file).title; },
           .otherPacks = {std::string(kFirstVoyage), std::string(kRaces)}}};
}

std::optional<int> endlessNumber(std::string_view name) {
  if (name == kEndless) return 1;
  if (!name.starts_with(std::string(kEndless) + "-")) return std::nullopt;
  const auto number = parseInteger(name.substr(kEndless.size() + 1));
  if (!number) return std::nullopt;
  if (*number < 1 || *number > kLastEndless) throw Error(fmt::format("the caves of Endless are 1 to {}", kLastEndless));
  return static_cast<int>(*number);
}

bool isEndless(const std::string& level) {
  return endlessNumber(lowercase(level)).has_value();
}

Level loadLevel(const SearchPath& data, const std::string& level, const std::string& ceiling, std::uint64_t seed,
                const Warn& warn, const LoadProgress& loadProgress, Survey* survey) {
  const LevelFinder caves = cavesIn(data);
  if (const auto number = endlessNumber(lowercase(level))) {
    const std::vector<Path> looks = caves.openPack(std::string(kFirstVoyage)).levels;
    Draft draft = draftFirstEndless(*number, seed,
                                    settingsOf(looks[(seed + static_cast<std::uint64_t>(*number)) % looks.size()]));
    draft.level.source.layers = data;
    return buildLevel(draft, survey);
  }
  LevelSource source = caves.find(level, {}, {std::string(kEndless)});
  if (!source.index && (!ceiling.empty() || isPicture(source.file))) {
    Level loaded =
        loadPictures(source.file, ceiling, seed, settingsOf(caves.openPack(std::string(kFirstVoyage)).levels.front()),
                     warn, loadProgress, survey);
    if (!ceiling.empty()) source.alsoRead = {ceiling};
    loaded.source = std::move(source);
    return loaded;
  }
  Level loaded = loadLevelFile(source, warn, loadProgress, survey);
  if (source.index) loaded.name = source.name;
  loaded.next = source.next;
  return loaded;
}

}  // namespace zygote::voyage
