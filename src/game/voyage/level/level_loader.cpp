#include "game/voyage/level/level_loader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "game/common/action_check.hpp"
#include "game/voyage/actions.hpp"
#include "game/voyage/level/level_file.hpp"
#include "game/voyage/level/sketch_file.hpp"
#include "scene/key_clip.hpp"
#include "scene/lua_model.hpp"

namespace zygote::voyage {
namespace {

constexpr double kMaxCarvingWork = 2e8;  ///< Some times that of the campaign's largest cave.

class LevelLoader {
 public:
  LevelLoader(const LevelSource& source, const Warn& warn, const LoadProgress& loadProgress, Survey* survey)
      : file_(readLevelFile(source.file, warn, survey)), warn_(warn), loadProgress_(loadProgress), survey_(survey) {
    level_.source = source;
  }

  Level run() {
    if (file_.musicLine > 0) attempt(file_.musicLine, [this] { checkTune(); });
    for (const LookDraft& look : file_.looks) {
      level_.looks.emplace_back();
      attempt(look.line, [&] { level_.looks.back() = loadLook(look); });
    }
    if (file_.cave.line > 0)
      file_.cave.sketch.empty() ? loadMaps() : attempt(file_.cave.line, [this] { carveSketch(); });
    loadProgress_.reach(kWorldBuilt);
    Level level = level_.world ? buildLevel(file_.draft, survey_) : level_;
    if (!survey_) return level;
    for (const MessageDraft& message : file_.draft.messages) {
      for (const std::string& cause : unknownActionsIn(message.text, makeActions()))
        survey_->warnings.push_back(located(file_.draft.file, message.place.line, cause));
    }
    for (Survey::Mark& mark : survey_->marks) mark.wrong = mark.wrong || badLines_.contains(mark.line);
    return level;
  }

 private:
  /// A mistake in a file that the level names is one of the line that names it.
  void attempt(int line, const std::function<void()>& work) {
    try {
      work();
    } catch (const Error& error) {
      if (!survey_) throw Error(file_.draft.file, line, error.what());
      badLines_.insert(line);
      survey_->errors.push_back(located(file_.draft.file, line, error.what()));
    }
  }

  Path find(const std::string& name, const Path& usual) const {
    const SearchPath& layers = level_.source.layers;
    Path file = layers.findNamed(name, usual);
    const bool isUsers =
        !layers.user().empty() && isInside(file, layers.user()) && !isInside(file_.draft.file, layers.user());
    if (survey_ && isUsers && !isThere(SearchPath(layers.game()).findNamed(name, usual))) {
      survey_->warnings.push_back(located(
          file_.draft.file, 0, fmt::format("{} is in your own data folder, which other players lack", inQuotes(name))));
    }
    return file;
  }

  void checkTune() const {
    if (isThere(find(level_.music + ".ogg", "sound/music"))) return;
    throw Error(fmt::format(
        "there is no tune {}: name an Ogg Vorbis file, or one of the game's levels, such as shallows or rapids",
        inQuotes(level_.music)));
  }

  /// With no keys named, a model has those of its own name, or else an enemy has those of its species.
  Look loadLook(const LookDraft& draft) const {
    Look look{find(draft.model, "model")};
    const Path namesake = find(Path(draft.model).replace_extension(".key").string(), "model");
    if (!draft.keys.empty() || isThere(namesake)) {
      look.keys = draft.keys.empty() ? namesake : find(draft.keys, "model");
    } else if (!draft.usualKeys.empty()) {
      look.keys = level_.source.layers.find("model/" + draft.usualKeys);
      look.keysAreBorrowed = true;
    }
    look.figure = loadFigure(look, warn_);
    if (draft.collides) look.colliders = std::make_shared<Colliders>(*look.figure);
    return look;
  }

  void loadMaps() {
    const auto load = [this](const std::string& name, float from, float to) {
      std::optional<HeightMap> map;
      attempt(file_.cave.line, [&] {
        const Path& file = level_.source.alsoRead.emplace_back(find(name, "texture/maps"));
        map = loadHeightMap(file, warn_, loadProgress_.step(from, to));
      });
      return map;
    };
    std::optional<HeightMap> floor = load(file_.cave.floor, 0, kFloorRead);
    std::optional<HeightMap> ceiling = load(file_.cave.ceiling, kFloorRead, kCeilingRead);
    if (!floor || !ceiling) return;
    attempt(file_.cave.line, [&] {
      build({std::move(*floor), std::move(*ceiling), file_.cave.shape},
            "the maps leave no open water: the ceiling is nowhere above the floor");
    });
  }

  void carveSketch() {
    const Path& file = level_.source.alsoRead.emplace_back(find(file_.cave.sketch, "model"));
    const Sketch sketch = readSketch(file, warn_, Survey::reportTo(survey_));
    if (carvingWork(sketch) > kMaxCarvingWork)
      throw Error(file, "is too much to carve as a level loads: give it a larger `cell`, or fewer passages");
    file_.draft.passages = sketch.passages;
    build(carve(sketch), "the sketch leaves no open water: it needs a passage{}");
  }

  void build(CaveMaps maps, const std::string& complaintIfDry) {
    const auto world = std::make_shared<World>(std::move(maps.floor), std::move(maps.ceiling), maps.shape);
    if (std::ranges::none_of(world->portions(), &WorldPortion::hasWater)) throw Error(complaintIfDry);
    level_.world = world;
  }

  LevelFile file_;
  Level& level_ = file_.draft.level;
  const Warn& warn_;
  const LoadProgress& loadProgress_;
  Survey* survey_;
  std::set<int> badLines_;
};

}  // namespace

Level loadLevelFile(const LevelSource& source, const Warn& warn, const LoadProgress& loadProgress, Survey* survey) {
  return LevelLoader(source, warn, loadProgress, survey).run();
}

std::shared_ptr<const Model> loadFigure(const Look& look, const Warn& warn) {
  Model model = loadLuaModel(look.model, warn);
  if (!look.keys.empty())
    model.clips = {makeClip(loadKeys(look.keys, model, look.keysAreBorrowed ? nullptr : warn), model)};
  return std::make_shared<const Model>(std::move(model));
}

}  // namespace zygote::voyage
