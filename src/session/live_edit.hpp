#pragma once

#include "session/game_session.hpp"

namespace zygote {

/// Reloads the level that is being played when one of its files is saved.
class LiveEdit : public SessionObserver {
 public:
  LiveEdit(GameSession& session, Warn warn) : session_(session), warn_(std::move(warn)) { session.observe(*this); }
  LiveEdit(const LiveEdit&) = delete;
  LiveEdit& operator=(const LiveEdit&) = delete;
  ~LiveEdit() override { session_.forget(*this); }

  /// Says whether there was an edit. One with a mistake is a warning, and the old level stays.
  bool poll();

  void started(const std::string& command) override;

 private:
  GameSession& session_;
  Warn warn_;
  FileSetWatch watch_;
};

}  // namespace zygote
