#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/algebra.hpp"

struct lua_State;

namespace zygote {

/// One of the program's objects, which Lua holds without seeing into it.
struct LuaHandle {
  const char* type = "";  ///< A literal.
  std::size_t index = 0;  ///< Among the objects of that type.
};

/// A value that a Lua file handed over, read with checks. A failed check throws an Error that names the value, to
/// which the sandbox adds the file and the line. It is a slot on Lua's stack, so it lasts until its binding returns.
class LuaValue {
 public:
  LuaValue(lua_State* state, int index, std::string name);

  bool isNil() const;
  bool isNumber() const;
  bool isText() const;
  bool isTable() const;
  bool isFunction() const;

  /// Finite.
  float number() const;
  float number(float min, float max) const;
  int integer(int min, int max) const;
  bool boolean() const;
  std::string text() const;
  /// From `{x, y}` and `{x, y, z}`.
  Vec2 vec2() const;
  Vec3 vec3() const;

  /// The index in a handle of that type. `wanted` is what an error calls one.
  std::size_t handle(std::string_view type, std::string_view wanted) const;

  /// Nil if the table has no such field.
  LuaValue field(const std::string& key) const;
  /// Counted from 1, as in Lua.
  LuaValue item(int position) const;
  std::vector<LuaValue> items() const;
  /// Refuses a table with any other named field, and suggests the one that was meant.
  void allowOnly(const std::vector<std::string>& keys) const;

  /// Calls a function that returns a number.
  float evaluate(std::initializer_list<float> arguments) const;

  /// Throws "NAME must be WANTED, not WHAT IT IS".
  [[noreturn]] void refuse(std::string_view wanted) const;

 private:
  int type() const;
  std::string describe() const;
  void requireTable() const;
  /// Pushes the result of a lua_CFunction that is given this value and a pointer.
  void pushThrough(int (*function)(lua_State*), const void* argument) const;

  lua_State* state_;
  int index_;  ///< 0 for an argument that was left out.
  std::string name_;
};

/// The arguments of one call from Lua.
class LuaCall {
 public:
  explicit LuaCall(lua_State* state);

  /// Counted from 1. `name` is what an error calls it.
  LuaValue argument(int position, std::string name) const;
  int count() const { return count_; }

 private:
  lua_State* state_;
  int count_;
};

}  // namespace zygote
