#include "scene/lua_value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "scene/lua_runtime.hpp"

namespace zygote {
namespace {

constexpr lua_Unsigned kMaxListLength = 100'000;

int getField(lua_State* state) {
  lua_getfield(state, 1, static_cast<const char*>(lua_touserdata(state, 2)));
  return 1;
}

int getItem(lua_State* state) {
  lua_geti(state, 1, *static_cast<const int*>(lua_touserdata(state, 2)));
  return 1;
}

int numberAsText(lua_State* state) {
  luaL_tolstring(state, 1, nullptr);
  return 1;
}

}  // namespace

LuaValue::LuaValue(lua_State* state, int index, std::string name)
    : state_(state), index_(index < 0 ? lua_absindex(state, index) : index), name_(std::move(name)) {}

bool LuaValue::isNil() const {
  return type() == LUA_TNIL;
}

bool LuaValue::isNumber() const {
  return type() == LUA_TNUMBER;
}

bool LuaValue::isText() const {
  return type() == LUA_TSTRING;
}

bool LuaValue::isTable() const {
  return type() == LUA_TTABLE;
}

bool LuaValue::isFunction() const {
  return type() == LUA_TFUNCTION;
}

float LuaValue::number() const {
  if (isNil() || !lua_isnumber(state_, index_)) refuse("a number");
  const double value = lua_tonumber(state_, index_);
  if (!(std::abs(value) <= std::numeric_limits<float>::max())) refuse("a finite number");
  return static_cast<float>(value);
}

float LuaValue::number(float min, float max) const {
  const float value = number();
  if (value < min || value > max) refuse(fmt::format("from {} to {}", min, max));
  return value;
}

int LuaValue::integer(int min, int max) const {
  int whole = 0;
  const lua_Integer value = isNumber() ? lua_tointegerx(state_, index_, &whole) : 0;
  if (!whole || value < min || value > max) refuse(fmt::format("a whole number from {} to {}", min, max));
  return static_cast<int>(value);
}

bool LuaValue::boolean() const {
  if (type() != LUA_TBOOLEAN) refuse("true or false");
  return lua_toboolean(state_, index_) != 0;
}

std::string LuaValue::text() const {
  if (isText()) return std::string(luaText(state_, index_));
  if (!isNumber()) refuse("a string");
  pushThrough(numberAsText, nullptr);
  return std::string(luaText(state_, -1));
}

Vec2 LuaValue::vec2() const {
  if (!isTable()) refuse("a table of two numbers");
  return {item(1).number(), item(2).number()};
}

Vec3 LuaValue::vec3() const {
  if (!isTable()) refuse("a table of three numbers");
  return {item(1).number(), item(2).number(), item(3).number()};
}

std::size_t LuaValue::handle(std::string_view type, std::string_view wanted) const {
  const auto* held = isNil() ? nullptr : static_cast<const LuaHandle*>(lua_touserdata(state_, index_));
  if (!held || held->type != type) refuse(wanted);
  return held->index;
}

LuaValue LuaValue::field(const std::string& key) const {
  requireTable();
  pushThrough(getField, key.c_str());
  return {state_, -1, fmt::format("{}.{}", name_, key)};
}

LuaValue LuaValue::item(int position) const {
  requireTable();
  pushThrough(getItem, &position);
  return {state_, -1, fmt::format("{}[{}]", name_, position)};
}

std::vector<LuaValue> LuaValue::items() const {
  requireTable();
  const lua_Unsigned length = lua_rawlen(state_, index_);
  if (length > kMaxListLength) throw Error(fmt::format("{} has more than {} items", name_, kMaxListLength));
  std::vector<LuaValue> result;
  for (int position = 1; position <= static_cast<int>(length); ++position) result.push_back(item(position));
  return result;
}

void LuaValue::allowOnly(const std::vector<std::string>& keys) const {
  requireTable();
  LuaRuntime::of(state_).reserve(2);
  std::set<std::string> unknown;  // Sorted, so that every run reports the same one.
  for (lua_pushnil(state_); lua_next(state_, index_); lua_pop(state_, 1)) {
    const LuaValue key(state_, -2, "");
    if (key.isText() && std::ranges::count(keys, key.text()) == 0) unknown.insert(key.text());
  }
  if (unknown.empty()) return;
  const std::string hint = didYouMean(*unknown.begin(), keys);
  throw Error(fmt::format("{} has no field {}{}", name_, inQuotes(*unknown.begin()),
                          hint.empty() ? "; its fields are " + join(keys, ", ") : hint));
}

float LuaValue::evaluate(std::initializer_list<float> arguments) const {
  if (!isFunction()) refuse("a function");
  const int count = static_cast<int>(arguments.size());
  LuaRuntime::of(state_).reserve(count + 1);
  lua_pushvalue(state_, index_);
  for (const float argument : arguments) lua_pushnumber(state_, argument);
  LuaRuntime::of(state_).call(count, 1);
  const float result = LuaValue(state_, -1, "the result of " + name_).number();
  lua_pop(state_, 1);
  return result;
}

void LuaValue::refuse(std::string_view wanted) const {
  throw Error(fmt::format("{} must be {}, not {}", name_, wanted, describe()));
}

int LuaValue::type() const {
  return index_ == 0 ? LUA_TNIL : lua_type(state_, index_);
}

std::string LuaValue::describe() const {
  if (isNil()) return "nil";
  if (isNumber()) return fmt::format("{}", lua_tonumber(state_, index_));
  if (isText()) return inQuotes(text());
  return fmt::format("a {}", lua_typename(state_, type()));
}

void LuaValue::requireTable() const {
  if (!isTable()) refuse("a table");
}

void LuaValue::pushThrough(lua_CFunction function, const void* argument) const {
  LuaRuntime& runtime = LuaRuntime::of(state_);
  runtime.reserve(3);
  lua_pushcfunction(state_, function);
  lua_pushvalue(state_, index_);
  lua_pushlightuserdata(state_, const_cast<void*>(argument));
  runtime.call(2, 1);
}

LuaCall::LuaCall(lua_State* state) : state_(state), count_(lua_gettop(state)) {}

LuaValue LuaCall::argument(int position, std::string name) const {
  return {state_, position <= count_ ? position : 0, std::move(name)};
}

}  // namespace zygote
