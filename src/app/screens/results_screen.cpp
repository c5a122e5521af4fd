#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/screens/result_tables.hpp"
#include "app/screens/score.hpp"

namespace zygote {
namespace {

constexpr Vec2 kMaxCardSize{272, 236};
constexpr float kCardGap = 14;
constexpr float kCardsMargin = 16;
// The room that each part takes.
constexpr float kHeadlineRoom = 84;
constexpr float kScoreRoom = 76;
constexpr float kOfferHeadingRoom = 50;
constexpr float kOfferNoteRoom = 24;
constexpr float kCardNotesRoom = 62;  ///< For the offers' costs and notes.
constexpr float kBadgeRoom = 16;
constexpr float kKeysRoom = 42;
/// So that the keys of the last strokes choose nothing.
constexpr float kSettlingSeconds = 0.7F;

/// After a win: the score, the standings, and any choice of an Offer. With no level to follow, it only closes.
class ResultsScreen : public Screen {
 public:
  explicit ResultsScreen(Screens& screens)
      : screens_(screens), game_(screens.runtime.session.info()), summary_(screens.runtime.session.game().summary()) {}
  /// With only the choice, which an earlier run left open.
  ResultsScreen(Screens& screens, const GameInfo& game, std::vector<Offer> offers)
      : screens_(screens),
        game_(game),
        summary_{.headline = "Welcome back", .offers = std::move(offers)},
        resumed_(true) {}

  Backdrop backdrop() const override { return Backdrop::Running; }
  void update(float age) override { age_ = age; }

  void press(const ControlChange& press) override {
    if (age_ < kSettlingSeconds || press.repeat) return;
    const MenuAction meaning = menuActionOf(press);
    const std::size_t count = summary_.offers.size();
    if (count > 0 && (meaning == MenuAction::Left || meaning == MenuAction::Right)) {
      select((selected_ + (meaning == MenuAction::Left ? count - 1 : 1)) % count);
    }
    if (meaning == MenuAction::Confirm) goOn();
    if (press.control == "escape") resumed_ || isLast() ? screens_.close() : quit(screens_);
  }

  void point(Vec2 place, bool clicked) override {
    bool onCard = summary_.offers.empty();
    for (std::size_t card = 0; card < summary_.offers.size(); ++card) {
      const Vec2 inside = (place - cardCorner(card)) / cardSize_;
      if (inside != glm::clamp(inside, 0.0F, 1.0F)) continue;
      select(card);
      onCard = true;
    }
    if (onCard && clicked && age_ >= kSettlingSeconds) goOn();
  }

  void paint(Canvas& canvas) override {
    const bool offers = !summary_.offers.empty();
    const float scoreRoom = resumed_ ? 0 : kScoreRoom;
    const float tablesRoom = resultTablesHeight(summary_);
    const bool notes = std::ranges::any_of(summary_.offers, [](const Offer& offer) { return !offer.note.empty(); });
    const float headingRoom =
        offers ? kOfferHeadingRoom + (summary_.offerNote.empty() ? 0 : kOfferNoteRoom) + (notes ? kBadgeRoom : 0) : 0;
    const float cardsRoom = (offers ? kMaxCardSize.y : 0) + (notes ? kCardNotesRoom : 0);
    const float height = kHeadlineRoom + scoreRoom + tablesRoom + headingRoom + cardsRoom + kKeysRoom;
    Vec2 top = (canvas.size - Vec2(0, height)) / 2.0F;

    canvas.add(Canvas::Box{{0, 0}, canvas.size, faded(ink::kPanel, 0.85F)});
    addLine(canvas, summary_.level.title, top + Vec2(0, 12), 20, ink::kAccent);
    canvas.add(Canvas::Text{summary_.headline, top + Vec2(0, 48), 38, ink::kText, Canvas::Align::Centre,
                            Canvas::Font::Bold, 880});
    top.y += kHeadlineRoom;
    if (!resumed_) paintScore(canvas, top + Vec2(0, 32), screens_);
    top.y += scoreRoom;
    paintResultTables(canvas, top, summary_);
    top.y += tablesRoom;
    if (offers) paintOffers(canvas, top, headingRoom);
    top.y += headingRoom + cardsRoom;
    addLine(canvas, keysLine(), top + Vec2(0, 28), 19, ink::kQuiet);
  }

 private:
  static void addLine(Canvas& canvas, const std::string& text, Vec2 centre, float size, Colour colour) {
    canvas.add(Canvas::Text{text, centre, size, colour, Canvas::Align::Centre, Canvas::Font::Regular, 880});
  }

  bool isLast() const { return !resumed_ && !screens_.runtime.session.game().next(); }

