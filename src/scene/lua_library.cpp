#include "scene/lua_library.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <lua.hpp>
#include <numeric>

namespace zygote {
namespace {

constexpr double kLongestLoop = 1 << 22;
constexpr double kMostPatternSteps = 2e8;

void openSafeLibraries(lua_State* state) {
  for (const luaL_Reg library : {luaL_Reg{LUA_GNAME, luaopen_base},
                                 {LUA_MATHLIBNAME, luaopen_math},
                                 {LUA_STRLIBNAME, luaopen_string},
                                 {LUA_TABLIBNAME, luaopen_table},
                                 {LUA_UTF8LIBNAME, luaopen_utf8}}) {
    luaL_requiref(state, library.name, library.func, 1);
  }
  for (const char* name : {"collectgarbage", "dofile", "load", "loadfile", "warn"}) {
    lua_pushnil(state);
    lua_setglobal(state, name);
  }
  // The last three are Lua 5.1's names, which older files use.
  luaL_dostring(state, R"(
    string.dump = nil
    math.randomseed(1)
    unpack = table.unpack
    table.getn = rawlen
    math.atan2 = math.atan
  )");
  lua_settop(state, 0);
}

std::string_view textAt(lua_State* state, int index) {
  std::size_t length = 0;
  const char* letters = lua_tolstring(state, index, &length);
  return {letters, length};
}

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

void refuseLongLoop(double length) {
  if (length > kLongestLoop) throw Error(fmt::format("this call would handle more than {} items", kLongestLoop));
}

/// The iterator of `pairs`. Its upvalues are the table, a list of its keys in order, and how many have been given.
int nextListedKey(lua_State* state) {
  lua_Integer given = lua_tointeger(state, lua_upvalueindex(3));
  while (lua_rawgeti(state, lua_upvalueindex(2), ++given) != LUA_TNIL) {
    lua_pushvalue(state, -1);
    if (lua_rawget(state, lua_upvalueindex(1)) != LUA_TNIL) {
      lua_pushinteger(state, given);
      lua_replace(state, lua_upvalueindex(3));
      return 2;
    }
    lua_pop(state, 2);
  }
  return 1;
}

int print(LuaSandbox& sandbox, const LuaCall& call) {
  constexpr std::size_t kLongestPart = 400;
  std::string text;
  for (int position = 1; position <= call.count(); ++position) {
    luaL_tolstring(call.state(), position, nullptr);
    if (position > 1) text += ' ';
    text += textAt(call.state(), -1).substr(0, kLongestPart);
    lua_pop(call.state(), 1);
  }
  sandbox.warn(text);
  return 0;
}

}  // namespace

void LuaLibrary::open(LuaSandbox& sandbox) {
  openSafeLibraries(sandbox.state());
  sandbox.define("print", [&](const LuaCall& call) { return print(sandbox, call); });
  sandbox.define("pcall", [&](const LuaCall& /*call*/) { return protectedCall(sandbox, false); });
  sandbox.define("xpcall", [&](const LuaCall& /*call*/) { return protectedCall(sandbox, true); });
  sandbox.define("next", [&](const LuaCall& /*call*/) { return next(sandbox); });
  sandbox.define("pairs", [&](const LuaCall& /*call*/) { return pairs(sandbox); });
  guard(sandbox, LUA_MATHLIBNAME, "randomseed", [](const LuaCall& call) {
    if (call.count() == 0) lua_pushinteger(call.state(), 1);
  });
  guard(sandbox, LUA_GNAME, "setmetatable", [](const LuaCall& call) {
    // Lua runs finalizers with its hooks off, so nothing could stop one.
    if (!lua_istable(call.state(), 2)) return;
    lua_pushliteral(call.state(), "__gc");
    if (lua_rawget(call.state(), 2) != LUA_TNIL) throw Error("a metatable may not have __gc");
    lua_pop(call.state(), 1);
  });
  guardLongLoops(sandbox);
}

void LuaLibrary::guard(LuaSandbox& sandbox, const char* table, const char* function, Guard check) {
  lua_State* state = sandbox.state();
  lua_getglobal(state, table);
  lua_getfield(state, -1, function);
  const int original = luaL_ref(state, LUA_REGISTRYINDEX);
  sandbox.push([&sandbox, state, original, check = std::move(check)](const LuaCall& call) {
    sandbox.checkLimits();
    check(call);
    lua_rawgeti(state, LUA_REGISTRYINDEX, original);
    lua_insert(state, 1);
    lua_call(state, lua_gettop(state) - 1, LUA_MULTRET);
    return lua_gettop(state);
  });
  lua_setfield(state, -2, function);
  lua_pop(state, 1);
}

void LuaLibrary::guardLongLoops(LuaSandbox& sandbox) {
  for (const char* function : {"find", "match", "gmatch", "gsub"}) {
    guard(sandbox, LUA_STRLIBNAME, function, [](const LuaCall& call) {
      if (patternSteps(textAt(call.state(), 1), textAt(call.state(), 2)) > kMostPatternSteps) {
        throw Error("this pattern could take too long on so long a string");
      }
    });
  }
  guard(sandbox, LUA_STRLIBNAME, "rep", [](const LuaCall& call) { refuseLongLoop(lua_tonumber(call.state(), 2)); });
  guard(sandbox, LUA_TABLIBNAME, "move",
        [](const LuaCall& call) { refuseLongLoop(lua_tonumber(call.state(), 3) - lua_tonumber(call.state(), 2)); });
  for (const char* function : {"concat", "insert", "remove", "sort"}) {
    const bool takesRange = std::string_view(function) == "concat";
    guard(sandbox, LUA_TABLIBNAME, function, [takesRange](const LuaCall& call) {
      luaL_checktype(call.state(), 1, LUA_TTABLE);
      if (luaL_getmetafield(call.state(), 1, "__len") != LUA_TNIL) throw Error("this table may not have __len");
      refuseLongLoop(static_cast<double>(lua_rawlen(call.state(), 1)));
      if (takesRange) refuseLongLoop(lua_tonumber(call.state(), 4) - lua_tonumber(call.state(), 3));
    });
  }
}

int LuaLibrary::protectedCall(LuaSandbox& sandbox, bool hasHandler) {
  lua_State* state = sandbox.state();
  luaL_checkany(state, hasHandler ? 2 : 1);
  // The first slot becomes the status. Until then it holds the handler, if there is one.
  if (hasHandler) {
    lua_pushvalue(state, 2);
    lua_remove(state, 2);
  } else {
    lua_pushnil(state);
  }
  lua_insert(state, 1);
  const bool succeeded = sandbox.tryCall(lua_gettop(state) - 2);
  if (sandbox.abortCause_) sandbox.abort(*sandbox.abortCause_);
  luaL_checkstack(state, 2, nullptr);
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

/// Booleans, numbers and strings each go by value, and anything else by when it was made.
bool LuaLibrary::keyPrecedes(const LuaSandbox& sandbox, int first, int second) {
  lua_State* state = sandbox.state();
  const int type = lua_type(state, first);
  if (type != lua_type(state, second)) return type < lua_type(state, second);
  if (type == LUA_TBOOLEAN) return lua_toboolean(state, first) < lua_toboolean(state, second);
  if (type == LUA_TNUMBER) return lua_compare(state, first, second, LUA_OPLT) != 0;
  if (type == LUA_TSTRING) return textAt(state, first) < textAt(state, second);
  const auto birth = [&](int index) {
    // A userdata's pointer lies inside its block, not at the start.
    const void* object = lua_topointer(state, index);
    const auto found = type == LUA_TUSERDATA ? std::prev(sandbox.births_.upper_bound(object))  //
                                             : sandbox.births_.find(object);
    return std::pair(found == sandbox.births_.end() ? 0 : found->second, object);
  };
  return birth(first) < birth(second);
}

int LuaLibrary::next(LuaSandbox& sandbox) {
  constexpr int kTable = 1;
  constexpr int kPrevious = 2;
  constexpr int kBest = 3;
  constexpr int kKey = 4;
  lua_State* state = sandbox.state();
  luaL_checktype(state, kTable, LUA_TTABLE);
  sandbox.checkLimits();
  lua_settop(state, kPrevious);
  lua_settop(state, kKey);
  for (; lua_next(state, kTable); lua_pop(state, 1)) {
    if (keyPrecedes(sandbox, kPrevious, kKey) && (lua_isnil(state, kBest) || keyPrecedes(sandbox, kKey, kBest))) {
      lua_copy(state, kKey, kBest);
    }
  }
  if (lua_isnil(state, kBest)) return 1;
  lua_pushvalue(state, kBest);
  lua_rawget(state, kTable);
  return 2;
}

int LuaLibrary::pairs(LuaSandbox& sandbox) {
  lua_State* state = sandbox.state();
  lua_settop(state, 1);
  if (luaL_getmetafield(state, 1, "__pairs") != LUA_TNIL) {
    lua_pushvalue(state, 1);
    lua_call(state, 1, 3);
    return 3;
  }
  luaL_checktype(state, 1, LUA_TTABLE);
  sandbox.checkLimits();

  // Leaves a copy of every key on the stack, and sorts their slots.
  for (lua_pushnil(state); lua_next(state, 1); lua_copy(state, -2, -1)) luaL_checkstack(state, 4, "too many keys");
  std::vector<int> slots(static_cast<std::size_t>(lua_gettop(state) - 1));
  std::iota(slots.begin(), slots.end(), 2);
  std::sort(slots.begin(), slots.end(), [&](int first, int second) { return keyPrecedes(sandbox, first, second); });

  lua_pushvalue(state, 1);
  lua_createtable(state, static_cast<int>(slots.size()), 0);
  lua_Integer position = 0;
  for (const int slot : slots) {
    lua_pushvalue(state, slot);
    lua_rawseti(state, -2, ++position);
  }
  lua_pushinteger(state, 0);
  lua_pushcclosure(state, nextListedKey, 3);
  lua_pushvalue(state, 1);
  return 2;
}

}  // namespace zygote
