#include "app/screens/screen.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "app/screens/menu.hpp"
#include "app/screens/race/race_screens.hpp"
#include "session/level_check.hpp"

namespace zygote {
namespace {

constexpr float kScreenFadeSeconds = 0.18F;
constexpr float kSceneFadeSeconds = 0.5F;
constexpr float kPointerSettleSeconds = 0.5F;
constexpr float kPointerSlack = 12;

}  // namespace

void Screen::quit(Screens& screens) {
  screens.open(creditsScreen(screens));
}

Screens::Screens(Runtime& runtime, ProgressTracker& tracker, Bindings& bindings,
                 std::function<std::uint64_t()> freshSeed)
    : runtime(runtime), tracker(tracker), bindings(bindings), freshSeed(std::move(freshSeed)) {}

void Screens::open(std::unique_ptr<Screen> screen) {
  pointerRests_ = !stack_.empty() && top().backdrop() == Screen::Backdrop::Played;
  restingPointer_.reset();
  stack_.push_back(std::move(screen));
  age_ = 0;
}

void Screens::close() {
  assert(!stack_.empty());
  closed_.push_back(std::move(stack_.back()));
  stack_.pop_back();
  age_ = 0;
}

void Screens::goToTitle() {
  runtime.session.startAttractMode({.level = runtime.session.catalogue().front().titleLevel, .seed = freshSeed()});
  showingTitle_ = false;
}

void Screens::goToLobby() {
  goToTitle();
  lobbyIsNext_ = true;
}

void Screens::startNewGame(const std::string& game, const std::string& level) {
  runtime.session.start(game, {.level = level, .seed = freshSeed()});
}

void Screens::continueGame(const Campaign& campaign) {
  const GameProgress progress = tracker.progress(campaign.key());
  if (!progress.offers.empty()) return open(choiceScreen(*this, campaign.game, progress.offers));
  runtime.session.start(campaign.game.name, progress.continuePoint.value_or(StartState{}));
}

void Screens::replaceRun(const Campaign& campaign, const StartState& start, std::optional<Difficulty> difficulty) {
  const auto replace = [this, campaign, start, difficulty] {
    if (difficulty) runtime.session.options.difficulty = *difficulty;
    runtime.session.start(campaign.game.name, start);
    tracker.continueFromHere();
  };
  if (!tracker.hasRunToLose(campaign)) return replace();
  const std::vector<LevelInfo> levels = campaign.levels();
  const auto saved = std::ranges::find(levels, tracker.progress(campaign.key()).continuePoint->level, &LevelInfo::name);
  const std::string place = saved == levels.end() ? "your saved place" : "your place in " + saved->title;
  open(std::make_unique<MenuScreen>(
      *this, "Give up your saved game?",
      std::vector<MenuItem>{{"No, keep it", [this] { close(); }, "Continue will still go to " + place + "."},
                            {"Yes, start here", replace, "You lose " + place + ". Medals and best times stay."}}));
}

void Screens::restartLevel() {
  GameSession& session = runtime.session;
  if (session.info().oneRun) return session.retry();  // Its clock runs on.
  StartState start = session.origin();
  start.checkpoint = 0;
  start.levelSeconds = 0;
  start.cheated = false;
  session.start(session.info().name, start);
}

void Screens::playAgain() {
  GameSession& session = runtime.session;
  const GameInfo& game = session.info();
  if (game.oneRun && session.levelsBehind() > 0)
    return startNewGame(game.name, session.campaign().levels().front().name);
  const StartState& origin = session.origin();
  session.start(game.name, {.level = origin.level,
                            .seed = origin.seed,
                            .carried = game.oneRun ? Json::object() : origin.carried,
                            .seats = origin.seats});
}

std::string Screens::withKeys(const GameInfo& game, std::string_view text) const {
  return withKeyLabels(text, bindings.labels(game.name, usingGamepad));
}

void Screens::openDropped(const Path& file) {
  const GameSession& session = runtime.session;
  if (!isPackPath(file))
    return startNewGame(session.gameFor(file.string(), session.catalogue().front().name), file.string());
  open(addonsScreen(*this, installPack(session.catalogue(), runtime.addons, file)));
}

bool Screens::gameRuns() const {
  return runtime.session.isAttractMode() || top().backdrop() != Screen::Backdrop::Frozen;
}

bool Screens::isFading() const {
  return age_ <= kScreenFadeSeconds || sceneAge_ <= kSceneFadeSeconds;
}

bool Screens::isStill() const {
  return !gameRuns() && !top().moves() && !isFading();
}

void Screens::press(const ControlChange& press) {
  top().press(press);
  followPlay();
}

void Screens::point(Vec2 place, bool clicked) {
  // Letting go of a mouse that steered reports where the pointer is, and the hand may still be moving.
  if (pointerRests_ && (!restingPointer_ || age_ < kPointerSettleSeconds)) restingPointer_ = place;
  if (pointerRests_ && !clicked && glm::distance(*restingPointer_, place) < kPointerSlack) return;
  pointerRests_ = false;
  top().point(place, clicked);
  followPlay();
}

void Screens::update(float seconds) {
  closed_.clear();
  followPlay();
  if (std::exchange(runtime.quitting, false)) top().quit(*this);
  age_ += seconds;
  sceneAge_ += seconds;
  top().update(age_);
  if (runtime.session.isAttractMode() && runtime.session.game().summary().settled) {
    runtime.session.startAttractMode({.seed = freshSeed()});
  }
  followPlay();
}

void Screens::paint(Canvas& canvas) {
  const float darkness = 1 - sceneAge_ / kSceneFadeSeconds;
  if (darkness > 0) canvas.add(Canvas::Box{{0, 0}, canvas.size, {0, 0, 0, darkness}});

  const std::size_t first = canvas.shapes.size();
  top().paint(canvas);
  const float opacity = std::min(age_ / kScreenFadeSeconds, 1.0F);
  for (std::size_t index = first; index < canvas.shapes.size(); ++index) {
    std::visit([opacity](auto& shape) { shape.colour.a *= opacity; }, canvas.shapes[index]);
  }
}

void Screens::followPlay() {
  const GameSession& session = runtime.session;
  if (std::exchange(starts_, session.starts()) == session.starts()) return;
  sceneAge_ = 0;
  if (showingTitle_ && session.isAttractMode()) return;
  showingTitle_ = session.isAttractMode();
  while (!stack_.empty()) close();
  open(showingTitle_ ? titleScreen(*this) : session.isRace() ? racingScreen(*this) : playingScreen(*this));
  if (std::exchange(lobbyIsNext_, false) && showingTitle_) open(lobbyScreen(*this));
}

}  // namespace zygote