  std::string keysLine() const {
    return fmt::format("{}{} goes {}.", summary_.offers.size() > 1 ? "Left and Right choose.  " : "",
                       screens_.usingGamepad ? "A" : "Enter", isLast() ? "back" : "on");
  }

  void paintOffers(Canvas& canvas, Vec2 top, float headingRoom) {
    const auto count = static_cast<float>(summary_.offers.size());
    cardsTop_ = top + Vec2(0, headingRoom);
    cardSize_.x = std::min(kMaxCardSize.x, (canvas.size.x - 2 * kCardsMargin + kCardGap) / count - kCardGap);
    addLine(canvas, game_.offerHeading, top + Vec2(0, 25), 24, ink::kGold);
    addLine(canvas, summary_.offerNote, top + Vec2(0, 53), 17, ink::kQuiet);
    for (std::size_t card = 0; card < summary_.offers.size(); ++card) paintCard(canvas, card);
    addLine(canvas, summary_.offers[selected_].note, cardsTop_ + Vec2(0, cardSize_.y + kCardNotesRoom - 8), 19,
            ink::kText);
  }

  Vec2 cardCorner(std::size_t card) const {
    const float place = static_cast<float>(card) - static_cast<float>(summary_.offers.size() - 1) / 2;
    return cardsTop_ + Vec2(place * (cardSize_.x + kCardGap) - cardSize_.x / 2, 0);
  }

  void paintCard(Canvas& canvas, std::size_t card) const {
    const Offer& offer = summary_.offers[card];
    const bool chosen = card == selected_;
    const Vec2 corner = cardCorner(card);
    const Vec2 top = corner + Vec2(cardSize_.x / 2, 0);
    if (chosen) canvas.add(Canvas::Box{corner, cardSize_, faded(ink::kAccent, 0.5F), 22, 14});
    canvas.add(Canvas::Box{corner - 2.0F, cardSize_ + 4.0F, faded(ink::kAccent, chosen ? 1 : 0.16F), 24});
    canvas.add(Canvas::Box{corner, cardSize_, {0.03F, 0.06F, 0.1F, 1}, 22});
    canvas.add(Canvas::Picture{offer.picture, top + Vec2(0, 56), Vec2(chosen ? 96 : 84), {1, 1, 1, chosen ? 1 : 0.7F}});
    canvas.add(Canvas::Text{offer.title, top + Vec2(0, 120), 22, chosen ? ink::kAccent : ink::kText,
                            Canvas::Align::Centre, Canvas::Font::Bold, cardSize_.x - 20});
    canvas.add(Canvas::Text{offer.description, top + Vec2(0, 149), 17, chosen ? ink::kText : ink::kQuiet,
                            Canvas::Align::Centre, Canvas::Font::Regular, cardSize_.x - 20, 4});
    canvas.add(Canvas::Text{offer.cost, top + Vec2(0, cardSize_.y + 20), 16, ink::kDanger, Canvas::Align::Centre,
                            Canvas::Font::Bold, cardSize_.x});
    if (offer.badge.empty()) return;
    const Vec2 badge{std::min(cardSize_.x - 20, 170.0F), 24};
    canvas.add(Canvas::Box{top - badge / 2.0F - 1.5F, badge + 3.0F, ink::kGold, badge.y / 2 + 1.5F});
    canvas.add(Canvas::Box{top - badge / 2.0F, badge, Colour(Vec3(ink::kPanel), 1), badge.y / 2});
    canvas.add(Canvas::Text{offer.badge, top, 15, ink::kGold, Canvas::Align::Centre, Canvas::Font::Bold, badge.x - 16});
  }

  void select(std::size_t card) {
    if (std::exchange(selected_, card) != card) screens_.cue("menu_move");
  }

  void goOn() {
    screens_.cue("menu_confirm");
    if (isLast()) return screens_.close();
    GameSession& session = screens_.runtime.session;
    if (resumed_) {
      session.start(game_.name, summary_.offers[selected_].next);
      return screens_.tracker.continueFromHere();
    }
    if (!session.game().summary().offers.empty()) session.runGameCommand(summary_.offers[selected_].command);
    session.next();
  }

  Screens& screens_;
  const GameInfo& game_;
  Summary summary_;
  bool resumed_ = false;
  std::size_t selected_ = 0;
  float age_ = 0;
  Vec2 cardsTop_{0};  ///< The middle of their upper edge, as last painted.
  Vec2 cardSize_ = kMaxCardSize;
};

}  // namespace

std::unique_ptr<Screen> resultsScreen(Screens& screens) {
  return std::make_unique<ResultsScreen>(screens);
}

std::unique_ptr<Screen> choiceScreen(Screens& screens, const GameInfo& game, std::vector<Offer> offers) {
  return std::make_unique<ResultsScreen>(screens, game, std::move(offers));
}

}  // namespace zygote
