#include "app/overlay/notices.hpp"

#include <algorithm>

namespace zygote {
namespace {

constexpr std::size_t kMaxShown = 3;
constexpr float kNoticeSize = 19;
constexpr float kWidest = 760;
constexpr float kFadeSeconds = 0.4F;

}  // namespace

void Notices::announce(const std::string& text) {
  std::erase_if(notices_, [](const Notice& notice) { return !notice.problem; });
  notices_.push_back({text});
}

void Notices::complain(const std::string& text) {
  notices_.push_back({text, true});
  if (notices_.size() > kMaxShown) notices_.pop_front();
}

void Notices::paint(Canvas& canvas) {
  const auto secondsLeft = [](const Notice& notice) { return (notice.problem ? 8.0F : 2.5F) - notice.age.seconds(); };
  std::erase_if(notices_, [&](const Notice& notice) { return secondsLeft(notice) <= 0; });
  float top = 92;
  for (const Notice& notice : notices_) {
    const float opacity = std::min(secondsLeft(notice) / kFadeSeconds, 1.0F);
    const float textWidth = static_cast<float>(notice.text.size()) * kNoticeSize * 0.55F;
    const int lines = std::min(static_cast<int>(textWidth / kWidest) + 1, 3);
    const Vec2 size{std::min(textWidth, kWidest) + 40,
                    static_cast<float>(lines) * kNoticeSize * Canvas::kLineSpacing + 14};
    canvas.add(Canvas::Box{{(canvas.size.x - size.x) / 2, top}, size, faded(ink::kPanel, opacity), 18});
    canvas.add(Canvas::Text{.text = notice.text,
                            .position = {canvas.size.x / 2, top + 19},
                            .size = kNoticeSize,
                            .colour = faded(notice.problem ? ink::kGold : ink::kText, opacity),
                            .align = Canvas::Align::Centre,
                            .maxWidth = size.x - 24,
                            .maxLines = lines});
    top += size.y + 8;
  }
}

}  // namespace zygote
