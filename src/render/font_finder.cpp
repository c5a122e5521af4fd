#include "render/font_finder.hpp"

#include <fontconfig/fontconfig.h>

namespace zygote {

FontFinder::FontFinder(const Path& dataRoot) : config_(nullptr, FcConfigDestroy) {
  std::error_code none;
  const std::filesystem::directory_iterator carried(dataRoot / "fonts", none);
  config_.reset(none ? FcInitLoadConfigAndFonts() : FcConfigCreate());
  for (const auto& font : carried) {
    FcConfigAppFontAddFile(config_.get(), reinterpret_cast<const FcChar8*>(font.path().string().c_str()));
  }
}

std::optional<FontFile> FontFinder::find(const char* pattern) const {
  using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
  const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(pattern)), FcPatternDestroy);
  if (!config_ || !wanted) return std::nullopt;
  FcConfigSubstitute(config_.get(), wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  const Pattern found(FcFontMatch(config_.get(), wanted.get(), &result), FcPatternDestroy);
  FcChar8* path = nullptr;
  if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &path) != FcResultMatch) return std::nullopt;
  FontFile file{reinterpret_cast<const char*>(path)};
  FcPatternGetInteger(found.get(), FC_INDEX, 0, &file.index);
  return file;
}

}  // namespace zygote
