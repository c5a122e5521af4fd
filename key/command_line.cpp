#include "command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "core/text.hpp"

namespace zygote {
namespace {

constexpr int kBadFlags = 2;

void addWaveFlags(CLI::App& parser, CLI::Option* waveFlag, EditorOptions& options) {
  const auto add = [&](const WaveSetting& setting, const std::function<void(double)>& store, bool whole) {
    const std::string flag = "--" + lowercase(setting.name);
    const auto read = [=](const std::string& word) {
      const std::optional<double> number = whole && !parseInteger(word) ? std::nullopt : parseNumber(word);
      if (!number || static_cast<float>(*number) < setting.min || static_cast<float>(*number) > setting.max) {
        throw CLI::ValidationError(flag, fmt::format("{} is not a {}number from {} to {}", inQuotes(word),
                                                     whole ? "whole " : "", setting.min, setting.max));
      }
      store(*number);
    };
    parser.add_option_function<std::string>(flag, read, setting.help)->type_name("N")->needs(waveFlag)->group("Wave");
  };
  for (const WaveSetting& setting : kWaveSettings) {
    add(
        setting, [&](double number) { setting.set(options.wave, static_cast<float>(number)); },
        setting.whole != nullptr);
  }
  add(
      {"Frames", "Rescale the clip to this length first", 1, kMaxFrames},
      [&](double number) { options.waveFrames = static_cast<int>(number); }, true);
}

}  // namespace

std::variant<EditorOptions, int> parseEditorOptions(int count, const char* const* arguments) {
  using Job = EditorOptions::Job;
  EditorOptions options;
  std::string modelFile;
  std::string keyFile;
  std::string output;
  std::string frame = "0";
  CLI::App parser("Animates the Lua models of Zygote. With no flag, it opens the editor.", "keyedit");
  parser.set_version_flag("--version", "keyedit " ZYGOTE_VERSION);
  parser.add_option("MODEL.lua", modelFile, "The model; by default the player's, with its swim cycle")->type_name("");
  parser.add_option("KEYS.key", keyFile, "Its animation; by default a new one")->type_name("");
  const std::map<Job, CLI::Option*> jobs{
      {Job::Describe,
       parser.add_flag("--describe")->description("Print the length, the joints and the shapes' positions as JSON")},
      {Job::Bake, parser.add_flag("--bake")->description("Print every frame, every joint keyed, as a KEY file")},
      {Job::Export,
       parser.add_option("--export", output, "Write the model and animation as glTF 2.0")->type_name("FILE.glb")},
      {Job::Screenshot,
       parser.add_option("--screenshot", output, "Draw the model, framed to fit")->type_name("FILE.png")},
      {Job::Wave, parser
                      .add_option("--wave", options.waveRoots,
                                  "Print the keys with a wave down the chain from this joint; may be repeated")
                      ->type_name("JOINT")
                      ->allow_extra_args(false)}};
  const CLI::Option* frameFlag =
      parser.add_option("--frame", frame, "The frame to describe or draw, from 0; it wraps round")->type_name("N");
  addWaveFlags(parser, jobs.at(Job::Wave)->group("Wave"), options);

  try {
    parser.parse(count, arguments);
    for (const auto& [job, flag] : jobs) {
      if (flag->count() == 0) continue;
      if (options.job != Job::Edit) throw CLI::ValidationError(flag->get_name(), "keyedit does one job at a time");
      options.job = job;
    }
    const std::optional<std::int64_t> number = parseInteger(frame);
    if (!number || *number < 0 || *number > std::numeric_limits<int>::max()) {
      throw CLI::ValidationError("--frame", inQuotes(frame) + " is not a frame number, counted from 0");
    }
    if (frameFlag->count() > 0 && options.job != Job::Describe && options.job != Job::Screenshot) {
      throw CLI::ValidationError("--frame", "it goes with --describe or --screenshot");
    }
    options.frame = static_cast<int>(*number);
  } catch (const CLI::Success& finished) {
    return parser.exit(finished);
  } catch (const CLI::ParseError& error) {
    fmt::print(stderr, "keyedit: {}\nkeyedit --help lists the flags.\n", error.what());
    return kBadFlags;
  }
  options.modelFile = modelFile;
  options.keyFile = keyFile;
  options.output = output;
  return options;
}

}  // namespace zygote
