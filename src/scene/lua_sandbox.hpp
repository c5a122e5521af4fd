// Runs a stranger's Lua file. The file can reach nothing outside itself, cannot hang or exhaust the program, and
// does the same thing on every run. It has the base functions that load no code, and math, string, table and utf8.
#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/error.hpp"
#include "scene/lua_value.hpp"

struct lua_Debug;

namespace zygote {

/// Passing one ends the run: `pcall` cannot catch it.
struct LuaLimits {
  double seconds = 1.5;  ///< Of processor time, so a busy machine doesn't count.
  std::size_t mebibytes = 64;
  int callDepth = 1000;
};

class LuaSandbox {
 public:
  /// Returns how many results it pushed. An Error that it throws needs only the cause.
  using Binding = std::function<int(const LuaCall& call)>;

  /// What the file prints goes to `warn`.
  LuaSandbox(Path file, Warn warn, const LuaLimits& limits = {});
  LuaSandbox(const LuaSandbox&) = delete;
  LuaSandbox& operator=(const LuaSandbox&) = delete;
  ~LuaSandbox();

  /// Gives the file a global function, or with a name such as "gr.node", a function in a global table.
  void define(const std::string& name, Binding binding);

  /// Runs the file and hands what it returns to `read`. Any failure, in either, is an Error "FILE:LINE: cause".
  void run(const std::function<void(const LuaValue& result)>& read = {});

  /// The line being run. Once the file has returned, the line of its `return`.
  int line() const;
  /// Warns about that line. After the first few, further warnings are dropped.
  void warn(std::string_view message);
  /// Ends the run for a limit of the caller's own, in a way that `pcall` cannot catch.
  [[noreturn]] void abort(const std::string& cause);

  const Path& file() const { return file_; }
  lua_State* state() const { return state_.get(); }
  /// Pushes a binding as a Lua function.
  void push(Binding binding);

 private:
  friend class LuaLibrary;

  static LuaSandbox& of(lua_State* state);
  static void* allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t newSize);
  static void watch(lua_State* state, lua_Debug* event);
  static int dispatch(lua_State* state);
  static int noteErrorLine(lua_State* state);

  void checkLimits();
  /// Calls the function below `arguments` values. It is false, with the error on the stack, if that failed.
  bool tryCall(int arguments);
  Error errorOnStack() const;

  Path file_;
  Warn warn_;
  LuaLimits limits_;
  std::deque<Binding> bindings_;  ///< Lua points into it, and a deque never moves its elements.
  std::size_t bytesInUse_ = 0;
  /// The serial number of each table, function and userdata, by address. It orders them where addresses would vary.
  std::map<const void*, std::size_t> births_;
  std::size_t birthCount_ = 0;
  double deadline_ = 0;
  int lastLine_ = 0;
  int errorLine_ = 0;
  int warningCount_ = 0;
  std::optional<std::string> abortCause_;
  std::unique_ptr<lua_State, void (*)(lua_State*)> state_;  ///< Last, since closing it calls `allocate`.
};

}  // namespace zygote
