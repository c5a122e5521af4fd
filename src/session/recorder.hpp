#pragma once

#include "session/game_session.hpp"

namespace zygote {

/// Writes a session down as a console script that gives the same hashes again. Each second of play is appended as
/// it ends, so a kill loses no more than that. A write that fails is one warning, and is tried again.
class Recorder : public SessionObserver {
 public:
  /// Recording begins with the next level that starts. A file that can't be written is an Error now, not at the end.
  Recorder(GameSession& session, Path file, Warn warn = {});
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder() override;

  /// Writes all that has been played so far. Here a failure is an Error.
  void save();
  void saveOrWarn();

  void started(const std::string& command) override;
  void intervened(const std::string& command) override;
  void ticked(const Input& input) override { tickedSeats({&input, 1}); }
  void tickedSeats(std::span<const Input> inputs) override;

 private:
  void write(const std::string& line);
  void writeSelection(std::size_t seat);
  void writeInput(std::size_t seat, const Input& input);
  void writeRules();
  void writeStart();
  void writeCheck();
  void flush();
  void attempt(void (Recorder::*write)());

  GameSession& session_;
  Path file_;
  Warn warn_;
  std::string script_;
  std::size_t flushed_ = 0;  ///< How much of it is in the file.
  bool failing_ = false;
  // What a replay of the script so far would have.
  std::string game_;
  GameOptions options_;
  float timeScale_ = 1;
  bool racing_ = false;
  std::size_t selected_ = 0;
  std::array<Input, kMaxSeats> inputs_;
  std::int64_t unwrittenTicks_ = 0;
  std::int64_t uncheckedTicks_ = 0;
};

}  // namespace zygote
