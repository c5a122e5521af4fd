// Where the project's data and the user's own files live.
#pragma once

#include "core/error.hpp"

namespace zygote {

/// The folder that holds model/, texture/ and sound/, found from where the running program really is.
Path findDataRoot();

/// $XDG_CONFIG_HOME/zygote or %APPDATA%\zygote, for settings. It may not exist yet.
Path configFolder();

/// $XDG_DATA_HOME/zygote or %APPDATA%\zygote, for progress. It may not exist yet.
Path userDataFolder();

/// A path as a user typed it, in which a leading "~/" is their home folder, and a lone "D:" is the top of a drive.
Path expandHome(std::string_view typed);

}  // namespace zygote
