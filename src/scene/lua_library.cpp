#include "scene/lua_library.hpp"

#include <array>

#include "scene/lua_runtime.hpp"

namespace zygote {
namespace {

constexpr int kMaxLoopLength = 1 << 22;
constexpr double kMaxPatternSteps = 2e8;

/// An upper bound on the work of a search, which may backtrack over every repeat in its pattern.
double patternSteps(std::string_view subject, std::string_view pattern) {
  const auto starts = static_cast<double>(subject.size() + 1);
  double steps = starts * static_cast<double>(pattern.size());
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '%') {
      ++at;
      if (at < pattern.size() && (pattern[at] == 'b' || (pattern[at] >= '1' && pattern[at] <= '9'))) steps *= starts;
    } else if (pattern[at] == '?') {
      steps *= 2;
    } else if (pattern[at] == '*' || pattern[at] == '+' || pattern[at] == '-') {
      steps *= starts;
    }
  }
  return steps;
}

void refuseLongLoop(lua_State* state, double length) {
  if (length > kMaxLoopLength) luaL_error(state, "this call would handle more than %d items", kMaxLoopLength);
}

void checkPattern(lua_State* state) {
  if (patternSteps(luaText(state, 1), luaText(state, 2)) > kMaxPatternSteps) {
    luaL_error(state, "this pattern could take too long on so long a string");
  }
}

void checkRepeat(lua_State* state) {
  refuseLongLoop(state, lua_tonumber(state, 2));
}

void checkMove(lua_State* state) {
  refuseLongLoop(state, lua_tonumber(state, 3) - lua_tonumber(state, 2));
}

void checkList(lua_State* state) {
  luaL_checktype(state, 1, LUA_TTABLE);
  if (luaL_getmetafield(state, 1, "__len") != LUA_TNIL) luaL_error(state, "this table may not have __len");
  refuseLongLoop(state, static_cast<double>(lua_rawlen(state, 1)));
}

void checkConcat(lua_State* state) {
  checkList(state);
  refuseLongLoop(state, lua_tonumber(state, 4) - lua_tonumber(state, 3));
}

/// Lua runs finalizers with its hooks off, so nothing could stop one.
void checkMetatable(lua_State* state) {
  if (!lua_istable(state, 2)) return;
  lua_pushliteral(state, "__gc");
  if (lua_rawget(state, 2) != LUA_TNIL) luaL_error(state, "a metatable may not have __gc");
  lua_pop(state, 1);
}

/// With no seed, Lua would take one from the clock.
void supplySeed(lua_State* state) {
  if (lua_gettop(state) == 0) lua_pushinteger(state, 1);
}

template <void (*Check)(lua_State*)>
int callChecked(lua_State* state) {
  LuaRuntime::of(state).enforceLimits();
  Check(state);
  return callWrappedLuaFunction(state);
}

int protectedCall(lua_State* state, bool hasHandler) {
  luaL_checkany(state, hasHandler ? 2 : 1);
  // The first slot becomes the status. Until then it holds the handler, if there is one.
  if (hasHandler) {
    lua_pushvalue(state, 2);
    lua_remove(state, 2);
  } else {
    lua_pushnil(state);
  }
  lua_insert(state, 1);
  const bool succeeded = LuaRuntime::of(state).tryCall(lua_gettop(state) - 2, LUA_MULTRET);
  luaL_checkstack(state, 4, nullptr);
  LuaRuntime::of(state).enforceLimits();
  if (!succeeded && hasHandler) {
    // After unwinding, unlike Lua's own xpcall, which could run it with the hooks off.
    lua_pushvalue(state, 1);
    lua_insert(state, 2);
    lua_call(state, 1, 1);
  }
  lua_pushboolean(state, succeeded);
  lua_replace(state, 1);
  return lua_gettop(state);
}

}  // namespace

int openLuaLibrary(lua_State* state) {
  static constexpr std::array<luaL_Reg, 5> kLibraries{{{LUA_GNAME, luaopen_base},
                                                       {LUA_MATHLIBNAME, luaopen_math},
                                                       {LUA_STRLIBNAME, luaopen_string},
                                                       {LUA_TABLIBNAME, luaopen_table},
                                                       {LUA_UTF8LIBNAME, luaopen_utf8}}};
  for (const luaL_Reg& library : kLibraries) luaL_requiref(state, library.name, library.func, 1);
  pinLuaMath(state);
  // The last line has Lua 5.1's names, which older files use.
  constexpr const char* kAdjustments = R"(
    collectgarbage, dofile, load, loadfile, warn, string.dump = nil
    math.randomseed(1)
    unpack, table.getn, math.atan2 = table.unpack, rawlen, math.atan
  )";
  if (luaL_loadstring(state, kAdjustments) != LUA_OK) return lua_error(state);
  lua_call(state, 0, 0);
  lua_register(state, "pcall", [](lua_State* caller) { return protectedCall(caller, false); });
  lua_register(state, "xpcall", [](lua_State* caller) { return protectedCall(caller, true); });
  pinLuaOrder(state);

  wrapLuaFunction(state, LUA_GNAME, "setmetatable", callChecked<checkMetatable>);
  wrapLuaFunction(state, LUA_MATHLIBNAME, "randomseed", callChecked<supplySeed>);
  for (const char* name : {"find", "match", "gmatch", "gsub"}) {
    wrapLuaFunction(state, LUA_STRLIBNAME, name, callChecked<checkPattern>);
  }
  wrapLuaFunction(state, LUA_STRLIBNAME, "rep", callChecked<checkRepeat>);
  wrapLuaFunction(state, LUA_TABLIBNAME, "move", callChecked<checkMove>);
  wrapLuaFunction(state, LUA_TABLIBNAME, "concat", callChecked<checkConcat>);
  for (const char* name : {"insert", "remove", "sort"}) {
    wrapLuaFunction(state, LUA_TABLIBNAME, name, callChecked<checkList>);
  }
  return 0;
}

}  // namespace zygote
