// What it costs to refuse a file or a command that is past one of the limits.
#include <fmt/format.h>
#include <zlib.h>

#include "bench/speed/rows.hpp"
#include "core/file.hpp"
#include "core/image.hpp"
#include "core/text.hpp"

namespace zygote::bench {
namespace {

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

/// A PNG whose header claims 65536x65536 pixels.
std::string hugePicture() {
  std::string png = encodePng(HeightMap(2, 2, 0));
  png.replace(16, 8, std::string("\0\1\0\0\0\1\0\0", 8));
  const uLong sum = crc32(0, reinterpret_cast<const Bytef*>(png.data() + 12), 17);
  for (std::size_t byte = 0; byte < 4; ++byte) png[29 + byte] = static_cast<char>(sum >> (24 - 8 * byte));
  return png;
}

std::vector<test::Words> commandsPastALimit(const test::TempFolder& folder) {
  const auto game = [](const char* flag, const Path& file) { return test::zygote({"--headless", flag, file}); };
  const std::string keyedit = test::programPath("keyedit");
  const Path sperm = test::sourceRoot() / "model/sperm.lua";
  const Path huge = folder.write("huge", "");
  std::filesystem::resize_file(huge, 1024 * kMebibyte);
  std::vector<test::Words> commands{
      game("--floor", folder.write("wide.png", hugePicture())),
      game("--floor", huge),
      game("--exec", huge),
      game("--replay", huge),
      game("--exec", folder.write("line", std::string(32 * kMebibyte, 'x'))),
      game("--exec", folder.write("itself", fmt::format("exec {}", (folder / "itself").string()))),
      game("--level", folder.write("crowd.lua", "for i = 1, 1e9 do glucose{along = 0.5} end")),
      test::zygote({"--headless", "--game", "obstacles", "--level",
                    folder.write("long.course", "size 40 400\n" + repeated("platform 9\n", 50'000))}),
      {keyedit, sperm, huge, "--bake"},
      {keyedit, sperm, folder.write("late.key", "key 100000"), "--bake"},
  };
  for (const auto& [name, script] :
       {std::pair("large", "truncate -s 200M zeros"), std::pair("many", "seq 60000 | xargs touch")}) {
    folder.write(Path(name) / "addon.lua", "addon{levels = {'a.lua'}}");
    test::runProgram({"sh", "-c", fmt::format(R"(cd "$1" && {} && zip -qr "$1.zip" .)", script), "sh", folder / name});
    for (const char* extension : {"", ".zip"})
      commands.push_back(test::zygote({"--install", folder / (name + std::string(extension))}));
  }
  for (int index = 0;
       const char* lua : {"while true do pcall(function() while true do end end) end",
                          "local t = {} for i = 1, 1e9 do t[i] = {i} end", "local s = ('x'):rep(2^33)",
                          "local function f() return 1 + f() end f()", "(('a'):rep(99)):find(('a-'):rep(30) .. 'b')"}) {
    const Path file = folder.write(fmt::format("{}.lua", index++), lua);
    commands.push_back(game("--level", file));
    commands.push_back({keyedit, file, "--bake"});
  }
  return commands;
}

}  // namespace

void measureLimits() {
  const test::TempFolder folder;
  double slowest = 0;
  double largest = 0;
  for (test::Words command : commandsPastALimit(folder)) {
    command.insert(command.begin(), {"time", "--quiet", "--format=%e %M", "--output", folder / "cost"});
    const test::Finished finished = test::runProgram(command);
    if (finished.status != 1) throw Error(fmt::format("{} was not refused: {}", join(command, " "), finished.err));
    const std::string cost = readText(folder / "cost");
    const auto figures = splitWords(trim(cost));
    slowest = std::max(slowest, *parseNumber(figures.at(0)));
    largest = std::max(largest, *parseNumber(figures.at(1)) / 1024);
  }
  printRow("slowest refusal past a limit", {slowest, "s"}, "allowed", 2, atMost(1));
  printRow("largest refusal past a limit", {largest, "MB"}, "allowed", 300, atMost(1));
}

}  // namespace zygote::bench
