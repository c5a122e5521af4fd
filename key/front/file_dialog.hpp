#pragma once

#include "core/error.hpp"
#include "front/dialogs.hpp"

namespace zygote {

struct FileRequest {
  std::string title;
  std::string verb;       ///< On the button.
  std::string extension;  ///< With its dot. Only such files are listed.
  Path suggestion;        ///< It opens in this file's folder, with its name typed in.
  bool writes = false;    ///< It adds a missing extension, and asks before replacing a file other than `current`.
  Path current;
  std::function<void(const Path& file)> accept;
  /// If set, it says for which files `accept` will ask a question of its own, in place of that one.
  std::function<bool(const Path& file)> asksItself;
};

/// A dialog that browses folders. A typed name may be a whole path, and a typed folder is entered.
void chooseFile(Dialogs& dialogs, const FileRequest& request);

}  // namespace zygote
