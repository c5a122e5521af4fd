#include "core/file.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <thread>
#include <utility>

#include "core/os.hpp"

namespace zygote {
namespace {

namespace fs = std::filesystem;

Error systemError(const Path& file, std::string_view doing, int cause = errno) {
  return {file, fmt::format("cannot {}: {}", doing, std::generic_category().message(cause))};
}

void refuseFolder(const Path& file) {
  if (std::error_code ignored; fs::is_directory(file, ignored)) throw Error(file, "is a folder, not a file");
}

/// The bytes begin with their byte-order mark. Half of a surrogate pair becomes U+FFFD.
std::string fromUtf16(const Path& file, std::string_view bytes) {
  if (bytes.size() % 2 != 0) throw Error(file, "is UTF-16 text that was cut off in the middle of a character");
  const std::size_t high = bytes.front() == '\xfe' ? 0 : 1;
  std::u16string units;
  for (std::size_t at = 2; at < bytes.size(); at += 2) {
    units += static_cast<char16_t>(static_cast<std::uint8_t>(bytes[at + high]) << 8U |
                                   static_cast<std::uint8_t>(bytes[at + 1 - high]));
  }
  for (std::size_t at = 0; at < units.size(); ++at) {
    const bool isPair = units[at] >> 10U == 0x36 && units[at + 1] >> 10U == 0x37;
    if (isPair) ++at;
    if (!isPair && units[at] >> 11U == 0x1b) units[at] = u'\ufffd';
  }
  return utf8::utf16to8(units);
}

std::string withPlainLineEnds(std::string text) {
  std::size_t kept = 0;
  char previous = 0;
  for (const char letter : text) {
    if (letter != '\n' || previous != '\r') text[kept++] = letter == '\r' ? '\n' : letter;
    previous = letter;
  }
  text.resize(kept);
  return text;
}

}  // namespace

std::string readBytes(const Path& file, std::size_t maxBytes) {
  refuseFolder(file);
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw systemError(file, "open it");

  // A pipe has no size, so the limit is checked while reading too.
  std::error_code sizeless;
  const std::uintmax_t size = fs::file_size(file, sizeless);
  std::string bytes;
  if (!sizeless && size <= maxBytes) bytes.reserve(size);
  std::array<char, 65536> block{};
  while ((sizeless || size <= maxBytes) && bytes.size() <= maxBytes) {
    if (stream.bad()) throw systemError(file, "read it");
    if (stream.eof()) return bytes;
    bytes.append(block.data(), static_cast<std::size_t>(stream.read(block.data(), block.size()).gcount()));
  }
  throw Error(file, fmt::format("is larger than the limit of {} MB", maxBytes / kMebibyte));
}

std::string readText(const Path& file, std::size_t maxBytes) {
  return decodeText(file, readBytes(file, maxBytes));
}

std::string decodeText(const Path& file, std::string bytes) {
  if (isUtf16(bytes)) {
    bytes = fromUtf16(file, bytes);
  } else if (bytes.starts_with("\xef\xbb\xbf")) {
    bytes.erase(0, 3);
  }
  if (bytes.find('\0') != std::string::npos) {
    throw Error(file, fmt::format("is {}, not text", imageFormatOf(bytes).value_or("binary data")));
  }
  return withPlainLineEnds(std::move(bytes));
}

bool isUtf16(std::string_view bytes) {
  return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
}

std::optional<std::string_view> imageFormatOf(std::string_view bytes) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kSignatures{{
      {"\x89PNG", "a PNG image"},
      {"\xff\xd8\xff", "a JPEG image"},
      {"GIF8", "a GIF image"},
      {"BM", "a BMP image"},
      {"II*", "a TIFF image"},
      {"RIFF", "a WebP image or a WAV sound"},
  }};
  for (const auto& [signature, name] : kSignatures) {
    if (bytes.starts_with(signature)) return name;
  }
  return std::nullopt;
}

void writeAtomically(const Path& file, std::string_view bytes) {
  std::error_code problem;
  // A device or a pipe must be written to, not replaced.
  if (fs::is_other(file, problem)) return appendTo(file, bytes);
  if (!os::canName(file.filename())) throw Error(file, "cannot write it: this system does not allow that name");
  // Through a symbolic link, replace what it points to and keep the link.
  Path target = fs::canonical(file, problem);
  if (problem) target = file;
  removeStaleTemporaries(target.parent_path());
  const std::size_t thread = std::hash<std::thread::id>()(std::this_thread::get_id());
  try {
    os::replaceFile(target, target.parent_path() / fmt::format(".zygote-{}-{}.tmp", os::processId(), thread), bytes);
  } catch (const std::system_error& error) {
    throw systemError(file, "write it", error.code().value());
  }
}

void removeStaleTemporaries(const Path& folder) {
  const Path prefix = ".zygote-";
  std::error_code problem;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, problem), end; entry != end;
       entry.increment(problem)) {
    // On Windows, another program's file may have a name that is not text.
    const Path name = entry->path().filename();
    if (!name.native().starts_with(prefix.native()) || name.extension() != ".tmp") continue;
    int writer = 0;
    if (std::sscanf(name.string().c_str(), ".zygote-%9d-", &writer) != 1 || writer <= 0) continue;
    if (std::error_code kept; os::hasEnded(writer) && !entry->is_directory(kept)) fs::remove(entry->path(), kept);
  }
}

void appendTo(const Path& file, std::string_view bytes) {
  std::error_code sizeless;
  const std::uintmax_t size = fs::file_size(file, sizeless);
  if (std::ofstream(file, std::ios::binary | std::ios::app) << bytes << std::flush) return;
  const int cause = errno;
  if (!sizeless) fs::resize_file(file, size, sizeless);
  throw systemError(file, "write it", cause);
}

void checkWritable(const Path& file) {
  refuseFolder(file);
  const Path folder = file.has_parent_path() ? file.parent_path() : ".";
  if (!os::isWritable(isThere(file) ? file : folder)) throw systemError(file, "write it");
}

bool isThere(const Path& file) {
  std::error_code ignored;
  return fs::exists(file, ignored);
}

bool isRegularFile(const Path& file) {
  std::error_code ignored;
  return fs::is_regular_file(file, ignored);
}

void makeFolder(const Path& folder) {
  std::error_code problem;
  std::filesystem::create_directories(folder, problem);
  if (problem) throw Error(folder, fmt::format("cannot make this folder: {}", problem.message()));
}

FileWatch::FileWatch(Path file) : file_(std::move(file)), stamp_(os::fileStamp(file_)) {}

bool FileWatch::changed() {
  const std::string before = std::exchange(stamp_, os::fileStamp(file_));
  return before != stamp_;
}

FileSetWatch FileSetWatch::ofFolders(const std::vector<Path>& folders) {
  FileSetWatch watch;
  std::error_code ignored;
  for (const Path& folder : folders) {
    for (const auto& entry : fs::directory_iterator(folder, ignored)) watch.add(entry.path());
  }
  return watch;
}

bool FileSetWatch::changed() {
  return std::ranges::count_if(files_, [](FileWatch& file) { return file.changed(); }) > 0;
}

}  // namespace zygote
