#include "game/obstacles/view/model_cache.hpp"

#include "core/text.hpp"
#include "scene/obj_file.hpp"

namespace zygote::obstacles {

std::shared_ptr<const Model> ModelCache::toy(const std::string& name) {
  if (const auto found = models_.find(name); found != models_.end()) return found->second;
  Model model = loadObj(folder_.find(name + ".obj"), warn_, folder_);
  for (SceneNode& node : model.nodes) {
    if (node.material.texture) node.material.texture = shared(node.material.texture);
  }
  return models_[name] = std::make_shared<const Model>(std::move(model));
}

std::shared_ptr<const Model> ModelCache::dyed(const std::string& name) {
  if (const auto found = dyed_.find(name); found != dyed_.end()) return found->second;
  Model model = *toy(name);
  for (SceneNode& node : model.nodes) {
    if (!node.primitive || !node.material.texture) continue;
    const Image& texture = *node.material.texture;
    auto mesh = std::make_shared<Primitive>(*node.primitive);
    for (Vertex& vertex : mesh->vertices) {
      const glm::ivec2 at(glm::fract(vertex.uv) * Vec2(texture.width - 1, texture.height - 1));
      const Pixel pixel = texture.at(at.x, at.y);
      vertex.colour = Vec3(pixel.red, pixel.green, pixel.blue) / 255.0F;
    }
    node.primitive = std::move(mesh);
    node.material.texture.reset();
  }
  return dyed_[name] = std::make_shared<const Model>(std::move(model));
}

std::shared_ptr<const Model> ModelCache::part(const std::string& name, const std::string& object) {
  return partOf(*toy(name), name, object);
}

std::shared_ptr<const Model> ModelCache::dyedPart(const std::string& name, const std::string& object) {
  std::shared_ptr<const Model>& made = dyed_[name + "/" + object];
  if (!made) made = partOf(*dyed(name), name, object);
  return made;
}

std::shared_ptr<const Model> ModelCache::partOf(const Model& model, const std::string& name,
                                                const std::string& object) const {
  for (const SceneNode& node : model.nodes) {
    if (node.name == object && node.primitive) return modelOf(node.primitive, node.material);
  }
  throw Error(folder_.find(name + ".obj"), "there is no object named " + inQuotes(object));
}

std::shared_ptr<const Image> ModelCache::shared(const std::shared_ptr<const Image>& texture) {
  for (const std::shared_ptr<const Image>& known : textures_) {
    if (known == texture || *known == *texture) return known;
  }
  return textures_.emplace_back(texture);
}

}  // namespace zygote::obstacles
