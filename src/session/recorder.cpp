#include "session/recorder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/file.hpp"
#include "session/session_commands.hpp"
#include "session/start_json.hpp"

namespace zygote {
namespace {

/// So that the recording plays from any working directory. A level's name is left as it is.
std::string anchored(const std::string& nameOrFile) {
  std::error_code ignored;
  if (!isRegularFile(nameOrFile)) return nameOrFile;
  return std::filesystem::absolute(nameOrFile, ignored).string();
}

}  // namespace

Recorder::Recorder(GameSession& session, Path file) : session_(session), file_(std::move(file)) {
  script_ = fmt::format("# A Zygote recording. Watch it with: zygote --replay FILE\nrules {}\nbuild {}\n",
                        kRulesVersion, buildStamp());
  checkWritable(file_);
  session_.observe(*this);
}

Recorder::~Recorder() {
  session_.forget(*this);
}

void Recorder::save() {
  if (game_.empty()) return;
  if (!session_.isAttractMode()) writeCheck();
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
  if (session_.options != options_) writeRules();
  const auto& actions = session_.info().actions;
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
  const std::vector<Command> written = optionVariables(options_);
  const std::vector<Command> current = optionVariables(session_.options);
  for (std::size_t i = 0; i < current.size(); ++i) {
    if (current[i].value() != written[i].value()) write(fmt::format("{} {}", current[i].name, current[i].value()));
  }
  options_ = session_.options;
}

void Recorder::writeStart() {
  if (std::exchange(game_, session_.info().name) != session_.info().name) write(fmt::format("game {}", game_));
  StartState start = session_.origin();
  const std::vector<LevelInfo> levels = session_.info().levels();
  if (start.level.empty()) start.level = levels.at(0).name;
  const bool listed = std::ranges::any_of(levels, [&](const LevelInfo& level) { return level.name == start.level; });
  if (listed && start == StartState{.level = start.level, .seed = start.seed}) {
    write(fmt::format("seed {}\nlevel {}", start.seed, start.level));
    return;
  }
  if (!listed) start.level = anchored(start.level);
  for (Json& field : start.carried) {
    if (field.is_string()) field = anchored(field);
  }
  write(fmt::format("resume {}", jsonText(toJson(start))));
}

void Recorder::writeCheck() {
  write(fmt::format("checkhash {}", hashText(session_.game())));
  uncheckedTicks_ = 0;
}

}  // namespace zygote
