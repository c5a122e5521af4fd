// Reading and writing whole files. Every failure is an Error that names the file and the cause.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace zygote {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20U;

std::string readBytes(const Path& file, std::size_t maxBytes);

/// The file as UTF-8 with "\n" line ends and no byte-order mark, however it was saved: CRLF, CR, or UTF-16.
std::string readText(const Path& file, std::size_t maxBytes = 64 * kMebibyte);

/// The same for bytes that have been read already. `file` is for messages.
std::string decodeText(const Path& file, std::string bytes);

/// Whether the bytes start with UTF-16's byte-order mark.
bool isUtf16(std::string_view bytes);

/// The kind of image that the first bytes begin, such as "a JPEG image", for telling a user that it is the wrong file.
std::optional<std::string_view> imageFormatOf(std::string_view bytes);

/// Whatever happens, the file is afterwards whole: the old one or the new. Its folder must exist.
void writeAtomically(const Path& file, std::string_view bytes);
/// Removes the temporary files that programs which have since died left in a folder.
void removeStaleTemporaries(const Path& folder);

/// If it fails, a file is left as long as it was.
void appendTo(const Path& file, std::string_view bytes);

/// Finds out early, and without touching it, that a file could not be written.
void checkWritable(const Path& file);

/// Whether it exists. A path that can't be looked at does not.
bool isThere(const Path& file);
bool isRegularFile(const Path& file);

/// Makes the folder, and those above it, where they are missing.
void makeFolder(const Path& folder);

/// Notices when a file has been saved, replaced or removed.
class FileWatch {
 public:
  explicit FileWatch(Path file);

  /// True once for each change since construction or the last call.
  bool changed();
  const Path& file() const { return file_; }

 private:
  Path file_;
  std::string stamp_;
};

/// The same for several files.
class FileSetWatch {
 public:
  void add(const Path& file) { files_.emplace_back(file); }
  /// Of every file that is now in these folders.
  static FileSetWatch ofFolders(const std::vector<Path>& folders);

  bool changed();

 private:
  std::vector<FileWatch> files_;
};

}  // namespace zygote
