#include "app/overlay/quick_help.hpp"

#include <algorithm>

#include "app/input/control.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

constexpr float kCardWidth = 820;
constexpr float kKeySpacing = 31;
constexpr float kKeyColumn = 360;

}  // namespace

void paintQuickHelp(Canvas& canvas, const GameInfo& game, const Bindings& bindings, bool gamepad) {
  std::vector<std::pair<std::string, std::string>> rows;
  const std::vector<ActionInfo>& actions = bindings.actions(game.name);
  for (std::size_t action = 0; action < actions.size(); ++action) {
    rows.emplace_back(controlsText(bindings, game.name, action, gamepad), actions[action].help);
  }
  rows.insert(rows.end(), game.hints.begin(), game.hints.end());
  rows.emplace_back(gamepad ? "Start" : labelOf("p"), "pause, and options");
  rows.emplace_back("Key left of 1", "the console");
  rows.emplace_back("F2 to F10, F12", "debug views, and a screenshot");
  rows.emplace_back("Esc", "leave");

  const Vec2 size{kCardWidth, 104 + kKeySpacing * static_cast<float>(rows.size())};
  const Vec2 corner = (canvas.size - size) / 2.0F;
  canvas.add(Canvas::Box{corner, size, Colour(Vec3(ink::kPanel), 0.96F), 24});
  canvas.add(Canvas::Text{game.title, corner + Vec2(kCardWidth / 2, 42), 30, ink::kText, Canvas::Align::Centre,
                          Canvas::Font::Bold});
  Vec2 place = corner + Vec2(kKeyColumn, 94);
  for (const auto& [control, help] : rows) {
    canvas.add(
        Canvas::Text{control, place, 19, ink::kAccent, Canvas::Align::Right, Canvas::Font::Bold, kKeyColumn - 24});
    canvas.add(Canvas::Text{.text = asTitle(help),
                            .position = place + Vec2(24, 0),
                            .size = 19,
                            .colour = ink::kText,
                            .maxWidth = kCardWidth - kKeyColumn - 48});
    place.y += kKeySpacing;
  }
}

std::string controlsText(const Bindings& bindings, const std::string& game, std::size_t action, bool gamepad) {
  Words labels;
  for (const std::string& control : bindings.controlsOf(game, action, gamepad)) labels.push_back(labelOf(control));
  return labels.empty() ? "none" : join(labels, ", ");
}

std::string asTitle(std::string_view name) {
  std::string title(name);
  std::ranges::replace(title, '_', ' ');
  if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] = static_cast<char>(title[0] - 'a' + 'A');
  return title;
}

}  // namespace zygote
