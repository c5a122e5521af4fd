#include <fmt/format.h>

#include "command_line.hpp"
#include "core/os.hpp"
#include "core/search_path.hpp"
#include "core/text.hpp"
#include "document/describe.hpp"
#include "document/document.hpp"
#include "document/key_edits.hpp"
#include "document/wave_reach.hpp"
#include "export/gltf_writer.hpp"
#include "front/editor.hpp"

namespace zygote {
namespace {

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw Error("cannot write to standard output");
  }
}

KeyFile withWaves(const Document& document, const EditorOptions& options, const Warn& warn) {
  const Model& model = *document.model();
  KeyFile keys = document.keys();
  setLength(keys, options.waveFrames.value_or(keys.frames), Retiming::Rescale);
  for (const WaveRequest& request : options.waves) {
    JointSet joints;
    for (const std::string& name : request.roots) {
      const std::optional<std::size_t> root = model.findJoint(name);
      if (!root) throw Error(document.modelFile(), fmt::format("has no joint {}", inQuotes(name)));
      for (const std::size_t joint : chainFrom(model, *root)) joints.insert(joint);
    }
    if (const std::string skipped = describeSkipped(request.wave, model, joints); !skipped.empty()) warn(skipped);
    applyWave(keys, model, std::vector(joints.begin(), joints.end()), request.wave);
  }
  return keys;
}

void run(EditorOptions options) {
  using Job = EditorOptions::Job;
  if (options.modelFile.empty()) {
    options.modelFile = findData().find("model/sperm.lua");
    options.keyFile = findData().find("model/sperm.key");
  }
  std::vector<std::string> warnings;
  const Warn warn = [&](const std::string& message) {
    fmt::print(stderr, "keyedit: warning: {}\n", message);
    warnings.push_back(message);
  };
  Document document(options.modelFile, options.keyFile, warn);
  const Model& model = *document.model();
  // With no KEY file there is no animation to report, only the initial pose.
  const KeyFile still;
  const KeyFile& keys = options.keyFile.empty() ? still : document.keys();

  switch (options.job) {
    case Job::Describe: return print(describe(model, keys, options.frame) + '\n');
    case Job::Bake: return bake(keys, model, print);
    case Job::Wave: return print(writeKeys(withWaves(document, options, warn), model));
    case Job::Export: return writeAtomically(options.output, encodeGlb(model, {makeClip(keys, model)}));
    case Job::Screenshot:
      return writeAtomically(options.output, encodePng(photograph(std::move(document), options.frame, warn)));
    case Job::Gif: return writeAtomically(options.output, film(std::move(document), warn));
    case Job::Edit: return runEditor(std::move(document), std::vector(warnings), warn);
  }
}

}  // namespace
}  // namespace zygote

int main(int count, char** arguments) {
  zygote::os::prepareProcess();
  try {
    const auto parsed = zygote::parseEditorOptions(count, arguments);
    if (const int* status = std::get_if<int>(&parsed)) return *status;
    zygote::run(std::get<zygote::EditorOptions>(parsed));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "keyedit: %s\n", error.what());
    zygote::os::showFatalError("keyedit", error.what());
    return 1;
  }
}
