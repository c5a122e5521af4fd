// Lua walks a table in an order that follows addresses, sorts about pivots drawn from the clock, and names a table by
// its address. These stand-ins give the same answer on every run.
#include <algorithm>
#include <numeric>

#include "scene/lua_library.hpp"
#include "scene/lua_runtime.hpp"

namespace zygote {
namespace {

// Tables of the registry, with weak keys.
constexpr const char* kKeyLists = "key lists";  ///< For each table that `next` is walking, its keys in order.
constexpr const char* kNumbers = "numbers";     ///< For each object that has been named, its number.

/// Booleans, numbers and strings each go by value, and anything else by when it was made. It raises no error.
bool keyPrecedes(lua_State* state, int first, int second) {
  const int type = lua_type(state, first);
  if (type != lua_type(state, second)) return type < lua_type(state, second);
  if (type == LUA_TBOOLEAN) return lua_toboolean(state, first) < lua_toboolean(state, second);
  if (type == LUA_TNUMBER) return lua_compare(state, first, second, LUA_OPLT) != 0;
  if (type == LUA_TSTRING) return luaText(state, first) < luaText(state, second);
  return LuaRuntime::of(state).serialOf(first) < LuaRuntime::of(state).serialOf(second);
}

/// Pushes a list of the table's keys, in order.
void pushSortedKeys(lua_State* state, int table) {
  // Leaves a copy of every key on the stack, and sorts their slots.
  const int first = lua_gettop(state) + 1;
  for (lua_pushnil(state); lua_next(state, table); lua_copy(state, -2, -1)) luaL_checkstack(state, 8, "too many keys");
  const int count = lua_gettop(state) - first + 1;
  int* slots = static_cast<int*>(lua_newuserdatauv(state, static_cast<std::size_t>(count) * sizeof(int), 0));
  std::iota(slots, slots + count, first);
  std::sort(slots, slots + count, [state](int left, int right) { return keyPrecedes(state, left, right); });
  lua_createtable(state, count, 0);
  for (int index = 0; index < count; ++index) {
    lua_pushvalue(state, slots[index]);
    lua_rawseti(state, -2, index + 1);
  }
  lua_copy(state, -1, first);
  lua_settop(state, first);
}

/// Goes on through a list of keys to one that the table still has, and pushes it and its value, or else nil. Item 0 of
/// the list is how many of its keys have been given.
int pushNextListed(lua_State* state, int table, int keys) {
  lua_rawgeti(state, keys, 0);
  for (lua_Integer given = lua_tointeger(state, -1) + 1; lua_rawgeti(state, keys, given) != LUA_TNIL; ++given) {
    lua_pushvalue(state, -1);
    if (lua_rawget(state, table) != LUA_TNIL) {
      lua_pushinteger(state, given);
      lua_rawseti(state, keys, 0);
      return 2;
    }
    lua_pop(state, 2);
  }
  return 1;
}

int orderedPairs(lua_State* state) {
  lua_settop(state, 1);
  if (luaL_getmetafield(state, 1, "__pairs") != LUA_TNIL) {
    lua_pushvalue(state, 1);
    lua_call(state, 1, 3);
    return 3;
  }
  luaL_checktype(state, 1, LUA_TTABLE);
  LuaRuntime::of(state).enforceLimits();
  lua_pushvalue(state, 1);
  pushSortedKeys(state, 1);
  lua_pushcclosure(
      state, [](lua_State* caller) { return pushNextListed(caller, lua_upvalueindex(1), lua_upvalueindex(2)); }, 2);
  lua_pushvalue(state, 1);
  return 2;
}

/// Pushes the table's first key and its value, or nil.
int pushFirst(lua_State* state, int table) {
  lua_pushnil(state);
  const int best = lua_gettop(state);
  for (lua_pushnil(state); lua_next(state, table); lua_pop(state, 1)) {
    if (lua_isnil(state, best) || keyPrecedes(state, best + 1, best)) lua_copy(state, best + 1, best);
  }
  if (lua_isnil(state, best)) return 1;
  lua_pushvalue(state, best);
  lua_rawget(state, table);
  return 2;
}

/// Makes a list of keys go on from after `key`, and says whether that key is in it.
bool seek(lua_State* state, int keys, int key) {
  lua_Integer passed = 0;
  for (auto beyond = static_cast<lua_Integer>(lua_rawlen(state, keys)); passed < beyond; lua_pop(state, 1)) {
    const lua_Integer middle = (passed + beyond + 1) / 2;
    lua_rawgeti(state, keys, middle);
    keyPrecedes(state, key, lua_gettop(state)) ? beyond = middle - 1 : passed = middle;
  }
  lua_pushinteger(state, passed);
  lua_rawseti(state, keys, 0);
  lua_rawgeti(state, keys, passed);
  const bool found = passed > 0 && lua_rawequal(state, key, -1);
  lua_pop(state, 1);
  return found;
}

/// A walk sorts the keys once, at its second step. As in Lua, it need not meet a key that is added on the way.
int orderedNext(lua_State* state) {
  enum Slot { kTable = 1, kPrevious, kLists, kKeys };
  luaL_checktype(state, kTable, LUA_TTABLE);
  LuaRuntime::of(state).enforceLimits();
  lua_settop(state, kPrevious);
  lua_getfield(state, LUA_REGISTRYINDEX, kKeyLists);
  lua_pushvalue(state, kTable);
  const bool starts = lua_isnil(state, kPrevious);
  if (lua_rawget(state, kLists) == LUA_TNIL || starts || !seek(state, kKeys, kPrevious)) {
    lua_pop(state, 1);
    starts ? lua_pushnil(state) : pushSortedKeys(state, kTable);
    lua_pushvalue(state, kTable);
    lua_pushvalue(state, kKeys);
    lua_rawset(state, kLists);
    if (starts) return pushFirst(state, kTable);
    seek(state, kKeys, kPrevious);
  }
  return pushNextListed(state, kTable, kKeys);
}

/// `table.sort` as a bottom-up merge sort, in which equal items keep their order.
int stableSort(lua_State* state) {
  enum Slot { kList = 1, kOrder, kFrom, kTo };
  if (!lua_isnoneornil(state, kOrder)) luaL_checktype(state, kOrder, LUA_TFUNCTION);
  const auto count = static_cast<int>(lua_rawlen(state, kList));
  const auto precedes = [state](int first, int second) {
    if (!lua_isnil(state, kOrder)) lua_pushvalue(state, kOrder);
    lua_rawgeti(state, kFrom, first);
    lua_rawgeti(state, kFrom, second);
    if (!lua_isnil(state, kOrder)) lua_call(state, 2, 1);
    const int answer = lua_isnil(state, kOrder) ? lua_compare(state, -2, -1, LUA_OPLT) : lua_toboolean(state, -1);
    lua_settop(state, kTo);
    return answer != 0;
  };
  const auto copy = [state, count](int from, int to) {
    for (int index = 1; index <= count; ++index) {
      lua_geti(state, from, index);
      lua_seti(state, to, index);
    }
  };
  lua_settop(state, kOrder);
  lua_createtable(state, count, 0);
  lua_createtable(state, count, 0);
  copy(kList, kFrom);
  for (int width = 1; width < count; width *= 2, lua_insert(state, kFrom)) {
    LuaRuntime::of(state).enforceLimits();
    for (int start = 1; start <= count; start += 2 * width) {
      const int middle = std::min(start + width, count + 1);
      const int end = std::min(middle + width, count + 1);
      for (int left = start, right = middle, filled = start; filled < end; ++filled) {
        lua_rawgeti(state, kFrom, left == middle || (right < end && precedes(right, left)) ? right++ : left++);
        lua_rawseti(state, kTo, filled);
      }
    }
  }
  copy(kFrom, kList);
  return 0;
}

/// Pushes what stands for an object's address: a number that counts the objects as they are first named.
const char* pushAddress(lua_State* state, int object) {
  lua_getfield(state, LUA_REGISTRYINDEX, kNumbers);
  lua_pushvalue(state, object);
  if (lua_rawget(state, -2) == LUA_TNIL) {
    lua_rawgeti(state, -2, 0);
    lua_pushinteger(state, lua_tointeger(state, -1) + 1);
    lua_replace(state, -3);
    lua_copy(state, -2, -1);
    lua_rawseti(state, -3, 0);
    lua_pushvalue(state, object);
    lua_pushvalue(state, -2);
    lua_rawset(state, -4);
  }
  const lua_Integer number = lua_tointeger(state, -1);
  lua_pop(state, 2);
  return lua_pushfstring(state, "0x%I", number);
}

/// Replaces a value with what `tostring` makes of it.
void convertToText(lua_State* state, int index) {
  const int top = lua_gettop(state);
  const bool isObject = lua_topointer(state, index) && !lua_isstring(state, index);
  if (isObject && luaL_getmetafield(state, index, "__tostring") == LUA_TNIL) {
    const bool hasName = luaL_getmetafield(state, index, "__name") == LUA_TSTRING;
    const char* kind = hasName ? lua_tostring(state, -1) : luaL_typename(state, index);
    lua_pushfstring(state, "%s: %s", kind, pushAddress(state, index));
  } else {
    luaL_tolstring(state, index, nullptr);
  }
  lua_replace(state, index);
  lua_settop(state, top);
}

int toString(lua_State* state) {
  luaL_checkany(state, 1);
  lua_settop(state, 1);
  convertToText(state, 1);
  return 1;
}

int printAsWarning(lua_State* state) {
  constexpr std::size_t kMaxPartLength = 400;
  const int count = lua_gettop(state);
  for (int index = 1; index <= count; ++index) convertToText(state, index);
  luaL_Buffer text;
  luaL_buffinit(state, &text);
  for (int index = 1; index <= count; ++index) {
    const std::string_view part = luaText(state, index).substr(0, kMaxPartLength);
    if (index > 1) luaL_addstring(&text, " ");
    luaL_addlstring(&text, part.data(), part.size());
  }
  LuaRuntime::of(state).warn({luaL_buffaddr(&text), luaL_bufflen(&text)});
  return 0;
}

/// `string.format`, with the arguments of %s and %p made into text first.
int formatWithoutAddresses(lua_State* state) {
  const int count = lua_gettop(state);
  luaL_checkstring(state, 1);
  const std::string_view pattern = luaText(state, 1);
  char* changed = static_cast<char*>(lua_newuserdatauv(state, pattern.size(), 0));
  pattern.copy(changed, pattern.size());
  int argument = 1;
  for (std::size_t at = pattern.find('%'); at < pattern.size(); at = pattern.find('%', at + 1)) {
    at = pattern.find_first_not_of("-+ #.0123456789", at + 1);
    if (at >= pattern.size() || (pattern[at] != '%' && ++argument > count)) break;
    if (pattern[at] == 's') convertToText(state, argument);
    if (pattern[at] == 'p' && lua_topointer(state, argument)) {
      pushAddress(state, argument);
      lua_replace(state, argument);
      changed[at] = 's';
    }
  }
  lua_pushlstring(state, changed, pattern.size());
  lua_replace(state, 1);
  lua_settop(state, count);
  return callWrappedLuaFunction(state);
}

/// So that the library's functions, too, have an order as keys.
void registerFunctionsOf(lua_State* state, const char* library) {
  lua_getglobal(state, library);
  const int table = lua_gettop(state);
  pushSortedKeys(state, table);
  for (; pushNextListed(state, table, table + 1) == 2; lua_settop(state, table + 1)) {
    if (lua_iscfunction(state, -1)) LuaRuntime::of(state).registerFunction(-1);
  }
  lua_settop(state, table - 1);
}

}  // namespace

int pinLuaOrder(lua_State* state) {
  lua_settop(state, 0);
  for (const char* name : {kKeyLists, kNumbers}) {
    luaL_getsubtable(state, LUA_REGISTRYINDEX, name);
    lua_newtable(state);
    lua_pushliteral(state, "k");
    lua_setfield(state, -2, "__mode");
    lua_setmetatable(state, -2);
  }
  lua_register(state, "pairs", orderedPairs);
  lua_register(state, "next", orderedNext);
  lua_register(state, "tostring", toString);
  lua_register(state, "print", printAsWarning);
  wrapLuaFunction(state, LUA_TABLIBNAME, "sort", stableSort);
  wrapLuaFunction(state, LUA_STRLIBNAME, "format", formatWithoutAddresses);
  for (const char* library : {LUA_GNAME, LUA_MATHLIBNAME, LUA_STRLIBNAME, LUA_TABLIBNAME, LUA_UTF8LIBNAME}) {
    registerFunctionsOf(state, library);
  }
  return 0;
}

}  // namespace zygote
