#include "game/common/caption.hpp"

#include <gtest/gtest.h>

#include "core/text.hpp"

namespace zygote {
namespace {

TEST(Caption, ALongTextIsShownWholeAPageAtATime) {
  std::string text = "é";
  for (int word = 0; word < 79; ++word) text += " word" + std::to_string(word);
  Caption caption{text, 2};
  caption.paginate(100);
  std::vector<std::string> pages;
  for (; caption.secondsLeft > 0; caption.tick()) {
    if (caption.opacity() == 1 && (pages.empty() || pages.back() != caption.text)) pages.push_back(caption.text);
    ASSERT_LE(decodeUtf8(caption.text).size(), 100U);
  }
  EXPECT_EQ(join(pages, " "), text);
}

}  // namespace
}  // namespace zygote
