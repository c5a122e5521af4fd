#include <algorithm>
#include <utility>

#include "app/screens/race/lobby_cards.hpp"
#include "app/screens/race/race_menu.hpp"

namespace zygote {
namespace {

/// From the last player being ready to the choice of track. Another can still join in it.
constexpr float kLobbyCountdownSeconds = 1.4F;
constexpr float kCardGap = 12;
constexpr Vec2 kLobbyButtonSize{170, 40};

bool isDirection(MenuAction meaning) {
  return meaning == MenuAction::Up || meaning == MenuAction::Down || meaning == MenuAction::Left ||
         meaning == MenuAction::Right;
}

/// Players join, choose their colours and say that they are ready.
class LobbyScreen : public Screen {
 public:
  explicit LobbyScreen(Screens& screens) : screens_(screens), seating_(screens.seating), game_(racedGame(screens)) {
    dropUnplugged();
  }

  void press(const ControlChange& press) override {
    if (press.repeat) return;
    const MenuAction meaning = racerMenuAction(screens_, press);
    if (const std::optional<std::size_t> seat = seating_.seatOf(game_.name, press))
      return pressAs(*seat, press, meaning);
    const bool isStick = press.pad && isDirection(meaning);
    if (press.control == "escape" || (press.control == "pad_b" && seating_.entrants().empty())) {
      leaveLobby();
    } else if (!isStick && press.control != "pad_b" && join(press)) {
      screens_.cue("checkpoint");
    } else if (meaning == MenuAction::Confirm && !press.pad) {
      readyEveryone();
    }
  }

  void point(Vec2 place, bool clicked) override {
    const auto isOn = [place](Vec2 centre) {
      return glm::all(glm::lessThan(glm::abs(place - centre), kLobbyButtonSize / 2.0F));
    };
    if (clicked && isOn(backButton_)) leaveLobby();
    if (clicked && isOn(goButton_)) readyEveryone();
  }

  void update(float age) override {
    dropUnplugged();
    age_ = age;
    if (!everyoneIsReady()) unreadyAt_ = age;
    if (age - unreadyAt_ >= kLobbyCountdownSeconds) chooseTrack();
  }

  void paint(Canvas& canvas) override {
    const Vec2 middle = canvas.size / 2.0F;
    canvas.add(Canvas::Box{{0, 0}, canvas.size, faded(ink::kPanel, 0.75F)});
    canvas.add(Canvas::Text{"Who is racing?", middle - Vec2(0, 312), 42, ink::kText, Canvas::Align::Centre,
                            Canvas::Font::Bold, 0, 1, 0.04F});
    const float width = std::min(kMaxLobbyCardWidth, (canvas.size.x - kCardGap) / kMaxSeats - kCardGap);
    const std::vector<Entrant>& entrants = seating_.entrants();
    for (std::size_t seat = 0; seat < kMaxSeats; ++seat) {
      const float left = middle.x + (static_cast<float>(seat) - kMaxSeats / 2.0F) * (width + kCardGap) + kCardGap / 2;
      const LobbyCard card{canvas, {left, middle.y - 268}, width, age_};
      if (seat < entrants.size()) {
        paintEntrantCard(card, seat, entrants[seat], promptsFor(entrants[seat].device), ready_[seat]);
      } else {
        paintEmptyCard(card, seat == entrants.size() ? waysToJoin() : WaysToJoin{});
      }
    }
    paintFooter(canvas, middle + Vec2(0, 304));
  }

 private:
  void pressAs(std::size_t seat, const ControlChange& press, MenuAction meaning) {
    if (meaning == MenuAction::Back) {
      screens_.cue("menu_back");
      if (!std::exchange(ready_[seat], false)) leave(seat);
    } else if (meaning == MenuAction::Confirm || (meaning == MenuAction::None && press.control.ends_with("trigger"))) {
      if (!std::exchange(ready_[seat], true)) screens_.cue("menu_confirm");
    } else if (isDirection(meaning) && !ready_[seat]) {
      screens_.cue("menu_move");
      const int steps = meaning == MenuAction::Right || meaning == MenuAction::Up ? 1 : -1;
      const bool sideways = meaning == MenuAction::Left || meaning == MenuAction::Right;
      sideways ? seating_.stepColour(seat, steps) : seating_.stepHandicap(seat, steps);
    }
  }

  bool join(const ControlChange& press) {
    const std::optional<std::size_t> seat = seating_.join(game_.name, press);
    if (seat) std::rotate(ready_.begin() + static_cast<std::ptrdiff_t>(*seat), ready_.end() - 1, ready_.end());
    return seat.has_value();
  }

