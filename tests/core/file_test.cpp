#include "core/file.hpp"

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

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

TEST(File, KilledAtAnyMomentAWriterLeavesTheOldFileOrTheNew) {
  const test::TempFolder folder;
  const std::string first(200'000, 'a');
  const std::string second(300'000, 'b');
  const Path file = folder.write("save", first);
  for (useconds_t delay = 0; delay < 8000; delay += 200) {
    const pid_t writer = ::fork();
    ASSERT_GE(writer, 0);
    if (writer == 0) {
      for (bool odd = true;; odd = !odd) writeAtomically(file, odd ? second : first);
    }
    ::usleep(delay);
    ::kill(writer, SIGKILL);
    ::waitpid(writer, nullptr, 0);
    const std::string found = readText(file);
    ASSERT_TRUE(found == first || found == second) << found.size() << " bytes";
  }
}

TEST(File, AWriteKeepsALinkAndThePermissions) {
  const test::TempFolder folder;
  const Path file = folder.write("real", "old");
  const auto mine = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
  std::filesystem::permissions(file, mine);
  std::filesystem::create_symlink(file, folder / "link");
  writeAtomically(folder / "link", "new");
  EXPECT_TRUE(std::filesystem::is_symlink(folder / "link"));
  EXPECT_EQ(readText(file), "new");
  EXPECT_EQ(std::filesystem::status(file).permissions(), mine);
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
