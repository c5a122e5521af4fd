#pragma once

#include <nlohmann/json.hpp>

#include "core/algebra.hpp"
#include "support/process.hpp"

namespace zygote::test {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

/// The program's path, and then these.
Words zygote(Words flags);

/// Gives the program a C library that rounds differently.
Environment withOtherLibm();

Finished runHeadless(std::string_view script, const Words& flags = {}, const Environment& environment = {});

/// Each whole line of the output that is JSON.
std::vector<Json> answersIn(std::string_view output);
/// The same, from a run that must have gone well.
std::vector<Json> answersOf(const Finished& finished);

Vec3 vectorOf(const Json& three);

}  // namespace zygote::test