  void leave(std::size_t seat) {
    seating_.leave(seat);
    std::shift_left(ready_.begin() + static_cast<std::ptrdiff_t>(seat), ready_.end(), 1);
    ready_.back() = false;
  }

  void leaveLobby() {
    while (!seating_.entrants().empty()) seating_.leave(0);
    screens_.cue("menu_back");
    screens_.close();
  }

  void dropUnplugged() {
    for (std::size_t seat = seating_.entrants().size(); seat-- > 0;) {
      if (seating_.entrants()[seat].lacksPad()) leave(seat);
    }
  }

  bool hasEnough() const { return seating_.entrants().size() >= kMinSeats; }

  bool everyoneIsReady() const {
    return hasEnough() && std::ranges::count(ready_, true) == std::ssize(seating_.entrants());
  }

  void readyEveryone() {
    screens_.cue(hasEnough() ? "menu_confirm" : "menu_back");
    if (hasEnough()) chooseTrack();
  }

  void chooseTrack() {
    ready_ = {};  // For if they come back.
    screens_.open(trackScreen(screens_));
  }

  const LobbyPrompts& promptsFor(SeatDevice device) {
    if (std::exchange(revision_, screens_.bindings.revision()) != screens_.bindings.revision()) prompts_.clear();
    if (!prompts_.contains(device)) prompts_.emplace(device, lobbyPromptsFor(screens_, device));
    return prompts_.at(device);
  }

  WaysToJoin waysToJoin() {
    WaysToJoin ways;
    for (const SeatDevice device : {SeatDevice::Gamepad, SeatDevice::LeftKeys, SeatDevice::RightKeys}) {
      if (device == SeatDevice::Gamepad || std::ranges::count(seating_.entrants(), device, &Entrant::device) == 0) {
        ways.emplace_back(promptsFor(device).confirm, device);
      }
    }
    return ways;
  }

  std::string advice() const {
    const std::size_t count = seating_.entrants().size();
    if (count == 0) return "Two to four can play. Rivals fill the field.";
    if (!hasEnough()) return "A race needs one more player.";
    return everyoneIsReady() ? "Everyone is ready!" : "When everyone is ready, you choose a track.";
  }

  void paintFooter(Canvas& canvas, Vec2 centre) {
    constexpr Vec2 kHalfBar{150, 0};
    constexpr Vec2 kButtonOffset{380, 0};
    canvas.add(Canvas::Text{advice(), centre, 23, everyoneIsReady() ? ink::kGold : ink::kText, Canvas::Align::Centre});
    if (everyoneIsReady()) {
      const Vec2 from = centre + Vec2(0, 28) - kHalfBar;
      canvas.add(Canvas::Stroke{from, from + 2.0F * kHalfBar, 5, faded(ink::kText, 0.2F)});
      canvas.add(Canvas::Stroke{
          from, from + 2.0F * kHalfBar * std::min((age_ - unreadyAt_) / kLobbyCountdownSeconds, 1.0F), 5, ink::kGold});
    }
    const auto paintButton = [&canvas](Vec2 place, const char* label, float opacity) {
      canvas.add(Canvas::Box{place - kLobbyButtonSize / 2.0F, kLobbyButtonSize, faded(ink::kAccent, 0.14F * opacity),
                             kLobbyButtonSize.y / 2});
      canvas.add(Canvas::Text{label, place, 18, faded(ink::kText, opacity), Canvas::Align::Centre});
    };
    backButton_ = centre - kButtonOffset;
    goButton_ = centre + kButtonOffset;
    paintButton(backButton_, "Esc: back", 1);
    paintButton(goButton_, "Enter: all ready", hasEnough() ? 1 : 0.35F);
  }

  Screens& screens_;
  Seating& seating_;
  const GameInfo& game_;
  std::array<bool, kMaxSeats> ready_{};
  float age_ = 0;
  float unreadyAt_ = 0;  ///< The last age at which someone was not ready.
  std::map<SeatDevice, LobbyPrompts> prompts_;
  int revision_ = 0;  ///< Of the bindings that those are for.
  // As last painted.
  Vec2 backButton_{0};
  Vec2 goButton_{0};
};

}  // namespace

std::unique_ptr<Screen> lobbyScreen(Screens& screens) {
  return std::make_unique<LobbyScreen>(screens);
}

}  // namespace zygote
