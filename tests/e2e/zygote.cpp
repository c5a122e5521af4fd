#include "e2e/zygote.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace zygote::test {

Words zygote(Words flags) {
  flags.insert(flags.begin(), programPath("zygote"));
  return flags;
}

Environment withOtherLibm() {
  return {{"LD_PRELOAD", programPath("other_libm.so")}, {"ASAN_OPTIONS", "verify_asan_link_order=0"}};
}

Finished runHeadless(std::string_view script, const Words& flags, const Environment& environment) {
  Words command = zygote({"--headless", "--exec", "-"});
  command.insert(command.end(), flags.begin(), flags.end());
  return runProgram(command, script, environment);
}

std::vector<Json> answersIn(std::string_view output) {
  std::vector<Json> answers;
  for (const std::string_view line : splitLines(output.substr(0, output.rfind('\n') + 1))) {
    if (line.starts_with('{')) answers.push_back(Json::parse(line));
  }
  return answers;
}

std::vector<Json> answersOf(const Finished& finished) {
  if (finished.status != 0) throw Error(fmt::format("exit status {}: {}", finished.status, finished.err));
  return answersIn(finished.out);
}

Vec3 vectorOf(const Json& three) {
  return {three.at(0).get<float>(), three.at(1).get<float>(), three.at(2).get<float>()};
}

}  // namespace zygote::test
