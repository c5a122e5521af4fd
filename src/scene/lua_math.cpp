// Lua's `math` on core/strict_math. It has the functions that Lua 5.3 deprecated, since only some systems' Lua does.
#include <array>
#include <cmath>

#include "core/strict_math.hpp"
#include "scene/lua_library.hpp"
#include "scene/lua_runtime.hpp"

namespace zygote {
namespace {

/// A whole power of the base gives exactly its exponent, so that `math.floor` of the result is right.
double logarithm(double number, double base) {
  const double estimate = strict::log(number) / strict::log(base);
  return strict::pow(base, std::round(estimate)) == number ? std::round(estimate) : estimate;
}

double tangent(double angle) {
  return strict::sin(angle) / strict::cos(angle);
}

double hyperbolicSine(double number) {
  return (strict::exp(number) - strict::exp(-number)) / 2;
}

double hyperbolicCosine(double number) {
  return (strict::exp(number) + strict::exp(-number)) / 2;
}

double hyperbolicTangent(double number) {
  return 1 - 2 / (strict::exp(2 * number) + 1);
}

double decimalLogarithm(double number) {
  return logarithm(number, 10);
}

int giveNumber(lua_State* state, double number) {
  lua_pushnumber(state, number);
  return 1;
}

template <double (*Function)(double)>
int ofOneNumber(lua_State* state) {
  return giveNumber(state, Function(luaL_checknumber(state, 1)));
}

int luaAtan(lua_State* state) {
  const double y = luaL_checknumber(state, 1);
  return giveNumber(state, strict::atan2(y, luaL_optnumber(state, 2, 1)));
}

int luaLog(lua_State* state) {
  const double number = luaL_checknumber(state, 1);
  return giveNumber(state,
                    lua_isnoneornil(state, 2) ? strict::log(number) : logarithm(number, luaL_checknumber(state, 2)));
}

int luaPow(lua_State* state) {
  const double base = luaL_checknumber(state, 1);
  return giveNumber(state, strict::pow(base, luaL_checknumber(state, 2)));
}

int luaFrexp(lua_State* state) {
  int exponent = 0;
  lua_pushnumber(state, std::frexp(luaL_checknumber(state, 1), &exponent));
  lua_pushinteger(state, exponent);
  return 2;
}

int luaLdexp(lua_State* state) {
  const double mantissa = luaL_checknumber(state, 1);
  return giveNumber(state, std::ldexp(mantissa, static_cast<int>(luaL_checkinteger(state, 2))));
}

}  // namespace

int pinLuaMath(lua_State* state) {
  static constexpr std::array<luaL_Reg, 16> kFunctions{{
      {"sin", ofOneNumber<strict::sin>},
      {"cos", ofOneNumber<strict::cos>},
      {"tan", ofOneNumber<tangent>},
      {"asin", ofOneNumber<strict::asin>},
      {"acos", ofOneNumber<strict::acos>},
      {"atan", luaAtan},
      {"exp", ofOneNumber<strict::exp>},
      {"log", luaLog},
      {"sinh", ofOneNumber<hyperbolicSine>},
      {"cosh", ofOneNumber<hyperbolicCosine>},
      {"tanh", ofOneNumber<hyperbolicTangent>},
      {"log10", ofOneNumber<decimalLogarithm>},
      {"pow", luaPow},
      {"frexp", luaFrexp},
      {"ldexp", luaLdexp},
      {nullptr, nullptr},
  }};
  lua_getglobal(state, LUA_MATHLIBNAME);
  luaL_setfuncs(state, kFunctions.data(), 0);
  return 0;
}

}  // namespace zygote
