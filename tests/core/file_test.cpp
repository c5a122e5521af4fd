#include "core/file.hpp"

#include <gmock/gmock.h>

#include "support/files.hpp"

namespace zygote {
namespace {

using namespace std::string_literals;
using test::errorFrom;
using testing::HasSubstr;

TEST(File, TextReadsTheSameHoweverItWasSaved) {
  const test::TempFolder folder;
  for (const std::string& saved :
       {"a\né𝄞"s, "a\r\né𝄞"s, "a\ré𝄞"s, "\xef\xbb\xbf\x61\né𝄞"s, "\xff\xfe\x61\0\r\0\n\0\xe9\0\x34\xd8\x1e\xdd"s,
        "\xfe\xff\0\x61\0\n\0\xe9\xd8\x34\xdd\x1e"s}) {
    EXPECT_EQ(readText(folder.write("text", saved)), "a\né𝄞");
  }
}

TEST(File, WhatIsNotTextIsNamedForWhatItIs) {
  const test::TempFolder folder;
  EXPECT_THAT(errorFrom([&] { readText(folder.path()); }), HasSubstr("is a folder"));
  EXPECT_THAT(errorFrom([&] { readText(folder / "absent"); }), HasSubstr("absent: cannot open it: No such file"));
  EXPECT_THAT(errorFrom([&] { readText(folder.write("a", "\x89PNG\0\0"s)); }), HasSubstr("is a PNG image, not text"));
  test::needsPosix("/dev/zero");
  EXPECT_THAT(errorFrom([&] { readText("/dev/zero", kMebibyte); }), HasSubstr("larger than the limit of 1 MB"));
}

TEST(File, AWriteThatRunsOutOfRoomLeavesTheOldFileAndNoLitter) {
  const test::TempFolder folder;
  const Path file = folder.write("save", "old");
  std::string error;
  test::withFullDisk([&] { error = errorFrom([&] { writeAtomically(file, "new, and too long to fit"); }); });
  EXPECT_THAT(error, HasSubstr("save: cannot write it"));
  EXPECT_EQ(readText(file), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(File, AWatchSeesEachSaveOnce) {
  const test::TempFolder folder;
  FileWatch watch(folder.write("model", "a"));
  EXPECT_FALSE(watch.changed());
  folder.write("model", "b");
  EXPECT_TRUE(watch.changed());
  EXPECT_FALSE(watch.changed());
}

}  // namespace
}  // namespace zygote
