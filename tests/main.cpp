#include <gmock/gmock.h>

#include "scene/import.hpp"

int main(int count, char** arguments) {
  zygote::serveAsCrashGuard(count, arguments);
  testing::InitGoogleMock(&count, arguments);
  return RUN_ALL_TESTS();
}
