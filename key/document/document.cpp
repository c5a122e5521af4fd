#include "document/document.hpp"

#include "scene/lua_model.hpp"

namespace zygote {

Document::Document(const Path& modelFile, const Path& keyFile, const Warn& warn)
    : modelWatch_(modelFile), model_(std::make_shared<const Model>(loadLuaModel(modelFile, warn))) {
  loadKeys(keyFile, warn);
}

bool Document::isModified() const {
  return keys() != saved_.keys || (!work().unkeyed.empty() && work().unkeyed != saved_.unkeyed);
}

void Document::saveKeys(const Path& file) {
  writeAtomically(file, writeKeys(keys(), *model_));
  keyFile_ = file;
  saved_ = work();
}

void Document::loadKeys(const Path& file, const Warn& warn) {
  history_ = History(file.empty() ? KeyFile{kNewClipFrames} : zygote::loadKeys(file, *model_, warn));
  keyFile_ = file;
  saved_ = work();
}

bool Document::reloadModelIfChanged(const Warn& warn) {
  if (!modelWatch_.changed()) return false;
  model_ = std::make_shared<const Model>(loadLuaModel(modelFile(), warn));
  return true;
}

}  // namespace zygote
