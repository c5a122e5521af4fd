#include "app/overlay/console_panel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"

namespace zygote {
namespace {

constexpr float kTextSize = 15;
constexpr float kRowHeight = kTextSize * Canvas::kLineSpacing;
constexpr float kColumnWidth = kTextSize * Canvas::kMonoAdvance;
constexpr float kMargin = 16;
constexpr int kRows = 17;
constexpr float kHeight = (kRows + 2) * kRowHeight + kMargin;
constexpr float kDropSeconds = 0.15F;

Colour colourOf(ConsoleLog::Kind kind) {
  switch (kind) {
    case ConsoleLog::Kind::Typed: return ink::kAccent;
    case ConsoleLog::Kind::Message: return ink::kGold;
    case ConsoleLog::Kind::Problem: return ink::kDanger;
    default: return ink::kText;
  }
}

Canvas::Text row(std::string text, float y, Colour colour) {
  return {.text = std::move(text),
          .position = {kMargin, y},
          .size = kTextSize,
          .colour = colour,
          .font = Canvas::Font::Mono};
}

}  // namespace

void ConsolePanel::press(std::string_view control, bool withControl) {
  constexpr int kWholeLine = Console::kMaxLineLength;
  if (control == "return" || control == "keypadenter") return run();
  if (control == "backspace") return prompt_.eraseBefore();
  if (control == "delete") return prompt_.eraseAfter();
  if (control == "home") return prompt_.moveCursor(-kWholeLine);
  if (control == "end") return prompt_.moveCursor(kWholeLine);
  if (control == "pageup") return scroll(kRows - 1);
  if (control == "pagedown") return scroll(1 - kRows);
  if (control == "escape") return setDown(false);
  if (control == "tab") return consoleLog_.add(join(prompt_.complete(console_), "   "), ConsoleLog::Kind::Answer);
  pressArrow(control, withControl);
}

void ConsolePanel::pressArrow(std::string_view control, bool withControl) {
  const bool quake = settings_.consoleKeys == ConsoleKeys::Quake;
  if (control == "up" || control == "down") {
    const int back = control == "up" ? 1 : -1;
    return quake && !withControl ? prompt_.recall(-back) : scroll(back);
  }
  if (control == "left" || control == "right") {
    const int steps = control == "left" ? -1 : 1;
    return quake || withControl ? prompt_.moveCursor(steps) : prompt_.recall(steps);
  }
}

void ConsolePanel::type(std::string_view text) {
  prompt_.insert(text);
}

void ConsolePanel::scroll(int rows) {
  scrolled_ = std::max(scrolled_ + rows, 0);
}

void ConsolePanel::run() {
  const std::string line = prompt_.submit();
  scrolled_ = 0;
  consoleLog_.add("> " + line, ConsoleLog::Kind::Typed);
  const Command* command = console_.find(line);
  const bool setsVariable =
      command && command->value && (splitWords(line).size() > 1 || command->usage.starts_with('['));
  try {
    console_.execute(line);
    if (setsVariable)
      consoleLog_.add(fmt::format("{} is {}", command->name, command->value()), ConsoleLog::Kind::Answer);
  } catch (const Error& error) {
    consoleLog_.add(error.what(), ConsoleLog::Kind::Problem);
  }
}

void ConsolePanel::update(float seconds) {
  drop_ = std::clamp(drop_ + (down_ ? seconds : -seconds) / kDropSeconds, 0.0F, 1.0F);
}

void ConsolePanel::paint(Canvas& canvas) {
  if (drop_ == 0) return;
  const float bottom = kHeight * glm::smoothstep(0.0F, 1.0F, drop_);
  canvas.add(Canvas::Box{{0, 0}, {canvas.size.x, bottom}, Colour(Vec3(ink::kPanel), 0.93F)});
  canvas.add(Canvas::Stroke{{0, bottom}, {canvas.size.x, bottom}, 2, faded(ink::kAccent, 0.7F)});

  const auto columns = static_cast<std::size_t>((canvas.size.x - 2 * kMargin) / kColumnWidth);
  const std::deque<ConsoleLog::Entry> rows = consoleLog_.wrapped(columns);
  const int count = static_cast<int>(rows.size());
  scrolled_ = std::min(scrolled_, std::max(count - kRows, 0));
  const float promptY = bottom - kRowHeight;
  for (int back = 0; back < std::min(kRows, count); ++back) {
    const ConsoleLog::Entry& line = rows[static_cast<std::size_t>(count - 1 - scrolled_ - back)];
    canvas.add(row(line.text, promptY - 6 - kRowHeight * static_cast<float>(back + 1), colourOf(line.kind)));
  }
  if (count > kRows) {
    const float track = bottom - 2 * kRowHeight - kMargin;
    const float length = std::max(track * kRows / static_cast<float>(count), 12.0F);
    const float top =
        kMargin + (track - length) * (1 - static_cast<float>(scrolled_) / static_cast<float>(count - kRows));
    canvas.add(Canvas::Box{{canvas.size.x - 9, top}, {4, length}, ink::kQuiet, 2});
  }

  // A line too long for the window slides, to keep the cursor in view.
  const std::size_t room = columns - 3;
  const std::size_t first = prompt_.cursor() > room ? prompt_.cursor() - room : 0;
  canvas.add(row("> " + encodeUtf8(prompt_.characters().substr(first, room)), promptY, ink::kText));
  const float cursorX = kMargin + kColumnWidth * static_cast<float>(prompt_.cursor() - first + 2);
  canvas.add(Canvas::Box{{cursorX, promptY - 9}, {2, 18}, ink::kAccent});
}

}  // namespace zygote
