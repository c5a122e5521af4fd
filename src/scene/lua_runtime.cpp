#include "scene/lua_runtime.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

#include "core/os.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

constexpr int kStepsBetweenChecks = 200;
constexpr int kMaxWarnings = 50;
constexpr std::size_t kMaxMessageLength = 400;

/// One line of valid UTF-8 that is safe to show in a terminal.
std::string printable(std::string_view text) {
  std::u32string characters = decodeUtf8(text.substr(0, kMaxMessageLength));
  for (char32_t& character : characters) {
    if (character < U' ' || character == 0x7f) character = U' ';
  }
  return encodeUtf8(characters);
}

}  // namespace

LuaRuntime::LuaRuntime(Path file, Warn warn, const LuaLimits& limits)
    : file_(std::move(file)), warn_(std::move(warn)), limits_(limits), state_(lua_newstate(allocate, this), lua_close) {
  if (!state_) throw Error(file_, "there is no memory left to run it");
}

LuaRuntime& LuaRuntime::of(lua_State* state) {
  void* runtime = nullptr;
  lua_getallocf(state, &runtime);
  return *static_cast<LuaRuntime*>(runtime);
}

void LuaRuntime::startClock() {
  deadline_ = os::threadProcessorSeconds() + limits_.seconds;
  lua_sethook(state(), hook, LUA_MASKLINE | LUA_MASKRET | LUA_MASKCOUNT, kStepsBetweenChecks);
}

int LuaRuntime::line() const {
  lua_Debug frame{};
  for (int level = 0; lua_getstack(state(), level, &frame); ++level) {
    lua_getinfo(state(), "l", &frame);
    if (frame.currentline > 0) return frame.currentline;
  }
  return lastLine_;
}

void LuaRuntime::warn(std::string_view message, int lineNumber) noexcept {
  if (!warn_ || warningCount_ > kMaxWarnings) return;
  const bool tooMany = ++warningCount_ > kMaxWarnings;
  warn_(located(file_, lineNumber, tooMany ? "further messages from this file are left out" : printable(message)));
}

void LuaRuntime::abort(const std::string& cause) {
  if (abortCause_) return;
  abortCause_ = cause;
  errorLine_ = line();
}

std::size_t LuaRuntime::serialOf(int index) const {
  // A userdata's pointer lies inside its block, not at the start.
  const void* object = lua_topointer(state(), index);
  const auto found =
      lua_type(state(), index) == LUA_TUSERDATA ? std::prev(serials_.upper_bound(object)) : serials_.find(object);
  return found == serials_.end() ? 0 : found->second;
}

void LuaRuntime::registerFunction(int index) noexcept {
  serials_.try_emplace(lua_topointer(state(), index), ++lastSerial_);
}

void LuaRuntime::reserve(int slots) const {
  if (!lua_checkstack(state(), slots + 1)) throw Error("there is no room for so many values at once");
}

void LuaRuntime::call(int arguments, int results) {
  if (!tryCall(arguments, results)) throw Raised{};
}

Error LuaRuntime::describeRaised() const {
  if (abortCause_) return {file_, errorLine_, *abortCause_};
  if (lua_type(state(), -1) != LUA_TSTRING) return {file_, errorLine_, "stopped with an error that has no message"};

  constexpr std::string_view kPrefix = "chunk:";
  const std::string_view message = lua_tostring(state(), -1);
  if (message.starts_with(kPrefix)) {
    const std::string_view rest = message.substr(kPrefix.size());
    const std::size_t colon = rest.find(':');
    const std::optional<std::int64_t> line = parseInteger(rest.substr(0, colon));
    if (line) return {file_, static_cast<int>(*line), printable(trim(rest.substr(colon + 1)))};
  }
  return {file_, errorLine_, printable(message)};
}

