#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/error.hpp"

struct _FcConfig;

namespace zygote {

struct FontFile {
  std::string path;
  int index = 0;  ///< Of the face, in a file that holds several.
};

/// The fonts in the data root's fonts/, which only a package has, or else the system's. Both go through fontconfig.
class FontFinder {
 public:
  explicit FontFinder(const Path& dataRoot);

  /// The nearest to a pattern such as "DejaVu Sans:bold".
  std::optional<FontFile> find(const char* pattern) const;

 private:
  std::unique_ptr<_FcConfig, void (*)(_FcConfig*)> config_;
};

}  // namespace zygote
