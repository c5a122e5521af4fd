#include <fmt/format.h>

#include <algorithm>

#include "app/screens/screen.hpp"
#include "stage/canvas_scaling.hpp"

namespace zygote {
namespace {

constexpr std::size_t kAlbumColumns = 3;
constexpr std::size_t kAlbumPage = 9;
constexpr float kThumbnailScale = 0.24F;
constexpr Vec2 kThumbnailSize = kKeepsakeSize * kThumbnailScale;
constexpr float kThumbnailGap = 14;
constexpr float kAlbumGap = 32;
constexpr float kGridWidth = (kThumbnailSize.x + kThumbnailGap) * kAlbumColumns - kThumbnailGap;
constexpr float kGridTop = 104;
/// Smaller text is left off a thumbnail.
constexpr float kMinLegibleSize = 8;

/// One keepsake at full size, beside a page of them all.
class AlbumScreen : public Screen {
 public:
  AlbumScreen(Screens& screens, const GameInfo& game)
      : screens_(screens), game_(game), keepsakes_(screens.tracker.album(game)), selected_(keepsakes_.size() - 1) {
    for (const GameInfo& other : screens.runtime.session.catalogue()) {
      if (game.childOf && !other.childRole.empty()) stage_ = &other;
    }
  }

  bool moves() const override { return true; }
  void update(float age) override { age_ = age; }

  void press(const ControlChange& press) override {
    const std::size_t count = keepsakes_.size();
    switch (menuActionOf(press)) {
      case MenuAction::Left: return select((selected_ + count - 1) % count);
      case MenuAction::Right: return select((selected_ + 1) % count);
      case MenuAction::Up: return select(selected_ < kAlbumColumns ? selected_ : selected_ - kAlbumColumns);
      case MenuAction::Down: return select(std::min(selected_ + kAlbumColumns, count - 1));
      case MenuAction::Back:
        if (!press.repeat) leave();
        return;
      case MenuAction::Confirm:
        if (!press.repeat) stage_ != nullptr ? cast() : leave();
        return;
      default: return;
    }
  }

  /// The footer's left third turns a page back, its right third turns one on, and its middle leaves.
  void point(Vec2 place, bool clicked) override {
    for (std::size_t index = firstShown(); index < endShown(); ++index) {
      const Vec2 inside = (place - thumbnailCorner(index)) / kThumbnailSize;
      if (inside != glm::clamp(inside, 0.0F, 1.0F)) continue;
      select(index);
      if (clicked && stage_ != nullptr) cast();
      return;
    }
    const Vec2 offset = place - footer();
    if (!clicked || std::abs(offset.y) > kFooterReach || std::abs(offset.x) > kGridWidth / 2) return;
    if (std::abs(offset.x) < kGridWidth / 6) return leave();
    if (offset.x < 0 && firstShown() > 0) return select(firstShown() - 1);
    if (offset.x > 0 && endShown() < keepsakes_.size()) select(endShown());
  }

  void paint(Canvas& canvas) override {
    const Vec2 corner = (canvas.size - kKeepsakeSize - Vec2(kAlbumGap + kGridWidth, 0)) / 2.0F;
    column_ = corner + Vec2(kKeepsakeSize.x + kAlbumGap, 0);
    canvas.add(Canvas::Box{{0, 0}, canvas.size, ink::kPanel});
    game_.paintKeepsake(canvas, keepsakes_[selected_], corner, age_);
    const Vec2 top = column_ + Vec2(kGridWidth / 2, 0);
    canvas.add(Canvas::Text{"Album", top + Vec2(0, 26), 38, ink::kText, Canvas::Align::Centre, Canvas::Font::Bold});
    canvas.add(Canvas::Text{fmt::format("{} of {}", selected_ + 1, keepsakes_.size()), top + Vec2(0, 70), 19,
                            ink::kQuiet, Canvas::Align::Centre});
    for (std::size_t index = firstShown(); index < endShown(); ++index) paintThumbnail(canvas, index);
    canvas.add(Canvas::Text{screens_.usingGamepad ? "B: back" : "Esc: back", footer(), 19, ink::kQuiet,
                            Canvas::Align::Centre});
    if (stage_ != nullptr) paintRole(canvas);
    const Vec2 half{kGridWidth / 2, 0};
    if (firstShown() > 0) canvas.add(Canvas::Text{"< Earlier", footer() - half, 19, ink::kAccent});
    if (endShown() < keepsakes_.size())
      canvas.add(Canvas::Text{"Later >", footer() + half, 19, ink::kAccent, Canvas::Align::Right});
  }

 private:
  static constexpr float kFooterReach = 16;

  std::size_t firstShown() const { return selected_ - selected_ % kAlbumPage; }
  std::size_t endShown() const { return std::min(firstShown() + kAlbumPage, keepsakes_.size()); }
  Vec2 footer() const { return column_ + Vec2(kGridWidth / 2, kKeepsakeSize.y - kFooterReach); }

  Vec2 thumbnailCorner(std::size_t index) const {
    const std::size_t row = index % kAlbumPage / kAlbumColumns;
    return column_ + Vec2(0, kGridTop) + Vec2(index % kAlbumColumns, row) * (kThumbnailSize + kThumbnailGap);
  }

  void paintThumbnail(Canvas& canvas, std::size_t index) const {
    const Vec2 corner = thumbnailCorner(index);
    if (index == selected_) canvas.add(Canvas::Box{corner - 4.0F, kThumbnailSize + 8.0F, ink::kAccent, 11});
    Canvas card;
    game_.paintKeepsake(card, keepsakes_[index], {0, 0}, 0);
    for (Canvas::Shape& shape : card.shapes) {
      scaleShape(shape, kThumbnailScale, corner);
      const auto* text = std::get_if<Canvas::Text>(&shape);
      if (!text || text->size >= kMinLegibleSize) canvas.add(std::move(shape));
    }
  }

  void paintRole(Canvas& canvas) const {
    const bool hasRole = screens_.tracker.child(*stage_) == std::make_optional<Json>(keepsakes_[selected_]);
    const std::string role = fmt::format("{} in {}", stage_->childRole, stage_->title);
    const std::string text =
        hasRole ? "Your " + role : fmt::format("{}: make this your {}", screens_.usingGamepad ? "A" : "Enter", role);
    canvas.add(Canvas::Text{text, footer() - Vec2(0, 2 * kFooterReach), 17, hasRole ? ink::kGold : ink::kAccent,
                            Canvas::Align::Centre, Canvas::Font::Regular, kGridWidth});
  }

  void cast() {
    screens_.cue("menu_confirm");
    screens_.tracker.chooseChild(*stage_, std::make_optional<Json>(keepsakes_[selected_]));
  }

  void select(std::size_t index) {
    if (index != selected_) screens_.cue("menu_move");
    selected_ = index;
  }

  void leave() {
    screens_.cue("menu_back");
    screens_.close();
  }

  Screens& screens_;
  const GameInfo& game_;
  const GameInfo* stage_ = nullptr;  ///< The game that has a role for a child.
  std::vector<Json> keepsakes_;
  std::size_t selected_;
  float age_ = 0;
  Vec2 column_{0};  ///< The corner of the heading and the thumbnails, as last painted.
};

}  // namespace

std::unique_ptr<Screen> albumScreen(Screens& screens, const GameInfo& game) {
  return std::make_unique<AlbumScreen>(screens, game);
}

}  // namespace zygote
