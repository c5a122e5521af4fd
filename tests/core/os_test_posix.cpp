#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "core/file.hpp"
#include "core/os.hpp"
#include "support/files.hpp"

namespace zygote::os {
namespace {

using namespace std::chrono_literals;

TEST(Os, AProgramRunsCleanlyUnlessItFailsCrashesOrHangs) {
  EXPECT_TRUE(runsCleanly({"/bin/sh", "-c", "echo fine"}, 600s));
  EXPECT_FALSE(runsCleanly({"/bin/sh", "-c", "exit 3"}, 600s));
  EXPECT_FALSE(runsCleanly({"/bin/sh", "-c", "kill -KILL $$"}, 600s));
  EXPECT_FALSE(runsCleanly({"/bin/sh", "-c", "exec sleep 600"}, 1s));
  EXPECT_THROW(runsCleanly({"/no/such/program"}, 1s), std::system_error);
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

}  // namespace
}  // namespace zygote::os
