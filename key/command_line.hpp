#pragma once

#include <optional>
#include <variant>

#include "core/error.hpp"
#include "scene/wave.hpp"

namespace zygote {

/// One wave, on the chains from these joints.
struct WaveRequest {
  std::vector<std::string> roots;
  Wave wave;
};

struct EditorOptions {
  enum class Job { Edit, Describe, Bake, Export, Screenshot, Gif, Wave };

  Job job = Job::Edit;
  Path modelFile;
  Path keyFile;
  Path output;  ///< Of Export, Screenshot and Gif.
  int frame = 0;
  std::vector<WaveRequest> waves;
  std::optional<int> waveFrames;
};

/// Gives an exit status instead if it has printed the help, the version, or what is wrong with the flags.
std::variant<EditorOptions, int> parseEditorOptions(int count, const char* const* arguments);

}  // namespace zygote
