#include "app/screens/menu.hpp"

#include <algorithm>
#include <utility>

namespace zygote {
namespace {

constexpr float kInset = 44;
/// The room for an adjustable value, between its two arrows.
constexpr float kValueWidth = 150;

void paintArrow(Canvas& canvas, Vec2 centre, Vec2 direction, Colour colour) {
  const Vec2 side{-direction.y, direction.x};
  canvas.add(Canvas::Triangle{centre + direction * 5.0F, centre - direction * 4.0F + side * 6.0F,
                              centre - direction * 4.0F - side * 6.0F, colour});
}

}  // namespace

void Menu::press(MenuAction meaning, bool repeat) {
  const bool sideways = meaning == MenuAction::Left || meaning == MenuAction::Right;
  const bool backward = meaning == MenuAction::Left || meaning == MenuAction::Up;
  if (sideways && selected().adjust) {
    adjust(backward ? -1 : 1);
  } else if (sideways || meaning == MenuAction::Up || meaning == MenuAction::Down) {
    select((selected_ + (backward ? size() - 1 : 1)) % size());
  } else if (meaning == MenuAction::Confirm && !repeat) {
    confirm();
  }
}

void Menu::point(Vec2 place, bool clicked) {
  const Vec2 inside = place - layout_.corner;
  if (inside.x < 0 || inside.x > layout_.width || inside.y < 0) return;
  const auto row = static_cast<std::size_t>(inside.y / layout_.rowHeight);
  if (row >= std::min(size(), layout_.maxRows)) return;
  select(firstShown_ + row);
  if (!clicked) return;
  const bool onLeftArrow = std::abs(inside.x - (layout_.width - kInset - kValueWidth)) < kInset;
  onLeftArrow&& selected().adjust ? adjust(-1) : confirm();
}

void Menu::paint(Canvas& canvas, const Layout& layout) {
  layout_ = layout;
  const std::size_t shown = std::min(size(), layout.maxRows);
  firstShown_ = std::clamp(firstShown_, selected_ + 1 > shown ? selected_ + 1 - shown : 0, selected_);
  for (std::size_t row = 0; row < shown; ++row) paintItem(canvas, firstShown_ + row);
  const Vec2 top = layout.corner + Vec2(layout.width / 2, -6);
  if (firstShown_ > 0) paintArrow(canvas, top, {0, -1}, ink::kQuiet);
  if (firstShown_ + shown < size()) {
    paintArrow(canvas, top + Vec2(0, layout.rowHeight * static_cast<float>(shown) + 12), {0, 1}, ink::kQuiet);
  }
}

void Menu::paintItem(Canvas& canvas, std::size_t index) const {
  const MenuItem& item = items_[index];
  const bool chosen = index == selected_;
  const float height = layout_.rowHeight;
  const Vec2 left = layout_.corner + Vec2(0, height * (static_cast<float>(index - firstShown_) + 0.5F));
  if (chosen) {
    canvas.add(Canvas::Box{
        left - Vec2(0, height / 2 - 2), {layout_.width, height - 4}, faded(ink::kAccent, 0.16F), height / 2 - 2});
    canvas.add(Canvas::Disc{left + Vec2(22, 0), 9, faded(ink::kAccent, 0.6F), 8});
    canvas.add(Canvas::Disc{left + Vec2(22, 0), 4.5F, ink::kText});
  }
  const bool locked = !item.activate && !item.adjust;
  const float size = height * 0.54F;
  const float room = layout_.width - 2 * kInset;
  canvas.add(Canvas::Text{.text = item.label,
                          .position = left + Vec2(kInset, 0),
                          .size = size,
                          .colour = faded(ink::kText, locked   ? 0.4F
                                                      : chosen ? 1
                                                               : 0.78F),
                          .font = chosen ? Canvas::Font::Bold : Canvas::Font::Regular,
                          .maxWidth = item.value ? room * 0.48F : room});
  if (!item.value) return;
  const Vec2 right = left + Vec2(layout_.width - kInset, 0);
  Canvas::Text value{item.value(), right, size * 0.9F, chosen ? ink::kAccent : ink::kQuiet, Canvas::Align::Right};
  value.maxWidth = room * 0.5F;
  if (item.adjust) {
    value.position.x -= kValueWidth / 2;
    value.align = Canvas::Align::Centre;
    value.maxWidth = kValueWidth - 24;
    paintArrow(canvas, right - Vec2(kValueWidth, 0), {-1, 0}, faded(value.colour, chosen ? 1 : 0.35F));
    paintArrow(canvas, right, {1, 0}, faded(value.colour, chosen ? 1 : 0.35F));
  }
  canvas.add(value);
}

void Menu::select(std::size_t index) {
  if (std::exchange(selected_, index) != index) screens_.cue("menu_move");
}

void Menu::confirm() {
  if (selected().activate) {
    screens_.cue("menu_confirm");
    selected().activate();
  } else if (selected().adjust) {
    adjust(1);
  } else {
    screens_.cue("menu_back");
  }
}

void Menu::adjust(int steps) {
  screens_.cue("menu_move");
  selected().adjust(steps);
}

MenuScreen::MenuScreen(Screens& screens, std::string heading, std::vector<MenuItem> items, float width)
    : screens_(screens), menu_(screens, std::move(items)), heading_(std::move(heading)), width_(width) {}

void MenuScreen::press(const ControlChange& press) {
  const MenuAction meaning = menuActionOf(press);
  if (meaning == MenuAction::Back && !press.repeat) {
    screens_.cue("menu_back");
    screens_.close();
  } else {
    menu_.press(meaning, press.repeat);
  }
}

void MenuScreen::paint(Canvas& canvas) {
  constexpr float kPadding = 28;
  constexpr float kHeadingHeight = 96;
  constexpr float kNoteHeight = 68;
  Menu::Layout layout{.width = width_ - 2 * kPadding, .rowHeight = menu_.size() > 10 ? 38.0F : 44.0F, .maxRows = 13};
  const float menuHeight = layout.rowHeight * static_cast<float>(std::min(menu_.size(), layout.maxRows));
  const Vec2 size{width_, kHeadingHeight + menuHeight + kNoteHeight};
  const Vec2 corner = (canvas.size - size) / 2.0F + Vec2(shift_, 0);
  layout.corner = corner + Vec2(kPadding, kHeadingHeight);

  canvas.add(Canvas::Box{{0, 0}, canvas.size, faded(ink::kPanel, 0.35F)});
  canvas.add(Canvas::Box{corner, size, ink::kPanel, 32});
  canvas.add(Canvas::Text{heading_, corner + Vec2(width_ / 2, 50), 34, ink::kText, Canvas::Align::Centre,
                          Canvas::Font::Bold, layout.width, 1, 0.04F});
  menu_.paint(canvas, layout);
  const bool isLong = static_cast<float>(note().size()) > layout.width / 7.5F;
  canvas.add(Canvas::Text{note(), corner + Vec2(width_ / 2, size.y - (isLong ? 46 : 34)), 17, ink::kQuiet,
                          Canvas::Align::Centre, Canvas::Font::Regular, layout.width, isLong ? 2 : 1});
}

MenuItem optionsItem(Screens& screens) {
  return {"Options", [&screens] { screens.open(optionsScreen(screens)); }, "Difficulty, controls, video and sound."};
}

MenuItem backItem(Screens& screens) {
  return {"Back", [&screens] { screens.close(); }};
}

}  // namespace zygote
