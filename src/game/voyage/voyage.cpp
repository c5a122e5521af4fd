// Joins the voyage's parts into a Game: the level, the rules that play it, the autopilot, and the view that watches.
#include "game/voyage/voyage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <variant>

#include "core/file.hpp"
#include "core/text.hpp"
#include "game/party.hpp"
#include "game/voyage/actions.hpp"
#include "game/voyage/autopilot/autopilot.hpp"
#include "game/voyage/autopilot/rivals.hpp"
#include "game/voyage/endless/cave/generator.hpp"
#include "game/voyage/endless/run_report.hpp"
#include "game/voyage/endless/saved_run.hpp"
#include "game/voyage/report.hpp"
#include "game/voyage/rules/simulation.hpp"
#include "game/voyage/view/audience.hpp"
#include "game/voyage/view/child.hpp"
#include "game/voyage/view/plan_drawing.hpp"

namespace zygote {
namespace voyage {
namespace {

/// What `spawn` takes, as level files spell it.
constexpr std::array<std::pair<std::string_view, std::variant<Species, PickupKind>>, 12> kSpawnKinds{{
    {"fighter", Species::Fighter},
    {"racer", Species::Racer},
    {"neutrophil", Species::Neutrophil},
    {"antibody", Species::Antibody},
    {"macrophage", Species::Macrophage},
    {"caster", Species::Caster},
    {"swarm", Species::Swarm},
    {"glucose", PickupKind::Glucose},
    {"zinc", PickupKind::Zinc},
    {"mutation", PickupKind::Mutation},
    {"atp", PickupKind::Atp},
    {"secret", PickupKind::Secret},
}};

std::vector<std::string> spawnChoices() {
  std::vector<std::string> names;
  names.reserve(kSpawnKinds.size());
  for (const auto& [name, kind] : kSpawnKinds) names.emplace_back(name);
  return names;
}

/// Each mutation, in the order of the enumeration, and then "all".
std::vector<std::string> giveChoices() {
  std::vector<std::string> names;
  names.reserve(kMutations.size() + 1);
  for (const MutationInfo& info : kMutations) names.emplace_back(info.name);
  names.emplace_back("all");
  return names;
}

class Voyage final : public Game, public Party {
 public:
  Voyage(const SearchPath& data, Warn warn) : data_(data), warn_(std::move(warn)), audience_(data, warn_) {}

  void start(const StartState& start, const GameOptions& options, const LoadProgress& loadProgress) override {
    const std::shared_ptr<const Level> level = mayKeepLevel(start) ? level_ : load(start, options.rules, loadProgress);
    auto simulation = std::make_unique<Simulation>(level, start, options.rules);
    audience_.start(level, simulation->state());
    level_ = level;
    levelWatch_ = watchFilesOf(level->source);
    simulation_ = std::move(simulation);
    autopilots_.assign(state().persons, Autopilot());
    rivals_ = Rivals(state(), start.seed);
  }

  void tick(const Input& input, const GameOptions& options) override { tickSeats({&input, 1}, options); }
  Input autopilot() override { return autopilotOf(0); }

  Party* party() override { return state().isParty() ? this : nullptr; }
  void tickSeats(std::span<const Input> inputs, const GameOptions& options) override {
    std::vector<Input> others(inputs.begin() + 1, inputs.end());
    others.resize(state().persons - 1);
    std::ranges::copy(rivals_.play(*level_, state(), options.difficulty), std::back_inserter(others));
    simulation_->tick(inputs.front(), options, others);
    audience_.watch(simulation_->events());
  }
  Input autopilotOf(std::size_t seat) override {
    return autopilots_[seat].play({*level_, state(), state().players[seat]}, {});
  }
  void select(std::size_t seat) override { simulation_->select(seat); }
  void buildFrameOf(std::size_t seat, Frame& frame, const ViewParams& viewParams) const override {
    audience_.buildFrame(seat, frame, viewParams);
  }

  StartState checkpoint() const override { return simulation_->checkpoint(); }
  std::optional<StartState> next() const override { return simulation_->next(); }
  const LevelSource& source() const override { return level_->source; }
  Summary summary() const override;
  std::uint64_t hash() const override { return hashOf(state()); }
  void describe(Json& status) const override {
    describeState(*simulation_, status);
    endless::describeRun(*simulation_, status);
    status["particles"] = audience_.particleCount(simulation_->selected());
  }

  void buildFrame(Frame& frame, const ViewParams& viewParams) const override { buildFrameOf(0, frame, viewParams); }
  void collectAudio(Soundscape& soundscape) override { audience_.collectAudio(soundscape); }
  std::vector<std::string> takeMessages() override { return audience_.takeMessages(); }
  bool reloadChangedFiles() override { return audience_.reloadChangedFiles(); }

