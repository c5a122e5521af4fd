// The part of Lua's standard library that a sandbox offers. Each of these is a lua_CFunction: see lua_runtime.hpp.
#pragma once

struct lua_State;

namespace zygote {

/// Opens all of it. It leaves out whatever reaches outside, and guards the functions that could loop for ever in C,
/// where no hook can stop them.
int openLuaLibrary(lua_State* state);

/// Replaces what depends on addresses or on the clock: `pairs`, `next`, `table.sort`, `tostring` and its users.
int pinLuaOrder(lua_State* state);

/// Replaces the functions of `math` that the C library rounds in its own way.
int pinLuaMath(lua_State* state);

}  // namespace zygote
