#pragma once

#include <memory>

#include "core/file.hpp"
#include "document/history.hpp"

namespace zygote {

/// A model, the keys being written for it, and their files. A call that throws leaves everything as it was.
class Document {
 public:
  static constexpr int kNewClipFrames = 24;

  /// With no `keyFile`, the clip is new and has no keys.
  Document(const Path& modelFile, const Path& keyFile, const Warn& warn);

  const std::shared_ptr<const Model>& model() const { return model_; }
  const Path& modelFile() const { return modelWatch_.file(); }
  /// Empty until a new clip is saved.
  const Path& keyFile() const { return keyFile_; }

  History& history() { return history_; }
  const History& history() const { return history_; }
  const Work& work() const { return history_.work(); }
  const KeyFile& keys() const { return work().keys; }

  /// Whether anything has been edited since the last load or save, and not undone.
  bool isModified() const;

  /// Whether another program has changed the KEY file since it was loaded or saved.
  bool keyFileHasChanged() const;
  /// Takes the work as it stands for what has just been loaded from that file.
  void markLoaded(const Path& file);
  /// Whether the KEY file has been saved to since it was loaded.
  bool wroteKeyFile() const { return wroteKeyFile_; }

  void saveKeys(const Path& file);
  /// Forgets the history. An empty path starts a new clip.
  void loadKeys(const Path& file, const Warn& warn);

  /// Says whether the model's file was saved since the last call, and so was loaded again.
  bool reloadModelIfChanged(const Warn& warn);

 private:
  FileWatch modelWatch_;
  std::shared_ptr<const Model> model_;
  Path keyFile_;
  bool wroteKeyFile_ = false;
  History history_;
  Work saved_;
  std::optional<std::string> savedBytes_;  ///< Of the KEY file, if it could be read.
};

}  // namespace zygote
