#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "game/obstacles/rules/course.hpp"
#include "game/obstacles/rules/statement.hpp"

namespace zygote::obstacles {

/// Lays a course down statement by statement. Platforms, gaps and some toys are stretches, each starting where the last
/// ended, and everything else is placed from the start of the latest stretch, in line with the latest ground.
class CourseBuilder {
 public:
  explicit CourseBuilder(Path file) : file_(std::move(file)) {}

  /// What is wrong is thrown as an Error that has only the cause. More statements may follow it.
  void apply(Statement& statement, int lineNumber);
  /// Its Errors name the file and the line. After a mistake in `apply`, the course is not fit to be run.
  Course finish();
  /// Of each statement that lies where no run comes.
  void warnOfStrays(const Warn& warn) const;

 private:
  static constexpr Statement::Range kAlong{0, 5000};
  static constexpr Statement::Range kAside{-100, 100};

  /// Where the main line had got to when a fork began.
  struct Bookmark {
    Platform line;
    float start = 0;
    float end = 0;
    int lineNumber = 0;
  };

  /// Where a statement began along the course.
  struct Mark {
    int lineNumber = 0;
    float distance = 0;
  };

  /// Something long and rigid, which can't follow a bend or a hill.
  struct Rigid {
    std::string name;
    float from = 0;
    float to = 0;
  };

  void dispatch(Statement& statement);
  /// For a mistake in where something lies, which is a knock-on if part of the layout has been lost.
  [[noreturn]] void refuseLayout(const std::string& cause) const;

  // Each of these takes the statement of its name.
  void title(Statement& statement);
  void par(Statement& statement);
  void drag(Statement& statement);
  void setting(Statement& statement);
  void size(Statement& statement);
  void platform(Statement& statement);
  void gap(Statement& statement);
  void island(Statement& statement);
  void ramp(Statement& statement);
  void crates(Statement& statement);
  void duck(Statement& statement);
  void stars(Statement& statement);
  void pencil(Statement& statement);
  void ball(Statement& statement);
  void hint(Statement& statement);

  // In course_builder_track.cpp.
  void bend(Statement& statement);
  void hill(Statement& statement);
  void gate(Statement& statement);
  void fork(Statement& statement);
  void join(Statement& statement);
  void keepStraight(const std::string& name, float from, float to);
  void checkRigids(const Track& track) const;
  void checkTrack() const;

  // In course_builder_toys.cpp.
  void spring(Statement& statement);
  void seesaw(Statement& statement);
  void turntable(Statement& statement);
  void fan(Statement& statement);
  void marbles(Statement& statement);
  void skateboard(Statement& statement);
  void tower(Statement& statement);
  /// A toy that is a stretch.
  Toy layToy(Statement& statement, Toy::Kind kind, Statement::Range lengths);
  void addToy(Toy toy);

  Platform readGround(Statement& statement, float start, Statement::Range lengths) const;
  Platform readPlatform(Statement& statement, float start);
  static Cycle readCycle(Statement& statement);
  /// Past a stretch of ground, which `line_` must already be.
  void advance(float length);
  void needPlatform(const Statement& statement) const;
  float along(Statement& statement);
  Vec3 place(Statement& statement);
  /// Counts one more thing, and checks that it lies within the level's width.
  Vec3 admit(Vec3 position, float reach = 0);
  bool inFork() const { return mainLine_.has_value(); }

  Path file_;
  int lineNumber_ = 0;  ///< Of the statement in hand.
  int sizeLine_ = 0;
  std::vector<Mark> marks_;
  std::vector<Mark> bendMarks_;
  bool layoutLost_ = false;  ///< A statement that lays the course out has been refused.
  Course course_;
  Platform line_;    ///< The latest ground that is a stretch. The next inherits from it.
  float start_ = 0;  ///< Of the latest stretch.
  float end_ = 0;
  std::optional<Bookmark> mainLine_;
  std::vector<Rigid> rigids_;
  std::size_t things_ = 0;
  float area_ = 0;
};

}  // namespace zygote::obstacles
