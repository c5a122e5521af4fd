#include "scene/lua_sandbox.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "scene/lua_library.hpp"
#include "scene/lua_runtime.hpp"

namespace zygote {

/// A C++ function that Lua may call, and where Lua finds it.
struct LuaSandbox::Binding {
  std::string name;
  Function function;
  Constructor constructor;     ///< In place of `function`.
  const char* type = nullptr;  ///< Of the handles whose method it is.
  std::string source;          ///< Of the file, whose result `function` takes.
};

namespace {

constexpr std::size_t kMaxScriptBytes = 16 * kMebibyte;

void pushMetatable(lua_State* state, const char* type) {
  if (!luaL_newmetatable(state, type)) return;
  lua_pushstring(state, type);
  lua_setfield(state, -2, "__metatable");  // Keeps the file from adding a finalizer.
}

/// Lua does not say where a global was set. Of the lines that start "NAME =", this is the least indented, since the
/// others are likely to be fields of tables. It is 0 if there is none.
int lineThatAssigns(std::string_view source, std::string_view name) {
  int found = 0;
  int number = 0;
  std::size_t leastIndent = std::string_view::npos;
  for (const std::string_view line : splitLines(source)) {
    ++number;
    const std::size_t indent = line.find_first_not_of(" \t");
    if (indent >= leastIndent || !line.substr(indent).starts_with(name)) continue;
    if (!trim(line.substr(indent + name.size())).starts_with('=')) continue;
    found = number;
    leastIndent = indent;
  }
  return found;
}

/// Catches `title = "Swan Lake"`, written for the call `title "Swan Lake"`.
void warnIfAssignedTo(LuaRuntime& runtime, std::string_view source, std::string name) {
  lua_State* const state = runtime.state();
  lua_pushcfunction(state, [](lua_State* inner) {
    lua_pushglobaltable(inner);
    lua_pushstring(inner, static_cast<const char*>(lua_touserdata(inner, 1)));
    lua_rawget(inner, -2);
    return 1;
  });
  lua_pushlightuserdata(state, name.data());
  const bool assigned = runtime.tryCall(1, 1) && !lua_isfunction(state, -1);
  lua_pop(state, 1);
  if (!assigned) return;
  runtime.warn(fmt::format("`{0} = ...` only sets a variable; to call {0}, leave out the =", name),
               lineThatAssigns(source, name));
}

}  // namespace

LuaSandbox::LuaSandbox(Path file, Warn warn, const LuaLimits& limits)
    : runtime_(std::make_unique<LuaRuntime>(std::move(file), std::move(warn), limits)) {
  enter(openLuaLibrary, nullptr);
}

LuaSandbox::~LuaSandbox() = default;

void LuaSandbox::define(const std::string& name, Function function) {
  const auto checked = [this, function = std::move(function)](const LuaCall& call) {
    constexpr int kMaxReported = 5000;
    try {
      function(call);
    } catch (const Error& error) {
      if (!report_ || aborted_ || ++reported_ > kMaxReported) throw;
      report_(located(file(), line(), error.what()));
    }
  };
  enter(install, bindings_.emplace_back(new Binding{name, checked}).get());
}

void LuaSandbox::defineConstructor(const std::string& name, Constructor constructor) {
  enter(install, bindings_.emplace_back(new Binding{name, nullptr, std::move(constructor)}).get());
}

void LuaSandbox::defineMethod(const char* type, const std::string& name, Function method) {
  enter(install, bindings_.emplace_back(new Binding{name, std::move(method), nullptr, type}).get());
}

void LuaSandbox::run(const std::function<void(const LuaValue& result)>& read) {
  std::string bytes = readBytes(file(), kMaxScriptBytes);
  if (bytes.starts_with('\x1b')) {
    throw Error(file(), 1, "starts with an escape code, as compiled Lua does; it must be plain source");
  }
  Binding reader{.source = decodeText(file(), std::move(bytes))};
  if (reader.source.starts_with('#')) reader.source.insert(0, "--");  // As Lua itself skips a "#!" line.
  reader.function = [&](const LuaCall& call) {
    if (read) read(call.argument(1, "the file's result"));
  };
  const auto warnOfAssignments = [&] {
    for (const std::unique_ptr<Binding>& binding : bindings_) {
      if (!binding->type && binding->name.find('.') == std::string::npos)
        warnIfAssignedTo(*runtime_, reader.source, binding->name);
    }
  };
  runtime_->startClock();
  try {
    enter(runSource, &reader);
    if (report_) warnOfAssignments();
  } catch (const Error& error) {
    warnOfAssignments();
    constexpr std::string_view kUnknown = "attempt to call a nil value (global '";
    const std::string_view message = error.what();
    const std::size_t at = message.find(kUnknown);
    if (at == std::string_view::npos || !message.ends_with("')")) throw;
    std::vector<std::string> names;
    names.reserve(bindings_.size());
    for (const std::unique_ptr<Binding>& binding : bindings_) names.push_back(binding->name);
    const std::string_view rest = message.substr(at + kUnknown.size());
    throw Error(error.what() + didYouMean(rest.substr(0, rest.size() - 2), names));
  }
}

int LuaSandbox::line() const {
  return runtime_->line();
}

void LuaSandbox::warn(std::string_view message) {
  runtime_->warn(message);
}

void LuaSandbox::abort(const std::string& cause) {
  aborted_ = true;
  runtime_->abort(cause);
  throw Error(cause);
}

const Path& LuaSandbox::file() const {
  return runtime_->file();
}

int LuaSandbox::dispatch(lua_State* state) {
  const Binding& binding = *static_cast<Binding*>(lua_touserdata(state, lua_upvalueindex(1)));
  LuaHandle made;
  bool failed = true;
  try {
    if (binding.function) binding.function(LuaCall(state));
    if (binding.constructor) made = binding.constructor(LuaCall(state));
    failed = false;
  } catch (const std::exception& error) {
    LuaRuntime::of(state).keepMessage(error.what());
  } catch (const LuaRuntime::Raised&) {
    // Its value is still on the stack.
  }
  if (failed) return LuaRuntime::of(state).raise();
  lua_settop(state, 0);
  if (!binding.constructor) return 0;
  new (lua_newuserdatauv(state, sizeof made, 0)) LuaHandle(made);
  pushMetatable(state, made.type);
  lua_setmetatable(state, -2);
  return 1;
}

int LuaSandbox::install(lua_State* state) {
  const Binding& binding = *static_cast<Binding*>(lua_touserdata(state, 1));
  const std::size_t dot = binding.name.find('.');
  lua_pushglobaltable(state);
  if (binding.type) {
    pushMetatable(state, binding.type);
    luaL_getsubtable(state, -1, "__index");
  } else if (dot != std::string::npos) {
    luaL_getsubtable(state, 2, lua_pushlstring(state, binding.name.data(), dot));
  }
  lua_pushvalue(state, 1);
  lua_pushcclosure(state, dispatch, 1);
  lua_setfield(state, -2, binding.name.c_str() + (dot == std::string::npos ? 0 : dot + 1));
  return 0;
}

int LuaSandbox::runSource(lua_State* state) {
  const std::string& source = static_cast<Binding*>(lua_touserdata(state, 1))->source;
  lua_pushcclosure(state, dispatch, 1);
  // Lua starts a message with "CHUNK:LINE: ", and would shorten a long path there. So the chunk has a fixed name.
  if (luaL_loadbufferx(state, source.data(), source.size(), "=chunk", "t") != LUA_OK) return lua_error(state);
  lua_call(state, 0, 1);
  lua_call(state, 1, 0);
  return 0;
}

void LuaSandbox::enter(lua_CFunction function, void* argument) {
  lua_pushcfunction(runtime_->state(), function);
  lua_pushlightuserdata(runtime_->state(), argument);
  if (!runtime_->tryCall(1, 0)) throw runtime_->describeRaised();
}

}  // namespace zygote
