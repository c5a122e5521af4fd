#include "session/recorder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/file.hpp"
#include "session/session_commands.hpp"
#include "session/start_json.hpp"

namespace zygote {
Recorder::Recorder(GameSession& session, Path file, Warn warn)
    : session_(session), file_(std::move(file)), warn_(std::move(warn)) {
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
  flush();
}

void Recorder::saveOrWarn() {
  attempt(&Recorder::save);
}

void Recorder::started(const std::string& command) {
  writeRules();
  if (command.empty() || game_.empty()) {
    writeStart();
  } else {
    write(command);
  }
  racing_ = session_.isRace();
  if (selected_ >= session_.players()) selected_ = 0;
  inputs_ = {};
  attempt(&Recorder::flush);
}

void Recorder::intervened(const std::string& command) {
  writeRules();
  writeSelection(session_.selected());
  write(command);
}

void Recorder::tickedSeats(std::span<const Input> inputs) {
  if (session_.options != options_) writeRules();
  if (std::exchange(timeScale_, session_.timeScale) != session_.timeScale)
    write(fmt::format("timescale {}", timeScale_));
  for (std::size_t seat = 0; seat < inputs.size(); ++seat) writeInput(seat, inputs[seat]);
  ++unwrittenTicks_;
  if (++uncheckedTicks_ < kTicksPerSecond) return;
  writeCheck();
  attempt(&Recorder::flush);
}

void Recorder::writeSelection(std::size_t seat) {
  if (std::exchange(selected_, seat) != seat) write(fmt::format("player {}", seat + 1));
}

void Recorder::writeInput(std::size_t seat, const Input& input) {
  const auto& actions = session_.info().actions;
  for (std::size_t action = 0; action < actions.size(); ++action) {
    const float amount = input[action];
    if (amount == inputs_[seat][action]) continue;
    writeSelection(seat);
    if (amount == 0 || amount == 1) {
      write(fmt::format("{} {}", amount == 1 ? "hold" : "release", actions[action].name));
    } else {
      write(fmt::format("axis {} {}", actions[action].name, amount));
    }
  }
  inputs_[seat] = input;
}

void Recorder::write(const std::string& line) {
  if (unwrittenTicks_ > 0) script_ += fmt::format("wait {}\n", std::exchange(unwrittenTicks_, 0));
  if (!line.empty()) script_.append(line).append("\n");
}

void Recorder::writeRules() {
  if (session_.options.rules != options_.rules) write(fmt::format("rules {}", session_.options.rules));
  const std::vector<Command> written = optionVariables(options_);
  const std::vector<Command> current = optionVariables(session_.options);
  for (std::size_t i = 0; i < current.size(); ++i) {
    if (current[i].value() != written[i].value()) write(fmt::format("{} {}", current[i].name, current[i].value()));
  }
  options_ = session_.options;
}

void Recorder::writeStart() {
  // After a race `level` would start another, so `game` ends it first.
  if (std::exchange(game_, session_.info().name) != session_.info().name || (racing_ && !session_.isRace())) {
    write(fmt::format("game {}", game_));
    selected_ = 0;
  }
  StartState start = session_.origin();
  const std::vector<LevelInfo> levels = session_.campaign().levels();
  if (start.level.empty()) start.level = levels.at(0).name;
  const bool listed = std::ranges::any_of(levels, [&](const LevelInfo& level) { return level.name == start.level; });
  if (listed && isPlainArgument(start.level) && start == StartState{.level = start.level, .seed = start.seed}) {
    write(fmt::format("seed {}\nlevel {}", start.seed, start.level));
    return;
  }
  // So that it plays from any working directory.
  const auto isRelativeFile = [](const Json& name) {
    return name.is_string() && Path(name.get<std::string>()).is_relative() && isRegularFile(name.get<std::string>());
  };
  if (std::error_code ignored;
      start.folder.empty() && ((!listed && isRelativeFile(start.level)) ||
                               std::any_of(start.carried.begin(), start.carried.end(), isRelativeFile))) {
    start.folder = std::filesystem::current_path(ignored).string();
  }
  write(fmt::format("resume {}", jsonText(toJson(start))));
}

void Recorder::writeCheck() {
  write(fmt::format("checkhash {}", hashText(session_.game())));
  uncheckedTicks_ = 0;
}

void Recorder::flush() {
  // A file that has been removed or changed is written whole again.
  std::error_code ignored;
  const bool intact = std::filesystem::is_other(file_, ignored) ||
                      (flushed_ > 0 && std::filesystem::file_size(file_, ignored) == flushed_);
  intact ? appendTo(file_, std::string_view(script_).substr(flushed_)) : writeAtomically(file_, script_);
  flushed_ = script_.size();
}

void Recorder::attempt(void (Recorder::*write)()) {
  try {
    (this->*write)();
    failing_ = false;
  } catch (const Error& error) {
    if (!std::exchange(failing_, true) && warn_)
      warn_(fmt::format("the recording is not being saved: {}", error.what()));
  }
}

}  // namespace zygote
