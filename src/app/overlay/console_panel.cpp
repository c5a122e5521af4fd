#include "app/overlay/console_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "console/completion.hpp"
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
constexpr float kPanelOpacity = 0.82F;  ///< So that a change to the picture shows through it.
constexpr int kWholeLine = Console::kMaxLineLength;
constexpr std::array<std::string_view, 8> kKeysThatEndASearch{"left", "right", "up",  "down",
                                                              "home", "end",   "tab", "delete"};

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

ConsolePanel::ConsolePanel(Runtime& runtime, ConsoleLog& consoleLog, History history)
    : runtime_(runtime),
      consoleLog_(consoleLog),
      variableSet_(runtime.console.variableSet),
      prompt_(std::move(history)) {
  runtime_.hooks.clearConsole = [this] { consoleLog_.clear(); };
  runtime_.console.variableSet = [this](const Command& variable) {
    consoleLog_.add(fmt::format("{} is {}", variable.name, variable.value()), ConsoleLog::Kind::Answer);
    variableSet_(variable);
  };
}

ConsolePanel::~ConsolePanel() {
  runtime_.hooks.clearConsole = nullptr;
  runtime_.console.variableSet = std::move(variableSet_);
}

void ConsolePanel::greet() {
  consoleLog_.add("Type help for the commands. Tab completes, and the key that opened this closes it.",
                  ConsoleLog::Kind::Answer);
  consoleLog_.add(runtime_.settings.consoleKeys == ConsoleKeys::Quake
                      ? "Up recalls earlier commands, and PageUp scrolls."
                      : "Left recalls earlier commands, and Up scrolls. To recall with Up, type consolekeys quake.",
                  ConsoleLog::Kind::Answer);
}

void ConsolePanel::press(std::string_view control, bool withControl) {
  if (withControl && control.size() == 1) return pressLetter(control.front());
  if (control == "escape") return prompt_.search() ? prompt_.cancelSearch() : setDown(false);
  if (prompt_.search() && std::ranges::count(kKeysThatEndASearch, control) > 0) {
    prompt_.endSearch();
    // Otherwise the classic arrows would step away from the line that was just found.
    if (control != "home" && control != "end") return;
  }
  if (control == "return" || control == "keypadenter") return run();
  if (control == "backspace") return prompt_.eraseBefore();
  if (control == "delete") return prompt_.eraseAfter();
  if (control == "home") return prompt_.moveCursor(-kWholeLine);
  if (control == "end") return prompt_.moveCursor(kWholeLine);
  if (control == "pageup") return scroll(kRows - 1);
  if (control == "pagedown") return scroll(1 - kRows);
  if (control == "tab") return complete();
  pressArrow(control, withControl);
}

void ConsolePanel::pressLetter(char letter) {
  if (letter == 'r') return prompt_.searchBack();
  prompt_.endSearch();
  switch (letter) {
    case 'a': return prompt_.moveCursor(-kWholeLine);
    case 'e': return prompt_.moveCursor(kWholeLine);
    case 'k': return prompt_.eraseToEnd();
    case 'l': return consoleLog_.clear();
    case 'u': return prompt_.eraseToStart();
    case 'w': return prompt_.eraseWordBefore();
    default: return;
  }
}

void ConsolePanel::complete() {
  const Words choices = prompt_.complete(runtime_.console);
  if (choices.empty()) return;
  scrolled_ = 0;
  consoleLog_.add("> " + prompt_.text(), ConsoleLog::Kind::Typed);
  consoleLog_.add(join(inColumns(choices, columns_), "\n"), ConsoleLog::Kind::Answer);
}

void ConsolePanel::pressArrow(std::string_view control, bool withControl) {
  const bool quake = runtime_.settings.consoleKeys == ConsoleKeys::Quake;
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
  try {
    runtime_.scripts.startLine(line);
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
  canvas.add(Canvas::Box{{0, 0}, {canvas.size.x, bottom}, Colour(Vec3(ink::kPanel), kPanelOpacity)});
  canvas.add(Canvas::Stroke{{0, bottom}, {canvas.size.x, bottom}, 2, faded(ink::kAccent, 0.7F)});

  columns_ = static_cast<std::size_t>((canvas.size.x - 2 * kMargin) / kColumnWidth);
  const std::deque<ConsoleLog::Entry> rows = consoleLog_.wrapped(columns_);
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
  paintPrompt(canvas, promptY);
}

void ConsolePanel::paintPrompt(Canvas& canvas, float y) const {
  const std::optional<Prompt::Search>& search = prompt_.search();
  std::u32string lead = U"> ";
  if (search)
    lead = (search->failed ? U"(no match for '" : U"(search '") + search->query.substr(0, columns_ / 2) + U"') ";
  // A line too long for the window slides, to keep the cursor in view.
  const std::size_t room = columns_ - lead.size() - 1;
  const std::size_t first = prompt_.cursor() > room ? prompt_.cursor() - room : 0;
  const Colour colour = search && search->failed ? ink::kGold : ink::kText;
  const float cursorX = kMargin + kColumnWidth * static_cast<float>(prompt_.cursor() - first + lead.size());
  if (search && !search->failed) {
    const float width = kColumnWidth * static_cast<float>(search->query.size());
    canvas.add(Canvas::Box{{cursorX, y - 9}, {width, 18}, faded(ink::kAccent, 0.3F)});
  }
  canvas.add(row(encodeUtf8(lead + prompt_.characters().substr(first, room)), y, colour));
  canvas.add(Canvas::Box{{cursorX, y - 9}, {2, 18}, ink::kAccent});
}

}  // namespace zygote
