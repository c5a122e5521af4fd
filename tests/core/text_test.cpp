#include "core/text.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace zygote {
namespace {

TEST(Text, NumbersTakeAPointOrAComma) {
  EXPECT_EQ(parseNumber("10.5"), 10.5);
  EXPECT_EQ(parseNumber("10,5"), 10.5);
  EXPECT_EQ(parseNumber("+3"), 3);
  EXPECT_EQ(parseNumber("-1e2"), -100);
}

TEST(Text, WhatIsNotOneFiniteNumberIsRefused) {
  for (const char* word : {"", "nan", "inf", "-Infinity", "1e999", "1,000.5", "1x", "+-1", "0x10"}) {
    EXPECT_FALSE(parseNumber(word)) << word;
  }
  EXPECT_FALSE(parseInteger("1.5"));
  EXPECT_FALSE(parseInteger("99999999999999999999"));
}

TEST(Text, SplitsWordsAndLines) {
  EXPECT_EQ(splitWords(" \tleft  fin\t1 "), (std::vector<std::string_view>{"left", "fin", "1"}));
  EXPECT_EQ(splitLines("a\n\nb\n"), (std::vector<std::string_view>{"a", "", "b"}));
  EXPECT_EQ(splitLines("a\nb"), (std::vector<std::string_view>{"a", "b"}));
}

TEST(Text, SuggestsOnlyANearName) {
  const std::vector<std::string> names{"fog", "god", "godview"};
  EXPECT_EQ(didYouMean("FGO", names), "; did you mean 'fog'?");
  EXPECT_EQ(didYouMean("godveiw", names), "; did you mean 'godview'?");
  EXPECT_EQ(didYouMean("elephant", names), "");
}

TEST(Text, QuotingHidesControlCharactersAndCutsLongText) {
  EXPECT_EQ(inQuotes("a\x1b[0m"), "'a?[0m'");
  EXPECT_EQ(inQuotes(std::string(1000, 'x')).size(), 65U);
}

TEST(Text, ClockShowsMinutesSecondsAndTenths) {
  EXPECT_EQ(clockText(185.25), "3:05.2");
}

TEST(Text, EncodesUtf8OfEveryLength) {
  EXPECT_EQ(encodeUtf8(U"aé€𝄞"), "aé€𝄞");
  EXPECT_EQ(decodeUtf8("a\xff\xc3"), U"a\ufffd\ufffd");
}

RC_GTEST_PROP(Text, Utf8RoundTrips, ()) {
  const std::u32string text(1, static_cast<char32_t>(*rc::gen::inRange(0, 0x110000)));
  RC_PRE(std::ranges::none_of(text, [](char32_t character) { return character >> 11U == 0x1b; }));  // Surrogates.
  RC_ASSERT((decodeUtf8(encodeUtf8(text)) == text));
}

}  // namespace
}  // namespace zygote
