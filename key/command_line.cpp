#include "command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "core/text.hpp"

namespace zygote {
namespace {

constexpr int kBadFlags = 2;

double readSetting(const WaveSetting& setting, const std::string& word, bool whole) {
  const std::optional<double> number = whole && !parseInteger(word) ? std::nullopt : parseNumber(word);
  if (!number || static_cast<float>(*number) < setting.min || static_cast<float>(*number) > setting.max) {
    throw CLI::ValidationError("--" + lowercase(setting.name),
                               fmt::format("{} is not a {}number from {} to {}", inQuotes(word), whole ? "whole " : "",
                                           setting.min, setting.max));
  }
  return *number;
}

/// `--wave` and its settings, whose order on the line matters.
class WaveFlags {
 public:
  WaveFlags(CLI::App& parser, EditorOptions& options) : parser_(parser) {
    wave_ = addRepeatable("--wave",
                          "Print the keys with a wave down each limb from this joint. It may be repeated. "
                          "If a setting is too, each belongs to the --wave before it")
                ->type_name("JOINT");
    for (const WaveSetting& setting : kWaveSettings)
      settings_[addRepeatable("--" + lowercase(setting.name), setting.help)->type_name("N")->needs(wave_)] = &setting;
    const auto readFrames = [&options](const std::string& word) {
      options.waveFrames = static_cast<int>(readSetting({"Frames", "", 1, kMaxFrames}, word, true));
    };
    parser.add_option_function<std::string>("--frames", readFrames, "Rescale the clip to this length first")
        ->type_name("N")
        ->needs(wave_)
        ->group("Wave");
  }

  CLI::Option* option() const { return wave_; }

  /// Call it once the line has been parsed.
  std::vector<WaveRequest> requests() const {
    const bool shared = areSettingsShared();
    Wave common;
    std::vector<WaveRequest> requests;
    std::map<const CLI::Option*, std::size_t> uses;
    for (const CLI::Option* flag : parser_.parse_order()) {
      if (flag != wave_ && !settings_.contains(flag)) continue;
      const std::string& word = flag->results().at(uses[flag]++);
      if (flag == wave_) {
        requests.push_back({{word}, common});
        continue;
      }
      const WaveSetting& setting = *settings_.at(flag);
      setting.set(shared || requests.empty() ? common : requests.back().wave,
                  static_cast<float>(readSetting(setting, word, setting.whole != nullptr)));
    }
    if (!shared) return requests;
    // A phase that they share is one between them, so they are limbs of one wave.
    if (common.phase != 0) return {{wave_->results(), common}};
    for (WaveRequest& request : requests) request.wave = common;
    return requests;
  }

 private:
  CLI::Option* addRepeatable(const std::string& flag, const std::string& help) {
    return parser_.add_option(flag, CLI::callback_t(), help)->take_all()->group("Wave");
  }

  /// They are, wherever they stand, unless one is repeated or a phase stands between two waves.
  bool areSettingsShared() const {
    std::size_t waves = 0;
    for (const CLI::Option* flag : parser_.parse_order()) {
      if (flag == wave_) ++waves;
      if (!settings_.contains(flag)) continue;
      const bool isBetween = waves > 0 && waves < wave_->count();
      if (flag->count() > 1 || (isBetween && settings_.at(flag)->real == &Wave::phase)) return false;
    }
    return true;
  }

  CLI::App& parser_;
  CLI::Option* wave_ = nullptr;
  std::map<const CLI::Option*, const WaveSetting*> settings_;
};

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
  std::map<Job, CLI::Option*> jobs{
      {Job::Describe,
       parser.add_flag("--describe")->description("Print the length, the joints and the shapes' positions as JSON")},
      {Job::Bake, parser.add_flag("--bake")->description("Print every frame, every joint keyed, as a KEY file")},
      {Job::Export,
       parser.add_option("--export", output, "Write the model and animation as glTF 2.0")->type_name("FILE.glb")},
      {Job::Screenshot,
       parser.add_option("--screenshot", output, "Draw the model, framed to fit")->type_name("FILE.png")},
      {Job::Gif, parser.add_option("--gif", output, "Draw the clip as a looping GIF")->type_name("FILE.gif")}};
  const CLI::Option* frameFlag =
      parser.add_option("--frame", frame, "The frame to describe or draw, from 0; it wraps round")->type_name("N");
  const WaveFlags waveFlags(parser, options);
  jobs[Job::Wave] = waveFlags.option();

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
    options.waves = waveFlags.requests();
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
