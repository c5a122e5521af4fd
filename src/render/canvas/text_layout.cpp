#include "render/canvas/text_layout.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace zygote {
namespace {

constexpr float kCapitalHeight = 0.71F;  ///< In ems.
constexpr float kShrinkStep = 0.96F;
constexpr float kMinShrink = 0.05F;

struct TextLine {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// A text's characters, and how far along each would start if they were all on one line, in ems.
struct Measured {
  std::u32string characters;
  std::vector<float> starts{0};
  float tracking = 0;

  float width(TextLine line) const { return starts[line.end] - starts[line.begin] - tracking; }
};

Measured measure(const Canvas::Text& text, const Fonts& fonts) {
  Measured measured{.characters = decodeUtf8(text.text), .tracking = text.tracking};
  std::u32string& characters = measured.characters;
  std::ranges::replace(characters, U'\t', U' ');
  for (std::size_t at = 0; at < characters.size(); ++at) {
    const float advance = fonts.advance(text.font, characters[at], characters[at + 1]);
    measured.starts.push_back(measured.starts.back() + advance + text.tracking);
  }
  return measured;
}

/// Breaks at every newline, and at the last space before a line grows wider than `room` ems.
std::vector<TextLine> breakLines(const Measured& measured, float room) {
  std::vector<TextLine> lines;
  std::size_t begin = 0;
  std::size_t space = 0;
  for (std::size_t at = 0; at < measured.characters.size(); ++at) {
    if (measured.characters[at] == '\n') {
      lines.push_back({begin, at});
      begin = at + 1;
    } else if (measured.characters[at] == ' ') {
      space = at;
    } else if (space > begin && measured.width({begin, at + 1}) > room) {
      lines.push_back({begin, space});
      begin = space + 1;
    }
  }
  lines.push_back({begin, measured.characters.size()});
  return lines;
}

}  // namespace

TextLayout layOut(const Canvas::Text& text, const Fonts& fonts) {
  const Measured measured = measure(text, fonts);
  TextLayout layout{.size = text.size};
  std::vector<TextLine> lines = breakLines(measured, INFINITY);
  const std::size_t maxLines = std::max(lines.size(), static_cast<std::size_t>(std::max(text.maxLines, 1)));
  while (text.maxWidth > 0 && layout.size > text.size * kMinShrink) {
    const float room = text.maxWidth / layout.size;
    std::vector<TextLine> wrapped = breakLines(measured, room);
    const auto fits = [&](TextLine line) { return measured.width(line) <= room; };
    if (wrapped.size() <= maxLines && std::ranges::all_of(wrapped, fits)) {
      lines = std::move(wrapped);
      break;
    }
    layout.size *= kShrinkStep;
  }

  const float shareOnLeft = text.align == Canvas::Align::Left ? 0 : text.align == Canvas::Align::Centre ? 0.5F : 1;
  float baseline = kCapitalHeight / 2;
  for (const TextLine line : lines) {
    const float left = -measured.width(line) * shareOnLeft - measured.starts[line.begin];
    for (std::size_t at = line.begin; at < line.end; ++at) {
      const Vec2 pen = text.position + Vec2(left + measured.starts[at], baseline) * layout.size;
      if (measured.characters[at] > ' ') layout.characters.push_back({measured.characters[at], pen});
    }
    baseline += Canvas::kLineSpacing;
  }
  return layout;
}

}  // namespace zygote
