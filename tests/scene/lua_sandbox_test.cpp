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
    LuaSandbox sandbox(folder.write("file.lua", source), warnings.sink(), {.seconds = seconds, .bytes = 4 * kMebibyte});
    sandbox.define("host.take", [](const LuaCall& call) {
      call.argument(1, "spawn").allowOnly({"position"});
      call.argument(1, "spawn").field("position").vec3();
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
  EXPECT_EQ(run("return tostring((function() " + dice + " end)():find('^%d+ %d+$'))"), "1");
  EXPECT_EQ(run(dice), run(dice));

  const std::string table =
      "local a, b, c = {}, {}, {} local t = {[c] = 9, z = 6, [b] = 8, 2, 3, a = 4, [a] = 7, "
      "[-1] = 1, m = 5} local s = '' ";
  EXPECT_EQ(run(table + "for _, v in pairs(t) do s = s .. v end return s"), "123456789");
  EXPECT_EQ(run(table + "for _, v in next, t do s = s .. v end return s"), "123456789");
  EXPECT_EQ(run(table + "for k, v in pairs(t) do s = s .. v t[k] = nil t.m = nil end return s"), "12346789");
}

TEST_F(Sandbox, NextWalksALargeTableWithinTheLimitOfTime) {
  // A search of the whole table at each step would make 400 million comparisons.
  seconds = 20;
  EXPECT_EQ(run("local t, n = {}, 0 for i = 1, 20000 do t[i * 3] = i end "
                "for k, v in next, t do n = n + 1 assert(v == n) end return n"),
            "20000");
  EXPECT_EQ(run("local t = {a = 1, c = 3} for _ in next, t do end t.b = 2 return next(t, next(t))"), "b");
  EXPECT_EQ(run("local t = {a = 1, d = 4} for _ in next, t do end t.b, t.c = 2, 3 return (next(t, 'b'))"), "c");
  EXPECT_EQ(
      run("local t, s = {a = 1, b = 2, c = 3}, '' for k in next, t do t[k] = nil t.b = nil s = s .. k end return s"),
      "ac");
}

TEST_F(Sandbox, SortKeepsEqualItemsInTheirOrder) {
  for (const std::string count : {"0", "1", "2", "7", "1000"}) {
    EXPECT_EQ(run("local t = {} for i = 1, " + count + R"( do t[i] = {k = i % 499 == 1 and 0 or 1 + i % 7, id = i} end
      table.sort(t, function(a, b) return a.k < b.k end)
      for i = 2, #t do assert(t[i - 1].k < t[i].k or t[i - 1].k == t[i].k and t[i - 1].id < t[i].id) end
      return #t)"),
              count);
  }
  EXPECT_THAT(run("table.sort{1, 'a'}"), HasSubstr(":1: attempt to compare"));
}

TEST_F(Sandbox, NoAddressShows) {
  EXPECT_EQ(run("local a, b = {}, {} print(b, print) return table.concat({tostring(a), tostring(b), tostring(nil), "
                "('%d%% %12s|%p'):format(5, a, b), tostring(setmetatable({}, {__tostring = function() return 'x' "
                "end}))}, ',')"),
            "table: 0x3,table: 0x1,nil,5%   table: 0x3|0x1,x");
  EXPECT_THAT(warnings.messages, testing::ElementsAre(EndsWith(":1: table: 0x1 function: 0x2")));
  EXPECT_EQ(
      run("local s = '' for _, v in pairs{[math.floor] = 2, [type] = 1, [string.len] = 3} do s = s .. v end return s"),
      "123");
}

TEST_F(Sandbox, MathIsExactWhereItCanBeAndHasItsOlderNames) {
  for (const std::string truth :
       {"math.sin(math.pi / 2) == 1", "math.cos(math.pi) == -1", "math.atan(1) == math.pi / 4", "math.exp(0) == 1",
        "math.acos(-1) == math.pi", "math.atan2(-1, 0) == -math.pi / 2", "math.log(1000, 10) == 3",
        "math.log(1 << 29, 2) == 29", "math.log10(0.1) == -1", "math.pow(-2, 9) == -512", "math.tanh(1000) == 1",
        "math.ldexp(math.frexp(12)) == 12", "math.abs(math.tan(1) - 1.5574077246549023) < 1e-15",
        "math.abs(math.cosh(1) - math.sinh(1) - math.exp(-1)) < 1e-15"}) {
    EXPECT_EQ(run("return tostring(" + truth + ")"), "true") << truth;
  }
}

/// Lua's errors are jumps that run no destructor. Under `./run sanitize`, any that was skipped also shows as a leak.
TEST_F(Sandbox, EveryDestructorRunsWhereverAnErrorStrikes) {
  const Path file = folder.write("file.lua", R"(
    local function fail() error('raised') end
    for _, t in ipairs{{1.5, 2.5, name = 12}, setmetatable({}, {__index = fail}), {1, 2, name = 1, odd = 1}} do
      for _, f in pairs{math.sqrt, fail, function() return take(t, fail) end} do pcall(take, t, f) end
    end
    local kept = {}
    for i = 1, 40 do kept[i] = take({i, -i, name = i / 7}, function(x) kept[-i] = {x} return x end) end
    table.sort(kept, function(a, b) return tostring(a) < ('%s'):format(b) end)
    for k in next, kept do print(k, kept) end
  )");
  const auto alive = std::make_shared<int>();
  int failures = 0;
  for (std::size_t bytes = 0;; bytes += 40, ++failures) {
    const std::string error = test::errorFrom([&] {
      LuaSandbox sandbox(file, {}, {.seconds = seconds, .bytes = bytes});
      sandbox.defineConstructor("take", [&](const LuaCall& call) {
        const std::vector<std::shared_ptr<int>> witness{alive};
        const LuaValue table = call.argument(1, "a name too long to be kept inside its string");
        table.allowOnly({"name"});
        table.field("name").text();
        for (const LuaValue& item : table.items()) call.argument(2, "the function").evaluate({item.number()});
        return LuaHandle{"thing", 0};
      });
      sandbox.run();
    });
    ASSERT_EQ(alive.use_count(), 1) << bytes << ": " << error;
    if (error == "no error") break;
    ASSERT_THAT(error, testing::AnyOf(HasSubstr("memory"), HasSubstr("no room"), HasSubstr("too many keys"))) << bytes;
  }
  EXPECT_GT(failures, 500);
}

TEST_F(Sandbox, AnErrorInsideACallbackKeepsItsOwnLine) {
  LuaSandbox sandbox(folder.write("file.lua", "local function f()\nrefuse()\nend\napply(f)"), {});
  sandbox.define("apply", [](const LuaCall& call) { call.argument(1, "f").evaluate({}); });
  sandbox.define("refuse", [](const LuaCall& /*call*/) { throw Error("no"); });
  EXPECT_THAT(test::errorFrom([&] { sandbox.run(); }), EndsWith("file.lua:2: no"));
}

TEST_F(Sandbox, PrintIsAWarningAndCannotFlood) {
  run("\nprint('a', 1, '\\27[2J') for i = 1, 1000 do print(i) end return ''");
  EXPECT_THAT(warnings.messages.front(), EndsWith("file.lua:2: a 1  [2J"));
  EXPECT_THAT(warnings.messages.back(), HasSubstr("left out"));
  EXPECT_LT(warnings.messages.size(), 100U);
}

}  // namespace
}  // namespace zygote
