#include "app/split_view.hpp"

#include <algorithm>
#include <utility>

#include "app/overlay/race_art.hpp"
#include "app/overlay/race_board.hpp"
#include "game/shared_keyboard.hpp"

namespace zygote {
void SplitView::follow(const Seating& seating) {
  std::ranges::transform(seating.entrants(), devices_.begin(), &Entrant::device);
  std::ranges::transform(seating.entrants(), lacksPad_.begin(), &Entrant::lacksPad);
}

void SplitView::build(const ViewParams& viewParams, glm::ivec2 pixels) {
  followBindings();
  frame.layout = splitWindow(pixels, session_.players());
  frame.views.resize(session_.players());
  frame.canvas.size = Canvas::sizeFor(viewParams.aspect);
  frame.canvas.shapes.clear();

  ViewParams own = viewParams;
  own.aspect = static_cast<float>(frame.layout.paneSize.x) / static_cast<float>(frame.layout.paneSize.y);
  for (std::size_t seat = 0; seat < frame.views.size(); ++seat) {
    Frame& view = frame.views[seat];
    view.clear();
    view.canvas.size = Canvas::sizeFor(own.aspect);
    own.keyLabels = labels_[seat];
    session_.game().party()->buildFrameOf(seat, view, own);
  }
  if (viewParams.hud) paintPanes(pixels);
}

void SplitView::followBindings() {
  const std::tuple wanted(session_.info().name, bindings_.revision(), devices_);
  if (std::exchange(labelled_, wanted) == wanted) return;
  for (std::size_t seat = 0; seat < kMaxSeats; ++seat) {
    labels_[seat] =
        bindings_.labels(layoutOf(session_.info().name, devices_[seat]), devices_[seat] == SeatDevice::Gamepad);
  }
}

void SplitView::paintPanes(glm::ivec2 pixels) {
  const Vec2 scale = frame.canvas.size / Vec2(glm::max(pixels, 1));
  const Vec2 size = Vec2(frame.layout.paneSize) * scale;
  for (std::size_t pane = 0; pane < frame.layout.corners.size(); ++pane) {
    const Vec2 corner = Vec2(frame.layout.corners[pane]) * scale;
    if (pane >= session_.players()) {
      paintRaceBoard(frame.canvas, corner, size, session_.game().summary());
      continue;
    }
    paintName(pane, corner, size.x);
    if (showControls) paintControls(pane, corner + size / 2.0F);
  }
}

void SplitView::paintName(std::size_t seat, Vec2 corner, float width) {
  constexpr float kBarHeight = 4;
  constexpr float kTagMargin = 6;
  constexpr float kTagHeight = 28;
  const Colour colour = colourOf(session_.origin().seats[seat]);
  frame.canvas.add(Canvas::Box{corner, {width, kBarHeight}, colour});
  const auto paintTag = [&](const std::string& text, float top, float tagWidth, Colour tint) {
    const Vec2 place = corner + Vec2(kTagMargin, top);
    const Vec2 size{tagWidth, kTagHeight};
    frame.canvas.add(Canvas::Box{place, size, ink::kPanel, kTagHeight / 2});
    frame.canvas.add(Canvas::Text{text, place + size / 2.0F, 17, tint, Canvas::Align::Centre, Canvas::Font::Bold});
  };
  paintTag(playerName(seat), kBarHeight + kTagMargin, 92, colour);
  if (lacksPad_[seat]) paintTag("Press A on a free gamepad", kBarHeight + 2 * kTagMargin + kTagHeight, 244, ink::kGold);
}

void SplitView::paintControls(std::size_t seat, Vec2 centre) {
  constexpr Vec2 kInset{24, 58};
  constexpr Vec2 kSize{280, kInset.y + kControlsLineHeight * kControlsCard.size() + 18};
  const Vec2 corner = centre - kSize / 2.0F;
  frame.canvas.add(Canvas::Box{corner, kSize, Colour(Vec3(ink::kPanel), 0.94F), 20});
  frame.canvas.add(Canvas::Text{playerName(seat), corner + Vec2(kSize.x / 2, 32), 24,
                                colourOf(session_.origin().seats[seat]), Canvas::Align::Centre, Canvas::Font::Bold});
  paintControlsCard(frame.canvas, corner + kInset, kSize.x - 2 * kInset.x, labels_[seat]);
}

}  // namespace zygote
