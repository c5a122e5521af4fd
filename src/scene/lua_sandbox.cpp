#include "scene/lua_sandbox.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <ctime>
#include <lua.hpp>

#include "core/file.hpp"
#include "core/text.hpp"
#include "scene/lua_library.hpp"

namespace zygote {
namespace {

constexpr std::size_t kLargestScript = 16 * kMebibyte;
constexpr int kStepsBetweenChecks = 200;
constexpr int kMostWarnings = 50;
constexpr std::size_t kLongestMessage = 400;

/// Lua starts a message with "CHUNK:LINE: ", and would shorten a long path there. So the chunk has a fixed name.
constexpr const char* kChunkName = "=chunk";
constexpr std::string_view kChunkPrefix = "chunk:";

double processorSeconds() {
  timespec now{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

/// One line of valid UTF-8 that is safe to show in a terminal.
std::string printable(std::string_view text) {
  std::u32string characters = decodeUtf8(text.substr(0, kLongestMessage));
  for (char32_t& character : characters) {
    if (character < U' ' || character == 0x7f) character = U' ';
  }
  return encodeUtf8(characters);
}

}  // namespace

LuaSandbox::LuaSandbox(Path file, Warn warn, const LuaLimits& limits)
    : file_(std::move(file)), warn_(std::move(warn)), limits_(limits), state_(lua_newstate(allocate, this), lua_close) {
  if (!state_) throw Error(file_, "there is no memory left to run it");
  LuaLibrary::open(*this);
}

LuaSandbox::~LuaSandbox() = default;

void LuaSandbox::define(const std::string& name, Binding binding) {
  const std::size_t dot = name.find('.');
  const int top = lua_gettop(state());
  lua_pushglobaltable(state());
  if (dot != std::string::npos) luaL_getsubtable(state(), -1, name.substr(0, dot).c_str());
  push(std::move(binding));
  lua_setfield(state(), -2, name.substr(dot == std::string::npos ? 0 : dot + 1).c_str());
  lua_settop(state(), top);
}

void LuaSandbox::push(Binding binding) {
  lua_pushlightuserdata(state(), &bindings_.emplace_back(std::move(binding)));
  lua_pushcclosure(state(), dispatch, 1);
}

void LuaSandbox::run(const std::function<void(const LuaValue& result)>& read) {
  std::string source = readText(file_, kLargestScript);
  if (source.starts_with('\x1b'))
    throw Error(file_, 1, "starts with an escape code, as compiled Lua does; it must be plain source");
  if (source.starts_with('#')) source.insert(0, "--");  // As Lua itself skips a "#!" line.

  deadline_ = processorSeconds() + limits_.seconds;
  lua_sethook(state(), watch, LUA_MASKLINE | LUA_MASKRET | LUA_MASKCOUNT, kStepsBetweenChecks);
  push([&](const LuaCall& /*call*/) {
    if (luaL_loadbufferx(state(), source.data(), source.size(), kChunkName, "t") != LUA_OK) return lua_error(state());
    lua_call(state(), 0, 1);
    if (read) read(LuaValue(state(), -1, "the file's result"));
    return 0;
  });
  if (!tryCall(0)) throw errorOnStack();
}

int LuaSandbox::line() const {
  lua_Debug frame{};
  for (int level = 0; lua_getstack(state(), level, &frame); ++level) {
    lua_getinfo(state(), "l", &frame);
    if (frame.currentline > 0) return frame.currentline;
  }
  return lastLine_;
}

void LuaSandbox::warn(std::string_view message) {
  if (!warn_ || warningCount_ > kMostWarnings) return;
  const bool tooMany = ++warningCount_ > kMostWarnings;
  warn_(located(file_, line(), tooMany ? "further messages from this file are left out" : printable(message)));
}

void LuaSandbox::abort(const std::string& cause) {
  if (!abortCause_) {
    abortCause_ = cause;
    errorLine_ = line();
  }
  throw Error(cause);
}

LuaSandbox& LuaSandbox::of(lua_State* state) {
  void* sandbox = nullptr;
  lua_getallocf(state, &sandbox);
  return *static_cast<LuaSandbox*>(sandbox);
}

void* LuaSandbox::allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t newSize) {
  LuaSandbox& self = *static_cast<LuaSandbox*>(sandbox);
  // For a new block, Lua passes the type of the object in place of the old size.
  const bool hasIdentity = !block && (oldSize == LUA_TTABLE || oldSize == LUA_TFUNCTION || oldSize == LUA_TUSERDATA);
  const std::size_t others = self.bytesInUse_ - (block ? oldSize : 0);
  if (newSize == 0) {
    self.bytesInUse_ = others;
    self.births_.erase(block);
    std::free(block);
    return nullptr;
  }
  if (newSize > self.limits_.mebibytes * kMebibyte - others) return nullptr;
  void* moved = std::realloc(block, newSize);
  if (!moved) return nullptr;
  self.bytesInUse_ = others + newSize;
  if (hasIdentity) self.births_[moved] = ++self.birthCount_;
  return moved;
}

void LuaSandbox::watch(lua_State* state, lua_Debug* event) {
  LuaSandbox& self = of(state);
  if (event->event != LUA_HOOKCOUNT) {
    // Running out of memory unwinds the stack before anything can look at it, so the line is kept here.
    if (event->event == LUA_HOOKRET) lua_getinfo(state, "l", event);
    if (event->currentline > 0) self.lastLine_ = event->currentline;
    return;
  }
  try {
    self.checkLimits();
    return;
  } catch (const Error& error) {
    lua_pushstring(state, error.what());
  }
  lua_error(state);
}

int LuaSandbox::dispatch(lua_State* state) {
  // Lua would catch a C++ exception too, but lose its message.
  try {
    return (*static_cast<Binding*>(lua_touserdata(state, lua_upvalueindex(1))))(LuaCall(state));
  } catch (const std::exception& error) {
    lua_settop(state, 0);
    lua_pushstring(state, error.what());
  }
  return lua_error(state);
}

int LuaSandbox::noteErrorLine(lua_State* state) {
  LuaSandbox& self = of(state);
  if (!self.abortCause_) self.errorLine_ = self.line();
  return 1;
}

void LuaSandbox::checkLimits() {
  if (processorSeconds() > deadline_) {
    abort(fmt::format("still running after the limit of {} seconds; is there an endless loop?", limits_.seconds));
  }
  lua_Debug frame{};
  if (lua_getstack(state(), limits_.callDepth, &frame)) {
    abort(fmt::format("calls are nested more than {} deep; is there an endless recursion?", limits_.callDepth));
  }
}

bool LuaSandbox::tryCall(int arguments) {
  const int handler = lua_gettop(state()) - arguments;
  lua_pushcfunction(state(), noteErrorLine);
  lua_insert(state(), handler);
  const int status = lua_pcall(state(), arguments, LUA_MULTRET, handler);
  lua_remove(state(), handler);
  if (status == LUA_OK || abortCause_) return status == LUA_OK;

  const std::string_view message = lua_type(state(), -1) == LUA_TSTRING ? lua_tostring(state(), -1) : "";
  if (status == LUA_ERRMEM) {
    abortCause_ = fmt::format("needs more than the limit of {} MB of memory", limits_.mebibytes);
    errorLine_ = lastLine_;
  } else if (status == LUA_ERRERR || message.ends_with("stack overflow")) {
    abortCause_ = "calls or expressions are nested too deep";
  }
  return false;
}

Error LuaSandbox::errorOnStack() const {
  if (abortCause_) return {file_, errorLine_, *abortCause_};
  if (lua_type(state(), -1) != LUA_TSTRING) return {file_, errorLine_, "stopped with an error that has no message"};

  const std::string_view message = lua_tostring(state(), -1);
  if (message.starts_with(kChunkPrefix)) {
    const std::string_view rest = message.substr(kChunkPrefix.size());
    const std::size_t colon = rest.find(':');
    const std::optional<std::int64_t> line = parseInteger(rest.substr(0, colon));
    if (line) return {file_, static_cast<int>(*line), printable(trim(rest.substr(colon + 1)))};
  }
  return {file_, errorLine_, printable(message)};
}

}  // namespace zygote
