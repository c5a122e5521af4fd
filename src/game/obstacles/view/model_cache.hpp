#pragma once

#include <map>
#include <memory>
#include <string>

#include "core/error.hpp"
#include "core/search_path.hpp"
#include "scene/model.hpp"

namespace zygote::obstacles {

/// The OBJ models of one folder, each read once. Those that use the same picture share it.
class ModelCache {
 public:
  ModelCache(SearchPath folder, Warn warn) : folder_(std::move(folder)), warn_(std::move(warn)) {}

  /// NAME.obj.
  std::shared_ptr<const Model> toy(const std::string& name);
  /// The same with its texture taken into the colours of its vertices. Far away it looks no different, and it is
  /// cheaper to shade and can be simplified.
  std::shared_ptr<const Model> dyed(const std::string& name);
  /// One object of that file, as a model of one node.
  std::shared_ptr<const Model> part(const std::string& name, const std::string& object);
  /// The same of the dyed model. Each is made once.
  std::shared_ptr<const Model> dyedPart(const std::string& name, const std::string& object);

 private:
  std::shared_ptr<const Model> partOf(const Model& model, const std::string& name, const std::string& object) const;
  std::shared_ptr<const Image> shared(const std::shared_ptr<const Image>& texture);

  SearchPath folder_;
  Warn warn_;
  std::map<std::string, std::shared_ptr<const Model>> models_;
  std::map<std::string, std::shared_ptr<const Model>> dyed_;
  std::vector<std::shared_ptr<const Image>> textures_;
};

}  // namespace zygote::obstacles
