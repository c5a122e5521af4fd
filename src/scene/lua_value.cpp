#include "scene/lua_value.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <lua.hpp>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

constexpr lua_Unsigned kLongestList = 100'000;

int typeOf(const LuaValue& value) {
  return value.index() == 0 ? LUA_TNIL : lua_type(value.state(), value.index());
}

std::string describe(const LuaValue& value) {
  if (value.isNil()) return "nil";
  if (value.isNumber()) return fmt::format("{}", lua_tonumber(value.state(), value.index()));
  if (value.isText()) return inQuotes(value.text());
  return fmt::format("a {}", lua_typename(value.state(), typeOf(value)));
}

}  // namespace

LuaValue::LuaValue(lua_State* state, int index, std::string name)
    : state_(state), index_(index < 0 ? lua_absindex(state, index) : index), name_(std::move(name)) {}

bool LuaValue::isNil() const {
  return typeOf(*this) == LUA_TNIL;
}

bool LuaValue::isNumber() const {
  return typeOf(*this) == LUA_TNUMBER;
}

bool LuaValue::isText() const {
  return typeOf(*this) == LUA_TSTRING;
}

bool LuaValue::isTable() const {
  return typeOf(*this) == LUA_TTABLE;
}

bool LuaValue::isFunction() const {
  return typeOf(*this) == LUA_TFUNCTION;
}

float LuaValue::number() const {
  if (isNil() || !lua_isnumber(state_, index_)) refuse("a number");
  const double value = lua_tonumber(state_, index_);
  if (!(std::abs(value) <= std::numeric_limits<float>::max())) refuse("a finite number");
  return static_cast<float>(value);
}

float LuaValue::number(float least, float most) const {
  const float value = number();
  if (value < least || value > most) refuse(fmt::format("from {} to {}", least, most));
  return value;
}

int LuaValue::integer(int least, int most) const {
  int whole = 0;
  const lua_Integer value = isNumber() ? lua_tointegerx(state_, index_, &whole) : 0;
  if (!whole || value < least || value > most) refuse(fmt::format("a whole number from {} to {}", least, most));
  return static_cast<int>(value);
}

bool LuaValue::boolean() const {
  if (typeOf(*this) != LUA_TBOOLEAN) refuse("true or false");
  return lua_toboolean(state_, index_) != 0;
}

std::string LuaValue::text() const {
  if (!isText() && !isNumber()) refuse("a string");
  luaL_checkstack(state_, 1, nullptr);
  lua_pushvalue(state_, index_);  // Reading a number as text would change it in place.
  std::size_t length = 0;
  const char* letters = lua_tolstring(state_, -1, &length);
  std::string result(letters, length);
  lua_pop(state_, 1);
  return result;
}

Vec2 LuaValue::vec2() const {
  if (!isTable()) refuse("a table of two numbers");
  return {item(1).number(), item(2).number()};
}

Vec3 LuaValue::vec3() const {
  if (!isTable()) refuse("a table of three numbers");
  return {item(1).number(), item(2).number(), item(3).number()};
}

LuaValue LuaValue::field(const std::string& key) const {
  prepareToReadTable();
  lua_getfield(state_, index_, key.c_str());
  return {state_, -1, fmt::format("{}.{}", name_, key)};
}

LuaValue LuaValue::item(int position) const {
  prepareToReadTable();
  lua_geti(state_, index_, position);
  return {state_, -1, fmt::format("{}[{}]", name_, position)};
}

std::vector<LuaValue> LuaValue::items() const {
  prepareToReadTable();
  const lua_Unsigned length = lua_rawlen(state_, index_);
  if (length > kLongestList) throw Error(fmt::format("{} has more than {} items", name_, kLongestList));
  std::vector<LuaValue> result;
  for (int position = 1; position <= static_cast<int>(length); ++position) result.push_back(item(position));
  return result;
}

void LuaValue::allowOnly(const std::vector<std::string>& keys) const {
  prepareToReadTable();
  std::set<std::string> unknown;  // Sorted, so that every run reports the same one.
  for (lua_pushnil(state_); lua_next(state_, index_); lua_pop(state_, 1)) {
    const LuaValue key(state_, -2, "");
    if (key.isText() && std::find(keys.begin(), keys.end(), key.text()) == keys.end()) unknown.insert(key.text());
  }
  if (unknown.empty()) return;
  const std::string hint = didYouMean(*unknown.begin(), keys);
  throw Error(fmt::format("{} has no field {}{}", name_, inQuotes(*unknown.begin()),
                          hint.empty() ? "; its fields are " + join(keys, ", ") : hint));
}

float LuaValue::evaluate(std::initializer_list<float> arguments) const {
  if (!isFunction()) refuse("a function");
  const int count = static_cast<int>(arguments.size());
  luaL_checkstack(state_, count + 1, nullptr);
  lua_pushvalue(state_, index_);
  for (const float argument : arguments) lua_pushnumber(state_, argument);
  lua_call(state_, count, 1);
  const float result = LuaValue(state_, -1, "the result of " + name_).number();
  lua_pop(state_, 1);
  return result;
}

void LuaValue::refuse(std::string_view wanted) const {
  throw Error(fmt::format("{} must be {}, not {}", name_, wanted, describe(*this)));
}

void LuaValue::prepareToReadTable() const {
  if (!isTable()) refuse("a table");
  luaL_checkstack(state_, 3, nullptr);
}

LuaCall::LuaCall(lua_State* state) : state_(state), count_(lua_gettop(state)) {}

LuaValue LuaCall::argument(int position, std::string name) const {
  return {state_, position <= count_ ? position : 0, std::move(name)};
}

}  // namespace zygote
