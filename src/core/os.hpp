// All that the programs need of the operating system beyond the standard library and SDL. Each system has one file
// that implements it. A failure is a std::system_error, to which core/file adds the file's name.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace zygote::os {

/// Where the running program really is.
Path executable();
Path homeFolder();
/// The user's folders for every program's settings, and for their saved data.
Path configHome();
Path dataHome();
/// The folders that have no parent: "/", or each drive.
std::vector<Path> rootFolders();

/// Writes `temporary`, syncs it, and renames it to `file`. The old file's Unix mode is kept.
void replaceFile(const Path& file, const Path& temporary, std::string_view bytes);
int processId();
bool hasEnded(int process);
bool isWritable(const Path& file);
/// A name from a file's text, which may not be UTF-8. Linux takes any bytes. On Windows, where a Path can't be made of
/// such a name, they become U+FFFD.
std::string asFileName(std::string_view bytes);
/// Whether this system lets files and folders have each of the names in a path.
bool canName(const Path& relative);
/// Differs after each save, replacement or removal.
std::string fileStamp(const Path& file);

/// An advisory lock on an existing file or folder, which the system frees if the program dies.
class FileLock {
 public:
  enum class Wait { No, Yes };

  FileLock(const Path& file, Wait wait);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  /// Whether another program has it. Where the file can't be locked at all, none does.
  bool isTaken() const { return taken_; }

 private:
  struct Held;
  std::unique_ptr<Held> held_;
  bool taken_ = false;
};

/// What arrives on standard input within `patience`, which may be nothing. At its end, no string.
std::optional<std::string> readStandardInput(std::chrono::milliseconds patience);
bool standardInputIsTerminal();

double threadProcessorSeconds();

/// The first call in a program. On Linux, a write past the limit on a file's size becomes an error, and a hang-up a
/// request to end. On Windows, the standard streams become binary, and reach the terminal if there is one.
void prepareProcess();
/// For an error that has been written to standard error: shows it in a message box if that stream leads nowhere.
void showFatalError(std::string_view program, std::string_view message);

/// Runs a program with no output, and says whether it exited with 0 within `limit`.
bool runsCleanly(const std::vector<std::string>& command, std::chrono::seconds limit);
/// For a process in which a crash is expected: no core file, and no report from the desktop.
void silenceCrashes();

}  // namespace zygote::os
