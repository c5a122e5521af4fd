#include "document/document.hpp"

#include "scene/lua_model.hpp"

namespace zygote {
namespace {

std::optional<std::string> bytesOf(const Path& file) {
  try {
    return isRegularFile(file) ? std::optional(readBytes(file, 256 * kMebibyte)) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

Document::Document(const Path& modelFile, const Path& keyFile, const Warn& warn)
    : modelWatch_(modelFile), model_(std::make_shared<const Model>(loadLuaModel(modelFile, warn))) {
  loadKeys(keyFile, warn);
}

bool Document::isModified() const {
  return keys() != saved_.keys || (!work().unkeyed.empty() && work().unkeyed != saved_.unkeyed);
}

bool Document::keyFileHasChanged() const {
  const std::optional<std::string> now = bytesOf(keyFile_);
  return now && now != savedBytes_;
}

void Document::markLoaded(const Path& file) {
  keyFile_ = file;
  wroteKeyFile_ = false;
  saved_ = work();
  savedBytes_ = bytesOf(keyFile_);
}

void Document::saveKeys(const Path& file) {
  writeAtomically(file, writeKeys(keys(), *model_));
  markLoaded(file);
  wroteKeyFile_ = true;
}

void Document::loadKeys(const Path& file, const Warn& warn) {
  history_ = History(file.empty() ? KeyFile{kNewClipFrames} : zygote::loadKeys(file, *model_, warn));
  markLoaded(file);
}

bool Document::reloadModelIfChanged(const Warn& warn) {
  if (!modelWatch_.changed()) return false;
  model_ = std::make_shared<const Model>(loadLuaModel(modelFile(), warn));
  return true;
}

}  // namespace zygote
