#include "core/os.hpp"

#include <gtest/gtest.h>

#include "support/files.hpp"

namespace zygote::os {
namespace {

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
