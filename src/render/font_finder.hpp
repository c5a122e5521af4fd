#pragma once

#include <memory>
#include <optional>
#include <string>

struct _FcConfig;

namespace zygote {

struct FontFile {
  std::string path;
  int index = 0;  ///< Of the face, in a file that holds several.
};

/// The system's fonts, through fontconfig.
class FontFinder {
 public:
  FontFinder();

  /// The nearest to a pattern such as "DejaVu Sans:bold".
  std::optional<FontFile> find(const char* pattern) const;

 private:
  std::unique_ptr<_FcConfig, void (*)(_FcConfig*)> config_;
};

}  // namespace zygote
