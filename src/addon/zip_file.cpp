#include "addon/zip_file.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <memory>
#include <set>

#include "addon/pack.hpp"
#include "core/os.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

struct ZipEntry {
  zip_uint64_t index = 0;
  Path name;
  zip_uint64_t size = 0;
};

class ZipReader {
 public:
  explicit ZipReader(const Path& file) : file_(file), stream_(file, std::ios::binary) {
    std::error_code problem;
    size_ = std::filesystem::file_size(file, problem);
    if (problem || !stream_)
      throw Error(file, "cannot open it: " + (problem ? problem.message() : "Permission denied"));
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = zip_source_function_create(serve, this, &error);
    archive_.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
    if (!archive_) zip_source_free(source);
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (!archive_ && allowance_ < 0)
      throw Error(file, fmt::format("a pack holds at most {} files and folders", kMaxPackFiles));
    if (!archive_) throw Error(file, "cannot read it as a zip: " + cause);
    allowance_ = 2 * kMaxPackBytes;
  }
  ZipReader(const ZipReader&) = delete;
  ZipReader& operator=(const ZipReader&) = delete;

  std::vector<ZipEntry> files() const {
    std::vector<ZipEntry> entries;
    std::set<Path> folders;
    PackBudget budget(file_);
    for (zip_uint64_t index = 0; index < static_cast<zip_uint64_t>(zip_get_num_entries(archive_.get(), 0)); ++index) {
      zip_stat_t stat;
      if (zip_stat_index(archive_.get(), index, 0, &stat) != 0) throw Error(file_, zip_strerror(archive_.get()));
      const Path name = nameOf(stat.name);
      if (!name.has_filename() || std::any_of(name.begin(), name.end(), isLitter)) continue;
      if (isLink(index)) throw Error(file_, fmt::format("{} is a link, which a zip may not hold", inQuotes(stat.name)));
      for (Path folder = name.parent_path(); !folder.empty() && folders.insert(folder).second;) {
        folder = folder.parent_path();
        budget.spend(0);
      }
      budget.spend(stat.size);
      entries.push_back({index, name, stat.size});
    }
    return entries;
  }

  void extract(const ZipEntry& entry, const Path& target) const {
    const auto refuse = [&](std::string_view cause) {
      throw Error(file_, fmt::format("cannot unpack {}: {}", inQuotes(entry.name.string()), cause));
    };
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> packed(zip_fopen_index(archive_.get(), entry.index, 0),
                                                                   zip_fclose);
    if (!packed) refuse(zip_strerror(archive_.get()));
    makeFolder(target.parent_path());
    std::ofstream output(target, std::ios::binary);
    std::array<char, 65536> block{};
    zip_uint64_t written = 0;
    while (const zip_int64_t count = zip_fread(packed.get(), block.data(), block.size())) {
      if (count < 0) refuse(zip_file_strerror(packed.get()));
      written += static_cast<zip_uint64_t>(count);
      if (written > entry.size) refuse("it is larger than the zip says");
      output.write(block.data(), count);
    }
    if (!output.flush()) refuse(std::generic_category().message(errno));
  }

 private:
  Path nameOf(std::string stored) const {
    constexpr std::size_t kMaxNameLength = 1000;
    checkFileName(file_, stored);
    if (stored.size() > kMaxNameLength) throw Error(file_, fmt::format("the name {} is too long", inQuotes(stored)));
    std::ranges::replace(stored, '\\', '/');
    Path name = Path(stored).lexically_normal();
    if (name.has_root_path() || stored.find(':') == 1 || (!name.empty() && *name.begin() == "..")) {
      throw Error(file_, fmt::format("{} is outside the pack", inQuotes(stored)));
    }
    if (!os::canName(name))
      throw Error(file_, fmt::format("{} can't be a file's name on this system", inQuotes(stored)));
    return name;
  }

  bool isLink(zip_uint64_t index) const {
    constexpr zip_uint32_t kUnixLink = 0xa;  // The top of a Unix mode.
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive_.get(), index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && attributes >> 28U == kUnixLink;
  }

  /// libzip loads a zip's whole directory as it opens it. Its bytes come through here, so that a huge one is cut short.
  static zip_int64_t serve(void* reader, void* data, zip_uint64_t length, zip_source_cmd_t command) {
    ZipReader& self = *static_cast<ZipReader*>(reader);
    std::ifstream& stream = self.stream_;
    stream.clear();
    switch (command) {
      case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_SEEKABLE;
      case ZIP_SOURCE_READ:
        self.allowance_ -= static_cast<zip_int64_t>(length);
        return self.allowance_ < 0
                   ? -1
                   : stream.read(static_cast<char*>(data), static_cast<std::streamsize>(length)).gcount();
      case ZIP_SOURCE_TELL: return stream.tellg();
      case ZIP_SOURCE_SEEK: {
        const auto now = static_cast<zip_uint64_t>(stream.tellg());
        const zip_int64_t place = zip_source_seek_compute_offset(now, self.size_, data, length, nullptr);
        return place >= 0 && stream.seekg(place) ? 0 : -1;
      }
      case ZIP_SOURCE_STAT:
        static_cast<zip_stat_t*>(data)->size = self.size_;
        static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
      case ZIP_SOURCE_ERROR: {
        zip_error_t error;
        zip_error_init_with_code(&error, ZIP_ER_INCONS);
        return zip_error_to_data(&error, data, length);
      }
      default: return 0;
    }
  }

  Path file_;
  std::ifstream stream_;
  zip_uint64_t size_ = 0;
  zip_int64_t allowance_ = 4 * kMebibyte;  ///< Of bytes still to be read.
  std::unique_ptr<zip_t, void (*)(zip_t*)> archive_{nullptr, zip_discard};
};

}  // namespace

void unpackZip(const Path& zip, const Path& folder) {
  const ZipReader reader(zip);
  for (const ZipEntry& entry : reader.files()) reader.extract(entry, folder / entry.name);
}

}  // namespace zygote
