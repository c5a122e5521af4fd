#pragma once

#include <functional>
#include <map>
#include <memory>

#include "core/error.hpp"
#include "core/image.hpp"
#include "core/search_path.hpp"

namespace zygote {

/// The file that a model means by a name, which may have been written on Windows, as a URI, or on another machine.
/// `layers`, if the model was found through them, may replace that file, and keep a pack's names inside it.
Path besideModel(const Path& model, std::string name, const SearchPath& layers);

/// The textures of one model file, each read once. One that can't be read is a warning, and a checkerboard.
class TextureLoader {
 public:
  TextureLoader(Path model, Warn warn, SearchPath layers)
      : model_(std::move(model)), warn_(std::move(warn)), layers_(std::move(layers)) {}

  /// From `embedded`, the bytes of an image file, or else from the file of that name.
  std::shared_ptr<const Image> load(const std::string& name, std::optional<std::string_view> embedded = {});

 private:
  Path model_;
  Warn warn_;
  SearchPath layers_;
  std::map<std::string, std::shared_ptr<const Image>> loaded_;
};

}  // namespace zygote
