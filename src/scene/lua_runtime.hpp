// The Lua state under a LuaSandbox: its limits, and the border between Lua's errors and C++'s.
//
// Lua raises an error with longjmp, which runs no destructors, and nearly any call of its API can run out of memory.
// So all code that touches Lua is of one of two kinds:
// - A lua_CFunction may use the whole API. It holds nothing that has a destructor, and throws nothing.
// - Ordinary C++ uses only the calls that Lua's manual marks as raising no error. For the rest it goes through `call`,
//   which turns a Lua error into an exception. LuaSandbox turns that back once the C++ frames are gone.
#pragma once

#include <lua.hpp>
#include <map>
#include <memory>
#include <optional>

#include "scene/lua_sandbox.hpp"

namespace zygote {

class LuaRuntime {
 public:
  /// A Lua error on its way through C++ frames. Its value is on top of the stack.
  struct Raised {};

  LuaRuntime(Path file, Warn warn, const LuaLimits& limits);
  LuaRuntime(const LuaRuntime&) = delete;
  LuaRuntime& operator=(const LuaRuntime&) = delete;

  static LuaRuntime& of(lua_State* state);
  lua_State* state() const { return state_.get(); }
  const Path& file() const { return file_; }

  void startClock();
  /// The line being run. Once the file has returned, the line of its `return`.
  int line() const;
  void warn(std::string_view message) noexcept { warn(message, line()); }
  /// About another line than the one being run.
  void warn(std::string_view message, int lineNumber) noexcept;
  /// Notes a reason to end the run that `pcall` must not catch.
  void abort(const std::string& cause);
  /// The order in which a table, function or userdata was made, which unlike its address is the same on every run.
  std::size_t serialOf(int index) const;
  /// Gives a serial to a function of the library, which Lua does not allocate.
  void registerFunction(int index) noexcept;

  // For ordinary C++.

  /// Makes room on the stack.
  void reserve(int slots) const;
  /// As lua_call, but throws Raised.
  void call(int arguments, int results);
  /// The Error that a Raised stands for, with its file and line.
  Error describeRaised() const;

  // For a lua_CFunction.

  /// As lua_pcall. It is false, with the error on the stack, if the call failed.
  bool tryCall(int arguments, int results) noexcept;
  /// Raises an error if a limit has been passed.
  void enforceLimits();
  /// Keeps the text of an exception, so that `raise` can be called from outside the handler.
  void keepMessage(const char* message) noexcept { message_ = message; }
  /// Raises the message that was kept, or else the error of a Raised again.
  int raise();

 private:
  static void* allocate(void* runtime, void* block, std::size_t oldSize, std::size_t newSize) noexcept;
  static void hook(lua_State* state, lua_Debug* event);
  static int noteErrorLine(lua_State* state);
  void checkLimits() noexcept;

  Path file_;
  Warn warn_;
  LuaLimits limits_;
  std::size_t bytesInUse_ = 0;
  std::map<const void*, std::size_t> serials_;
  std::size_t lastSerial_ = 0;
  double deadline_ = 0;
  int lastLine_ = 0;
  int errorLine_ = 0;
  bool raisingAgain_ = false;  ///< The error that is coming already has its line.
  int warningCount_ = 0;
  std::optional<std::string> message_;
  std::optional<std::string> abortCause_;
  std::unique_ptr<lua_State, void (*)(lua_State*)> state_;  ///< Last, since closing it calls `allocate`.
};

// Helpers for a lua_CFunction.

/// Empty unless the value is a string or a number.
std::string_view luaText(lua_State* state, int index);
/// Replaces `table.name` with a wrapper, which may go on to callWrappedLuaFunction.
void wrapLuaFunction(lua_State* state, const char* table, const char* name, lua_CFunction wrapper);
/// With all that is on the stack as its arguments.
int callWrappedLuaFunction(lua_State* state);

}  // namespace zygote
