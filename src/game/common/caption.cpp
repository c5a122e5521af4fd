#include "game/common/caption.hpp"

#include "core/text.hpp"

namespace zygote {

namespace {

std::vector<std::string> pagesOf(std::string_view text, std::size_t letters) {
  std::u32string rest = decodeUtf8(text);
  std::vector<std::string> pages;
  while (rest.size() > letters) {
    // Pages of about one length, so that the last is not a stray word.
    const std::size_t even = std::min(letters, rest.size() / ((rest.size() + letters - 1) / letters) + 8);
    const std::size_t gap = rest.find_last_of(U" \n", even);
    const bool atGap = gap != std::u32string::npos && gap > 0;
    pages.push_back(encodeUtf8(rest.substr(0, atGap ? gap : letters)));
    rest.erase(0, atGap ? gap + 1 : letters);
  }
  pages.push_back(encodeUtf8(rest));
  return pages;
}

}  // namespace

void Caption::paginate(std::size_t letters) {
  laterPages = pagesOf(text, letters);
  text = laterPages.front();
  laterPages.erase(laterPages.begin());
  pageSeconds = secondsLeft;
}

void Caption::tick() {
  age += kTickSeconds;
  secondsLeft -= kTickSeconds;
  if (laterPages.empty() || (age < pageSeconds && secondsLeft > 0)) return;
  text = laterPages.front();
  laterPages.erase(laterPages.begin());
  age = 0;
  secondsLeft = pageSeconds;
}

}  // namespace zygote
