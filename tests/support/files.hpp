// Files and messages, as tests need them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace zygote::test {

/// The top of the source tree, which is also the data root.
Path sourceRoot();

/// A program of this build, such as "zygote".
std::string programPath(std::string_view name);

/// A fresh folder, removed with all that it holds.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const Path& path() const { return path_; }
  Path operator/(const Path& name) const { return (path_ / name).make_preferred(); }
  /// Returns the file's path.
  Path write(const Path& name, std::string_view bytes) const;

 private:
  Path path_;
};

/// Makes `place` a folder with the files of `original`, which a test must not change.
void shareFolder(const Path& original, const Path& place);

/// Packs what a folder holds into a new zip.
void zipFolder(const Path& folder, const Path& zip);

/// Sets a variable of this process's environment. No value removes it.
void setVariable(const char* name, const std::optional<std::string>& value);

/// On Windows, ends the test here, as skipped.
void needsPosix(std::string_view feature);

/// Makes `root` a data root whose models and levels are copies, which a test may save over.
void copyDataTo(const Path& root);

/// A fresh folder that has been made one.
struct DataRoot : TempFolder {
  DataRoot() { copyDataTo(path()); }
};

/// While `work` runs, no file that this process writes can grow past a few bytes.
void withFullDisk(const std::function<void()>& work);

/// Keeps the warnings that it is given.
struct Warnings {
  std::vector<std::string> messages;

  Warn sink() {
    return [this](const std::string& message) { messages.push_back(message); };
  }
};

/// The text of the Error that `work` throws, or "no error".
std::string errorFrom(const std::function<void()>& work);

}  // namespace zygote::test
