#include "scene/lua_sandbox.hpp"

#include <gmock/gmock.h>

#include "support/files.hpp"

namespace zygote {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

class Sandbox : public testing::Test {
 protected:
  /// What the source returns, as text, or else its error.
  std::string run(const std::string& source) {
    LuaSandbox sandbox(folder.write("file.lua", source), warnings.sink(), {.seconds = seconds, .mebibytes = 4});
    sandbox.define("host.take", [](const LuaCall& call) {
      call.argument(1, "spawn").allowOnly({"position"});
      call.argument(1, "spawn").field("position").vec3();
      return 0;
    });
    std::string result;
    const std::string error =
        test::errorFrom([&] { sandbox.run([&](const LuaValue& value) { result = value.text(); }); });
    return error == "no error" ? result : error;
  }

  test::TempFolder folder;
  test::Warnings warnings;
  double seconds = 60;
};

TEST_F(Sandbox, NothingReachesOutside) {
  for (const std::string name : {"os", "io", "package", "debug", "require", "load", "loadfile", "dofile", "coroutine",
                                 "string.dump", "('').dump"}) {
    EXPECT_EQ(run("return type(" + name + ")"), "nil") << name;
  }
  EXPECT_THAT(run(std::string("\x1bLuaT\0\x19\x93", 8)), HasSubstr("compiled Lua"));
  EXPECT_THAT(run("\x1bLuaT"), HasSubstr("compiled Lua"));
}

TEST_F(Sandbox, AnErrorNamesTheFileTheLineAndTheCause) {
  EXPECT_EQ(run("\nx = = 1"), located(folder / "file.lua", 2, "unexpected symbol near '='"));
  EXPECT_THAT(run("local a\n\na.b = 1"), HasSubstr("file.lua:3: attempt to index a nil value"));
  EXPECT_THAT(run("#!/usr/bin/lua\nerror('no %s {}')"), EndsWith("file.lua:2: no %s {}"));
  EXPECT_THAT(run("\nerror({})"), HasSubstr("file.lua:2: stopped with an error"));
  EXPECT_THAT(run("\nhost.take{position = {1, 0/0, 3}}"), HasSubstr(":2: spawn.position[2] must be a finite number"));
  EXPECT_THAT(run("host.take{postion = 1}"), EndsWith(":1: spawn has no field 'postion'; did you mean 'position'?"));
  EXPECT_THAT(run("host.take()"), EndsWith(":1: spawn must be a table, not nil"));
  EXPECT_THAT(run("\n\nreturn {}"), EndsWith(":3: the file's result must be a string, not a table"));
}

TEST_F(Sandbox, OrdinaryErrorsCanBeCaught) {
  EXPECT_EQ(run("return select(2, pcall(error, 'caught'))"), "caught");
  EXPECT_EQ(run("return select(3, pcall(function(a, b) return a, b end, 1, 2))"), "2");
  EXPECT_EQ(run("return select(2, xpcall(error, function(m) return m .. '!' end, 'caught'))"), "caught!");
}

TEST_F(Sandbox, NoLimitCanBeCaught) {
  const auto caught = [this](const std::string& body) {
    return run("local function f()\n" + body + "\nend xpcall(pcall, f, f) return 'escaped'");
  };
  EXPECT_THAT(caught("local s = 'x' while true do s = s .. s end"), HasSubstr(":2: needs more than the limit of 4 MB"));
  EXPECT_THAT(caught("local s = ('x'):rep(1000):rep(1000000)"), HasSubstr("limit of 4 MB"));
  EXPECT_THAT(caught("return 1 + f()"), HasSubstr(":2: calls are nested more than 1000 deep"));
  EXPECT_THAT(caught("pcall(f)"), HasSubstr("nested too deep"));
  seconds = 0.02;
  EXPECT_THAT(caught("while true do end"), HasSubstr(":2: still running"));
  EXPECT_THAT(caught("while true do pcall(function() while true do end end) end"), HasSubstr("still running"));
  EXPECT_THAT(caught("local x <close> = setmetatable({}, {__close = function() while true do end end}) error()"),
              HasSubstr("still running"));
}

TEST_F(Sandbox, LoopsInsideTheLibraryAreRefused) {
  EXPECT_THAT(run("string.rep('', 1 << 60)"), HasSubstr("more than"));
  EXPECT_THAT(run("table.move({}, 1, 1 << 60, 1)"), HasSubstr("more than"));
  EXPECT_THAT(run("table.move({}, 1 << 62, (1 << 62) + (1 << 40), 1)"), HasSubstr("more than"));
  EXPECT_THAT(run("('a'):rep(5000):find('.-.-.-.-b')"), HasSubstr("could take too long"));
  EXPECT_THAT(run("table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 1)"), HasSubstr("__len"));
  EXPECT_THAT(run("setmetatable({}, {__gc = function() while true do end end})"), HasSubstr("__gc"));
  EXPECT_EQ(run("return (('left_arm'):gsub('(%w+)_(%w+)', '%2 %1'))"), "arm left");
  EXPECT_EQ(run("local t = {3, 1} table.insert(t, 2) table.sort(t) return table.concat(t, ',')"), "1,2,3");
}

TEST_F(Sandbox, EveryRunIsTheSame) {
  const std::string dice = "local a = math.random(1 << 40) math.randomseed() return a .. ' ' .. math.random(1 << 40)";
  EXPECT_THAT(run(dice), testing::MatchesRegex("[0-9]+ [0-9]+"));
  EXPECT_EQ(run(dice), run(dice));

  const std::string table =
      "local a, b, c = {}, {}, {} local t = {[c] = 9, z = 6, [b] = 8, 2, 3, a = 4, [a] = 7, "
      "[-1] = 1, m = 5} local s = '' ";
  EXPECT_EQ(run(table + "for _, v in pairs(t) do s = s .. v end return s"), "123456789");
  EXPECT_EQ(run(table + "for _, v in next, t do s = s .. v end return s"), "123456789");
  EXPECT_EQ(run(table + "for k, v in pairs(t) do s = s .. v t[k] = nil t.m = nil end return s"), "12346789");
}

TEST_F(Sandbox, PrintIsAWarningAndCannotFlood) {
  run("\nprint('a', 1, '\\27[2J') for i = 1, 1000 do print(i) end return ''");
  EXPECT_THAT(warnings.messages.front(), EndsWith("file.lua:2: a 1  [2J"));
  EXPECT_THAT(warnings.messages.back(), HasSubstr("left out"));
  EXPECT_LT(warnings.messages.size(), 100U);
}

}  // namespace
}  // namespace zygote
