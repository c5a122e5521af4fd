#include "scene/texture_loader.hpp"

#include <fmt/format.h>
#include <stb_image.h>

#include <algorithm>
#include <charconv>

#include "core/file.hpp"
#include "core/os.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

/// For the kinds of image that core does not read, and those inside a model.
Image decodeImage(const Path& name, std::string_view bytes) {
  const auto* start = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(start, length, &width, &height, nullptr) && std::max(width, height) > kMaxImageSide) {
    throw Error(name, fmt::format("is {0}x{1}; the largest image is {2}x{2}", width, height, kMaxImageSide));
  }
  const std::unique_ptr<stbi_uc, void (*)(void*)> samples(
      stbi_load_from_memory(start, length, &width, &height, nullptr, sizeof(Pixel)), stbi_image_free);
  if (!samples || width < 1 || height < 1) throw Error(name, "is not an image that can be read");
  Image image(width, height);
  std::copy_n(reinterpret_cast<const Pixel*>(samples.get()), image.values.size(), image.values.begin());
  return image;
}

Image standInTexture() {
  constexpr int kSide = 32;
  Image image(kSide, kSide);
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      image.at(column, row) = (row / 4 + column / 4) % 2 ? Pixel{235, 90, 200} : Pixel{235, 235, 235};
    }
  }
  return image;
}

/// As in a URI, where "%20" is a space.
std::string percentDecoded(std::string name) {
  for (std::size_t at = name.find('%'); at != std::string::npos && at + 3 <= name.size(); at = name.find('%', at + 1)) {
    std::uint8_t byte = 0;
    if (std::from_chars(&name[at + 1], &name[at + 3], byte, 16).ptr == &name[at + 3])
      name.replace(at, 3, 1, static_cast<char>(byte));
  }
  return name;
}

Image readTexture(const Path& file) {
  if (!isRegularFile(file)) throw Error(file, "there is no such file");
  return lowercase(file.extension().string()) == ".png" ? loadImage(file)
                                                        : decodeImage(file, readBytes(file, 128 * kMebibyte));
}

Path findBelow(const Path& folder, const std::string& name) {
  for (const std::string& spelling : {name, os::asFileName(percentDecoded(name))}) {
    if (const std::optional<Path> found = findIgnoringCase(folder, spelling)) return found->lexically_normal();
    // Another machine's absolute path: ever less of it is looked for beside the model.
    for (std::size_t slash = spelling.find('/'); slash != std::string::npos; slash = spelling.find('/', slash + 1)) {
      const Path rest = Path(spelling.substr(slash + 1)).relative_path();
      if (isRegularFile(folder / rest)) return (folder / rest).lexically_normal();
    }
  }
  return (folder / name).lexically_normal();
}

}  // namespace

Path besideModel(const Path& model, std::string name, const SearchPath& layers) {
  name = os::asFileName(name);
  std::ranges::replace(name, '\\', '/');
  const bool isLayered = !layers.game().empty() && !Path(name).has_parent_path() && isRegularFile(layers.find(name));
  Path file = isLayered ? layers.find(name) : findBelow(model.has_parent_path() ? model.parent_path() : ".", name);
  layers.confine(model, file);
  return file;
}

std::shared_ptr<const Image> TextureLoader::load(const std::string& name, std::optional<std::string_view> embedded) {
  std::shared_ptr<const Image>& image = loaded_[name];
  try {
    if (!image)
      image = std::make_shared<Image>(embedded ? decodeImage(os::asFileName(name), *embedded)
                                               : readTexture(besideModel(model_, name, layers_)));
  } catch (const Error& error) {
    warn_(located(model_, 0, fmt::format("a checkerboard stands in for the texture {}", error.what())));
    image = std::make_shared<Image>(standInTexture());
  }
  return image;
}

}  // namespace zygote
