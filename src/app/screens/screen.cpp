#include "app/screens/screen.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace zygote {
namespace {

constexpr float kScreenFadeSeconds = 0.18F;
constexpr float kSceneFadeSeconds = 0.5F;

}  // namespace

void Screen::quit(Screens& screens) {
  screens.open(creditsScreen(screens));
}

Screens::Screens(Runtime& runtime, ProgressTracker& tracker, Bindings& bindings,
                 std::function<std::uint64_t()> freshSeed)
    : runtime(runtime), tracker(tracker), bindings(bindings), freshSeed(std::move(freshSeed)) {}

void Screens::open(std::unique_ptr<Screen> screen) {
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
  runtime.session.startAttractMode({.seed = freshSeed()});
  showingTitle_ = false;
}

void Screens::startNewGame(const std::string& game, const std::string& level) {
  runtime.session.start(game, {.level = level, .seed = freshSeed()});
}

bool Screens::gameRuns() const {
  return runtime.session.isAttractMode() || top().backdrop() != Screen::Backdrop::Frozen;
}

bool Screens::isStill() const {
  return !gameRuns() && !top().moves() && age_ > kScreenFadeSeconds && sceneAge_ > kSceneFadeSeconds;
}

void Screens::press(const ControlChange& press) {
  top().press(press);
  followPlay();
}

void Screens::point(Vec2 place, bool clicked) {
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
  open(showingTitle_ ? titleScreen(*this) : playingScreen(*this));
}

}  // namespace zygote
