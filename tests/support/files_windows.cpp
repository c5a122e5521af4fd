#include <gtest/gtest.h>
#include <zip.h>

#include <cstdlib>

#include "support/files.hpp"

namespace zygote::test {

void shareFolder(const Path& original, const Path& place) {
  std::filesystem::copy(original, place, std::filesystem::copy_options::recursive);
}

void zipFolder(const Path& folder, const Path& zip) {
  zip_t* archive = zip_open(zip.string().c_str(), ZIP_CREATE, nullptr);
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const std::string name = entry.path().lexically_relative(folder).generic_string();
    if (entry.is_directory()) {
      zip_dir_add(archive, name.c_str(), ZIP_FL_ENC_UTF_8);
      continue;
    }
    const zip_int64_t index = zip_file_add(
        archive, name.c_str(), zip_source_file(archive, entry.path().string().c_str(), 0, 0), ZIP_FL_ENC_UTF_8);
    // As the program zip does with a short file, whose text a test can then find.
    if (entry.file_size() < 100) zip_set_file_compression(archive, static_cast<zip_uint64_t>(index), ZIP_CM_STORE, 0);
  }
  if (zip_close(archive) != 0) throw Error(zip, zip_strerror(archive));
}

void setVariable(const char* name, const std::optional<std::string>& value) {
  ::_putenv_s(name, value.value_or("").c_str());
}

void needsPosix(std::string_view feature) {
  [&] { GTEST_SKIP() << "Windows has no " << feature; }();
  // GoogleTest takes this for a result that has been reported, and ends the test.
  throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, ""});
}

void withFullDisk(const std::function<void()>& /*work*/) {
  needsPosix("limit on the size of a process's files");
}

}  // namespace zygote::test
