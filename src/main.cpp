#include <fmt/format.h>

#include <cstdio>

#include "app/flags.hpp"
#include "app/launch.hpp"
#include "core/os.hpp"
#include "core/text.hpp"
#include "scene/import.hpp"

int main(int count, char** words) {
  zygote::serveAsCrashGuard(count, words);
  zygote::os::prepareProcess();
  try {
    const auto parsed = zygote::parseFlags({words + 1, words + count});
    if (const auto* answer = std::get_if<std::string>(&parsed)) {
      fmt::print("{}", *answer);
    } else {
      zygote::launch(std::get<zygote::Flags>(parsed));
    }
    return 0;
  } catch (const zygote::FlagError& error) {
    std::fprintf(stderr, "zygote: %s (--help lists the flags)\n", error.what());
    zygote::os::showFatalError("Zygote", error.what());
    return 2;
  } catch (const std::exception& error) {
    for (const std::string_view line : zygote::splitLines(error.what())) fmt::print(stderr, "zygote: {}\n", line);
    zygote::os::showFatalError("Zygote", error.what());
    return 1;
  }
}
