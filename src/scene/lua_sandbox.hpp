// Runs a stranger's Lua file. The file can reach nothing outside itself, cannot hang or exhaust the program, and does
// the same thing on every run and system. It has the base functions that load no code, and math, string, table and
// utf8.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/file.hpp"
#include "scene/lua_value.hpp"

namespace zygote {

class LuaRuntime;

/// Passing one ends the run: `pcall` cannot catch it.
struct LuaLimits {
  double seconds = 1.5;  ///< Of processor time, so a busy machine doesn't count.
  std::size_t bytes = 64 * kMebibyte;
  int callDepth = 1000;
};

class LuaSandbox {
 public:
  /// Ordinary C++, whose destructors run however the call ends. An Error that it throws needs only the cause.
  using Function = std::function<void(const LuaCall& call)>;
  using Constructor = std::function<LuaHandle(const LuaCall& call)>;

  /// What the file prints goes to `warn`.
  LuaSandbox(Path file, Warn warn, const LuaLimits& limits = {});
  ~LuaSandbox();

  /// Gives the file a global function, or with a name such as "gr.node", a function in a global table.
  void define(const std::string& name, Function function);
  /// The same, for a function that returns a handle.
  void defineConstructor(const std::string& name, Constructor constructor);
  /// Gives every handle of a type a method, whose first argument is the handle.
  void defineMethod(const char* type, const std::string& name, Function method);

  /// From now on, an Error in a function that is defined goes to `report`, and the file runs on to its next mistake.
  void carryOnAfterErrors(Warn report) { report_ = std::move(report); }

  /// Runs the file and hands what it returns to `read`. Any failure, in either, is an Error "FILE:LINE: cause".
  void run(const std::function<void(const LuaValue& result)>& read = {});

  /// The line being run. Once the file has returned, the line of its `return`.
  int line() const;
  /// Warns about that line. After the first few, further warnings are dropped.
  void warn(std::string_view message);
  /// Ends the run for a limit of the caller's own, in a way that `pcall` cannot catch.
  [[noreturn]] void abort(const std::string& cause);

  const Path& file() const;

 private:
  struct Binding;

  static int dispatch(lua_State* state);
  static int install(lua_State* state);
  static int runSource(lua_State* state);
  /// Calls one of those from outside any run, with a pointer as its argument.
  void enter(int (*function)(lua_State*), void* argument);

  Warn report_;
  int reported_ = 0;
  bool aborted_ = false;
  std::vector<std::unique_ptr<Binding>> bindings_;  ///< Lua points at them.
  std::unique_ptr<LuaRuntime> runtime_;
};

}  // namespace zygote