  void teleport(Vec3 position) override {
    simulation_->teleport(position);
    audience_.refresh(simulation_->selected());
  }
  void face(Vec3 direction) override {
    simulation_->face(direction);
    audience_.refresh(simulation_->selected());
  }

  // Its own commands.
  std::string choose(const Arguments& given);
  std::string spawn(const Arguments& given);
  std::string give(const Arguments& given);
  std::string killAll(const Arguments& /*none*/) {
    simulation_->killAll();
    audience_.refresh();
    return "";
  }
  std::string probe(const Arguments& given);
  std::string here(const Arguments& /*none*/);

 private:
  const State& state() const { return simulation_->state(); }
  bool mayKeepLevel(const StartState& start);
  std::shared_ptr<const Level> load(const StartState& start, int rules, const LoadProgress& loadProgress) const;

  SearchPath data_;
  Warn warn_;
  std::shared_ptr<const Level> level_;
  FileSetWatch levelWatch_;
  std::unique_ptr<Simulation> simulation_;
  std::vector<Autopilot> autopilots_;
  Rivals rivals_;
  Audience audience_;
};

/// Trying again needs no loading. Starting afresh in mid-play does, so that a level's maker sees each edit.
bool Voyage::mayKeepLevel(const StartState& start) {
  if (!simulation_ || isEndless(start.level)) return false;
  if (levelWatch_.changed()) return false;
  const StartState last = simulation_->checkpoint();
  return start.level == last.level &&
         start.carriedValue<std::string>("ceiling") == last.carriedValue<std::string>("ceiling") &&
         start.seed == last.seed && (state().tick == 0 || state().outcome == Outcome::Lost || start.checkpoint > 0);
}

std::shared_ptr<const Level> Voyage::load(const StartState& start, int rules, const LoadProgress& loadProgress) const {
  if (std::optional<Level> cave = endless::generateCave(data_, start, rules, warn_))
    return std::make_shared<const Level>(std::move(*cave));
  const std::string file = start.locate(start.level);
  const std::string ceiling = start.locate(start.carriedValue<std::string>("ceiling"));
  Level level = loadLevel(data_, isThere(file) ? file : start.level, ceiling, start.seed, warn_, loadProgress);
  if (level.name == file) level.name = start.level;
  return std::make_shared<const Level>(std::move(level));
}

Summary Voyage::summary() const {
  Summary summary = summaryOf(*simulation_);
  endless::summariseRun(*simulation_, summary);
  const bool endsCampaign =
      !state().isParty() && level_->goalKind == Goal::Ovum && source().index && source().next.empty();
  if (endsCampaign && state().outcome == Outcome::Won)
    summary.keepsake = makeChild(simulation_->checkpoint().seed, state().person().mutations);
  return summary;
}

std::string Voyage::choose(const Arguments& given) {
  const std::ptrdiff_t count = std::ssize(summary().offers);
  if (count == 0) throw Error("nothing is on offer");
  simulation_->choose(static_cast<std::size_t>(given.integer(0, 1, count) - 1));
  return "";
}

std::string Voyage::spawn(const Arguments& given) {
  constexpr float kDistanceAhead = 25;
  if (given.size() != 1 && given.size() != 4) throw Error("give all of X, Y and Z, or none");
  // `status` calls a fighter a sperm.
  const std::size_t kind = given.word(0) == "sperm" ? 0 : given.choice(0, spawnChoices());
  const Player& player = state().players[simulation_->selected()];
  const Vec3 position = given.size() == 1 ? player.position() + player.forward() * kDistanceAhead : given.vector(1);
  std::visit([&](auto what) { simulation_->spawn(what, position); }, kSpawnKinds.at(kind).second);
  audience_.refresh();
  return "";
}

std::string Voyage::give(const Arguments& given) {
  const std::size_t choice = given.choice(0, giveChoices());
  const bool all = choice == kMutations.size();
  if (all && state().run) throw Error("Endless has too few slots for all of them");
  for (std::size_t index = 0; index < kMutations.size(); ++index) {
    if (all || index == choice) simulation_->give(kMutations.at(index).mutation);
  }
  audience_.refresh();
  return "";
}

std::string Voyage::probe(const Arguments& given) {
  using Limits = std::numeric_limits<int>;
  const auto column = static_cast<int>(given.integer(0, Limits::min(), Limits::max()));
  const auto row = static_cast<int>(given.integer(1, Limits::min(), Limits::max()));
  const World& world = *level_->world;
  if (column < 0 || column >= world.columns() || row < 0 || row >= world.rows()) {
    throw Error(fmt::format("the column must be from 0 to {}, and the row from 0 to {}", world.columns() - 1,
                            world.rows() - 1));
  }
  Json answer;
  answer["floor"] = world.value(Sheet::Floor, column, row);
  answer["ceiling"] = world.value(Sheet::Ceiling, column, row);
  answer["floor_position"] = toJson(world.vertex(Sheet::Floor, column, row));
  answer["ceiling_position"] = toJson(world.vertex(Sheet::Ceiling, column, row));
  return answer.dump();
}

std::string Voyage::here(const Arguments& /*none*/) {
  const Vec3 place = state().players[simulation_->selected()].position();
  const WaterColumn water = level_->world->waterAt(place.x, place.z);
  const float height = water.depth() > 0 ? std::clamp((place.y - water.floor) / water.depth(), 0.0F, 1.0F) : 0.5F;
  return fmt::format("at = {{{:.1f}, {:.1f}}}, height = {:.2f}", place.x, place.z, height);
}

void check(const SearchPath& data, const std::string& name, const Warn& warn, const Warn& report, Diagram* plan) {
  Survey survey;
  const std::optional<Level> cave = endless::generateCave(data, {.level = name}, kRulesVersion, warn, &survey);
  const Level level = cave ? *cave : loadLevel(data, name, "", 1, warn, {}, &survey);
  sortByLine(survey.errors);
  sortByLine(survey.warnings);
  std::ranges::for_each(survey.warnings, warn);
  std::ranges::for_each(survey.errors, report);
  if (plan && level.world) *plan = drawLevelPlan(level, survey);
}

}  // namespace
}  // namespace voyage

GameInfo voyageInfo(const SearchPath& data, const Warn& warn) {
  using voyage::Voyage;
  using enum GameCommand::Effect;
  return {
      .name = "voyage",
      .title = "Zygote",
      .blurb = "Swim, fight, and reach the ovum first.",
      .make = [=] { return std::make_unique<Voyage>(data, warn); },
      .levels = [=](const std::string& addon) { return voyage::cavesIn(data).levels(addon); },
      .recognises =
          [=](const std::string& level) { return voyage::isEndless(level) || voyage::cavesIn(data).recognises(level); },
      .check = [=](const std::string& level, const Warn& report,
                   Diagram* plan) { voyage::check(data, level, warn, report, plan); },
      .actions = voyage::makeActions(),
      .commands = {{"choose", "N", "take an offered mutation, counted from 1", ChangesState, method(&Voyage::choose)},
                   {"spawn", "KIND [X Y Z]", "cheat: add an enemy or a pickup, there or just ahead", ChangesState,
                    method(&Voyage::spawn), voyage::spawnChoices()},
                   {"give", "MUTATION", "cheat: gain a mutation, or all", ChangesState, method(&Voyage::give),
                    voyage::giveChoices()},
                   {"killall", "", "cheat: remove every enemy", ChangesState, method(&Voyage::killAll)},
                   {"probe", "COLUMN ROW", "print one pixel of the maps as JSON", LeavesState, method(&Voyage::probe)},
                   hereCommand(method(&Voyage::here))},
      .rumbles = {{"player_hit", 0.8F, 180},
                  {"defeat", 1, 600},
                  {"ram", 0.7F, 150},
                  {"stick", 0.4F, 120},
                  {"bump", 0.3F, 80},
                  {"latch", 0.4F, 100},
                  {"dash", 0.45F, 160},
                  {"squeeze", 0.7F, 300},
                  {"shove", 0.55F, 120},
                  {"snared", 0.5F, 350}},
      .offerHeading = "Choose a mutation",
      .medium = {.bloom = true},
      .high = {.antialias = true,
               .bloom = true,
               .motionBlur = true,
               .shadows = Shadows::Variance,
               .mipmap = Mipmap::Linear,
               .fineWalls = true,
               .subsurface = true,
               .caustics = true,
               .depthOfField = true},
      .endless = "endless",
      .dailyRun = voyage::endless::dailyRun,
      .depthName = "Cave",
      .otherPacks = [=] { return voyage::cavesIn(data).otherPacks(); },
      .difficulties = {"Hits hurt less, and walls can't hold you. Holding {swim} is enough to finish.",
                       "Beat your tail with {stroke_left} and {stroke_right}, dodge, and earn your place.",
                       "Fast rivals, sharp hunters and little food. For those who know the way."},
      .ownedHeading = "Your mutations",
      .paintKeepsake = voyage::paintChild,
      .racePack = std::string(voyage::kRaces),
      .hasNoclip = true,
      .childOf = voyage::lookOfChild,
      .titleLevel = "shallows",
  };
}

}  // namespace zygote
