#include "core/file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include "core/text.hpp"

namespace zygote {
namespace {

class Descriptor {
 public:
  Descriptor(const Path& file, int flags) : number_(::open(file.c_str(), flags | O_CLOEXEC, 0666)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (isOpen()) ::close(number_);
  }

  bool isOpen() const { return number_ >= 0; }
  int number() const { return number_; }

 private:
  int number_;
};

Error systemError(const Path& file, std::string_view doing) {
  return {file, fmt::format("cannot {}: {}", doing, std::generic_category().message(errno))};
}

bool writeAll(const Descriptor& descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor.number(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

std::string fromUtf16(const Path& file, std::string_view bytes, bool bigEndian) {
  if (bytes.size() % 2 != 0) throw Error(file, "is UTF-16 text that was cut off in the middle of a character");
  const auto unit = [&](std::size_t at) {
    const char32_t first = static_cast<unsigned char>(bytes[at]);
    const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
    return static_cast<char32_t>(bigEndian ? first << 8U | second : second << 8U | first);
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t character = unit(at);
    if ((character & 0xfc00U) == 0xd800 && at + 2 < bytes.size() && (unit(at + 2) & 0xfc00U) == 0xdc00) {
      at += 2;
      character = 0x10000 + ((character & 0x3ffU) << 10U | (unit(at) & 0x3ffU));
    }
    appendUtf8(text, character);
  }
  return text;
}

std::string withPlainLineEnds(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  char previous = 0;
  for (const char letter : text) {
    if (letter != '\n' || previous != '\r') result += letter == '\r' ? '\n' : letter;
    previous = letter;
  }
  return result;
}

}  // namespace

std::string readBytes(const Path& file, std::size_t maxBytes) {
  const Descriptor descriptor(file, O_RDONLY);
  struct stat facts {};
  if (!descriptor.isOpen() || ::fstat(descriptor.number(), &facts) != 0) throw systemError(file, "open it");
  if (S_ISDIR(facts.st_mode)) throw Error(file, "is a folder, not a file");

  // A pipe has no size, so the limit is checked while reading too.
  std::string bytes;
  std::array<char, 65536> block{};
  while (std::max(bytes.size(), static_cast<std::size_t>(facts.st_size)) <= maxBytes) {
    const ssize_t count = ::read(descriptor.number(), block.data(), block.size());
    if (count == 0) return bytes;
    if (count < 0 && errno != EINTR) throw systemError(file, "read it");
    if (count > 0) bytes.append(block.data(), static_cast<std::size_t>(count));
  }
  throw Error(file, fmt::format("is larger than the limit of {} MB", maxBytes / kMebibyte));
}

std::string readText(const Path& file, std::size_t maxBytes) {
  return decodeText(file, readBytes(file, maxBytes));
}

std::string decodeText(const Path& file, std::string bytes) {
  if (isUtf16(bytes)) {
    bytes = fromUtf16(file, std::string_view(bytes).substr(2), bytes.front() == '\xfe');
  } else if (bytes.starts_with("\xef\xbb\xbf")) {
    bytes.erase(0, 3);
  }
  if (bytes.find('\0') != std::string::npos) {
    throw Error(file, fmt::format("is {}, not text", recogniseFormat(bytes).value_or("binary data")));
  }
  return withPlainLineEnds(bytes);
}

bool isUtf16(std::string_view bytes) {
  return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
}

std::optional<std::string_view> recogniseFormat(std::string_view bytes) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 11> kSignatures{{
      {"\x89PNG", "a PNG image"},
      {"\xff\xd8\xff", "a JPEG image"},
      {"GIF8", "a GIF image"},
      {"BM", "a BMP image"},
      {"II*", "a TIFF image"},
      {"RIFF", "a WebP image or a WAV sound"},
      {"OggS", "an Ogg sound"},
      {"PK\x03\x04", "a ZIP archive"},
      {"%PDF", "a PDF document"},
      {"\x1bLua", "compiled Lua"},
      {"\177ELF", "a program"},
  }};
  for (const auto& [signature, name] : kSignatures) {
    if (bytes.starts_with(signature)) return name;
  }
  return std::nullopt;
}

void writeAtomically(const Path& file, std::string_view bytes) {
  struct stat old {};
  const bool exists = ::stat(file.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    // A device or a pipe must be written to, not replaced.
    const Descriptor descriptor(file, O_WRONLY);
    if (!descriptor.isOpen() || !writeAll(descriptor, bytes)) throw systemError(file, "write it");
    return;
  }

  // Through a symbolic link, replace what it points to and keep the link.
  std::error_code unresolved;
  const Path resolved = std::filesystem::canonical(file, unresolved);
  const Path& target = unresolved ? file : resolved;
  const Path temporary = target.parent_path() / fmt::format(".zygote-{}-{}.tmp", ::getpid(), ::gettid());
  const Descriptor descriptor(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW);
  if (!descriptor.isOpen()) throw systemError(file, "write it");
  if (exists) ::fchmod(descriptor.number(), old.st_mode & 0777U);
  if (!writeAll(descriptor, bytes) || ::fsync(descriptor.number()) != 0 ||
      ::rename(temporary.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    ::unlink(temporary.c_str());
    errno = cause;
    throw systemError(file, "write it");
  }
}

void checkWritable(const Path& file) {
  std::error_code ignored;
  if (std::filesystem::is_directory(file, ignored)) throw Error(file, "is a folder, not a file");
  const Path folder = file.has_parent_path() ? file.parent_path() : ".";
  const Path& needed = std::filesystem::exists(file, ignored) ? file : folder;
  if (::access(needed.c_str(), W_OK) != 0) throw systemError(file, "write it");
}

void makeFolder(const Path& folder) {
  std::error_code problem;
  std::filesystem::create_directories(folder, problem);
  if (problem) throw Error(folder, fmt::format("cannot make this folder: {}", problem.message()));
}

FileWatch::FileWatch(Path file) : file_(std::move(file)), stamp_(stamp()) {}

bool FileWatch::changed() {
  const std::string before = std::exchange(stamp_, stamp());
  return before != stamp_;
}

std::string FileWatch::stamp() const {
  struct stat facts {};
  if (::stat(file_.c_str(), &facts) != 0) return "";
  return fmt::format("{} {} {}.{}", facts.st_ino, facts.st_size, facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec);
}

}  // namespace zygote
