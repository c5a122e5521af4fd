#pragma once

#include "scene/lua_sandbox.hpp"

namespace zygote {

/// The part of Lua's standard library that a sandbox offers. It leaves out whatever reaches outside, replaces whatever
/// varies between runs, and guards the functions that could loop for ever in C, where no hook can stop them.
class LuaLibrary {
 public:
  static void open(LuaSandbox& sandbox);

 private:
  /// Throws if the call must not be made. It may also add arguments.
  using Guard = std::function<void(const LuaCall& call)>;

  static void guard(LuaSandbox& sandbox, const char* table, const char* function, Guard check);
  static void guardLongLoops(LuaSandbox& sandbox);
  static int protectedCall(LuaSandbox& sandbox, bool hasHandler);
  static bool keyPrecedes(const LuaSandbox& sandbox, int first, int second);
  static int next(LuaSandbox& sandbox);
  static int pairs(LuaSandbox& sandbox);
};

}  // namespace zygote