bool LuaRuntime::tryCall(int arguments, int results) noexcept {
  const int handler = lua_gettop(state()) - arguments;
  lua_pushcfunction(state(), noteErrorLine);
  lua_insert(state(), handler);
  const int status = lua_pcall(state(), arguments, results, handler);
  lua_remove(state(), handler);
  raisingAgain_ = false;
  if (status == LUA_OK || abortCause_) return status == LUA_OK;

  const std::string_view message = lua_type(state(), -1) == LUA_TSTRING ? lua_tostring(state(), -1) : "";
  if (status == LUA_ERRMEM) {
    abortCause_ = fmt::format("needs more than the limit of {} MB of memory", limits_.bytes / kMebibyte);
    errorLine_ = lastLine_;
  } else if (status == LUA_ERRERR || message.ends_with("stack overflow")) {
    abortCause_ = "calls or expressions are nested too deep";
  }
  return false;
}

void LuaRuntime::enforceLimits() {
  checkLimits();
  if (abortCause_) luaL_error(state(), "%s", abortCause_->c_str());
}

int LuaRuntime::raise() {
  if (message_) {
    lua_settop(state(), 0);
    lua_pushstring(state(), message_->c_str());
    message_.reset();
  } else {
    raisingAgain_ = true;
  }
  return lua_error(state());
}

void* LuaRuntime::allocate(void* runtime, void* block, std::size_t oldSize, std::size_t newSize) noexcept {
  LuaRuntime& self = *static_cast<LuaRuntime*>(runtime);
  // For a new block, Lua passes the type of the object in place of the old size.
  const bool hasIdentity = !block && (oldSize == LUA_TTABLE || oldSize == LUA_TFUNCTION || oldSize == LUA_TUSERDATA);
  const std::size_t others = self.bytesInUse_ - (block ? oldSize : 0);
  if (newSize == 0) {
    self.bytesInUse_ = others;
    self.serials_.erase(block);
    std::free(block);
    return nullptr;
  }
  if (newSize > self.limits_.bytes - others) return nullptr;
  void* moved = std::realloc(block, newSize);
  if (!moved) return nullptr;
  self.bytesInUse_ = others + newSize;
  if (hasIdentity) self.serials_[moved] = ++self.lastSerial_;
  return moved;
}

void LuaRuntime::hook(lua_State* state, lua_Debug* event) {
  LuaRuntime& self = of(state);
  if (event->event == LUA_HOOKCOUNT) return self.enforceLimits();
  // Running out of memory unwinds the stack before anything can look at it, so the line is kept here.
  if (event->event == LUA_HOOKRET) lua_getinfo(state, "l", event);
  if (event->currentline > 0) self.lastLine_ = event->currentline;
}

int LuaRuntime::noteErrorLine(lua_State* state) {
  LuaRuntime& self = of(state);
  if (!self.abortCause_ && !self.raisingAgain_) self.errorLine_ = self.line();
  return 1;
}

void LuaRuntime::checkLimits() noexcept {
  if (os::threadProcessorSeconds() > deadline_) {
    abort(fmt::format("still running after the limit of {} seconds; is there an endless loop?", limits_.seconds));
  }
  lua_Debug frame{};
  if (lua_getstack(state(), limits_.callDepth, &frame)) {
    abort(fmt::format("calls are nested more than {} deep; is there an endless recursion?", limits_.callDepth));
  }
}

std::string_view luaText(lua_State* state, int index) {
  std::size_t length = 0;
  const char* letters = lua_tolstring(state, index, &length);
  return {letters, length};
}

void wrapLuaFunction(lua_State* state, const char* table, const char* name, lua_CFunction wrapper) {
  lua_getglobal(state, table);
  lua_getfield(state, -1, name);
  lua_pushcclosure(state, wrapper, 1);
  lua_setfield(state, -2, name);
  lua_pop(state, 1);
}

int callWrappedLuaFunction(lua_State* state) {
  lua_pushvalue(state, lua_upvalueindex(1));
  lua_insert(state, 1);
  lua_call(state, lua_gettop(state) - 1, LUA_MULTRET);
  return lua_gettop(state);
}

}  // namespace zygote
