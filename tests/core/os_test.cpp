#include "core/os.hpp"

#include <gtest/gtest.h>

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

TEST(Os, ALockIsTakenForAsLongAsItLives) {
  const test::TempFolder folder;
  {
    const FileLock first(folder.path(), FileLock::Wait::Yes);
    EXPECT_FALSE(first.isTaken());
    EXPECT_TRUE(FileLock(folder.path(), FileLock::Wait::No).isTaken());
  }
  EXPECT_FALSE(FileLock(folder.path(), FileLock::Wait::No).isTaken());
}

}  // namespace
}  // namespace zygote::os
