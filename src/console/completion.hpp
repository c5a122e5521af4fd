#pragma once

#include "console/console.hpp"

namespace zygote {

/// The ways to finish the word that a line ends in.
struct Completion {
  std::size_t typed = 0;     ///< How many of the line's last bytes a choice replaces.
  Words choices;             ///< In order. A folder ends in "/".
  std::string ending = " ";  ///< What follows a whole word.
  std::string usage;         ///< Of the command whose argument it is.
};

Completion completionOf(const Console& console, std::string_view line);

/// Lines that list the choices down aligned columns, as `ls` does, in at most `width` characters if each fits.
/// Those of one character come first, on a line of their own.
Words inColumns(const Words& choices, std::size_t width);

}  // namespace zygote
