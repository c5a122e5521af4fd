#include "play/recorder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/file.hpp"
#include "play/play_commands.hpp"
#include "play/start_json.hpp"

namespace zygote {
namespace {

/// So that the recording plays from any working directory. A level's name is left as it is.
std::string anchored(const std::string& nameOrFile) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(nameOrFile, ignored)) return nameOrFile;
  return std::filesystem::absolute(nameOrFile, ignored).string();
}

}  // namespace

Recorder::Recorder(Play& play, Path file) : play_(play), file_(std::move(file)) {
  script_ = fmt::format("# A Zygote recording. Watch it with: zygote --replay FILE\nrules {}\nbuild {}\n",
                        kRulesVersion, buildStamp());
  checkWritable(file_);
  play_.observe(*this);
}

Recorder::~Recorder() {
  play_.forget(*this);
}

void Recorder::save() {
  if (game_.empty()) return;
  if (!play_.isDemonstration()) writeCheck();
  write("");
  writeAtomically(file_, script_);
}

void Recorder::started(const std::string& command) {
  writeRules();
  if (command.empty() || game_.empty()) {
    writeStart();
  } else {
    write(command);
  }
  input_ = {};
}

void Recorder::intervened(const std::string& command) {
  writeRules();
  write(command);
}

void Recorder::ticked(const Input& input) {
  if (play_.rules != rules_) writeRules();
  const auto actions = play_.game().actions();
  for (std::size_t action = 0; action < actions.size(); ++action) {
    const float amount = input[action];
    if (amount == input_[action]) continue;
    if (amount == 0 || amount == 1) {
      write(fmt::format("{} {}", amount == 1 ? "hold" : "release", actions[action].name));
    } else {
      write(fmt::format("axis {} {}", actions[action].name, amount));
    }
  }
  input_ = input;
  ++unwrittenTicks_;
  if (++uncheckedTicks_ == kTicksPerSecond) writeCheck();
}

void Recorder::write(const std::string& line) {
  if (unwrittenTicks_ > 0) script_ += fmt::format("wait {}\n", std::exchange(unwrittenTicks_, 0));
  if (!line.empty()) script_.append(line).append("\n");
}

void Recorder::writeRules() {
  const std::vector<Command> written = ruleVariables(rules_);
  const std::vector<Command> current = ruleVariables(play_.rules);
  for (std::size_t i = 0; i < current.size(); ++i) {
    if (current[i].value() != written[i].value()) write(fmt::format("{} {}", current[i].name, current[i].value()));
  }
  rules_ = play_.rules;
}

void Recorder::writeStart() {
  if (std::exchange(game_, play_.info().name) != play_.info().name) write(fmt::format("game {}", game_));
  Start start = play_.origin();
  const std::vector<LevelInfo> levels = play_.game().levels();
  if (start.level.empty()) start.level = levels.at(0).name;
  const bool listed =
      std::any_of(levels.begin(), levels.end(), [&](const LevelInfo& level) { return level.name == start.level; });
  if (listed && start == Start{.level = start.level, .seed = start.seed}) {
    write(fmt::format("seed {}\nlevel {}", start.seed, start.level));
    return;
  }
  if (!listed) start.level = anchored(start.level);
  start.ceiling = anchored(start.ceiling);
  write(fmt::format("resume {}", jsonText(toJson(start))));
}

void Recorder::writeCheck() {
  write(fmt::format("checkhash {}", hashText(play_.game())));
  uncheckedTicks_ = 0;
}

}  // namespace zygote
