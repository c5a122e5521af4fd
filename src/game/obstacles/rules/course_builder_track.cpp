// The statements that shape a course: bends, hills, gates and forks.
#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "game/obstacles/rules/course_builder.hpp"
#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {
namespace {

constexpr Statement::Range kWindingLength{4, 500};
constexpr float kMaxMeanGrade = 0.35F;
/// Of platforms on bends and hills together, which bounds the bodies that they are made of.
constexpr float kMaxWindingArea = 30'000;

}  // namespace

void CourseBuilder::bend(Statement& statement) {
  Bend bend{.start = along(statement), .length = statement.number("length", kWindingLength)};
  const float degrees = statement.number("degrees to the right", {-720, 720});
  if (std::abs(degrees) < 1) throw Error("a bend must turn by at least 1 degree, to the right or the left");
  bend.turn = glm::radians(degrees);
  bend.bank = glm::radians(statement.option("bank", {-30, 30}, 0));
  // The inside edge keeps a quarter of the radius.
  const float least = std::ceil(std::abs(bend.turn) * course_.width * 2 / 3);
  if (bend.length < least) {
    throw Error(fmt::format("this bend is too tight for the level's width of {}: make it at least {} long",
                            course_.width, least));
  }
  Track track = course_.track;
  track.add(bend);
  checkRigids(track);
  bendMarks_.push_back({lineNumber_, bend.start});
  course_.track = track;
}

void CourseBuilder::hill(Statement& statement) {
  const Hill hill{along(statement), statement.number("length", kWindingLength), statement.number("rise", kAside)};
  if (std::abs(hill.rise) > kMaxMeanGrade * hill.length) {
    throw Error(fmt::format("this hill is too steep: make it at least {} long",
                            std::ceil(std::abs(hill.rise) / kMaxMeanGrade)));
  }
  Track track = course_.track;
  track.add(hill);
  checkRigids(track);
  course_.track = track;
}

void CourseBuilder::gate(Statement& statement) {
  const Vec3 foot = admit({line_.top.x, line_.top.y, -along(statement)});
  if (inFork()) throw Error("a gate must be on the main line, and this is in a fork");
  if (std::ranges::none_of(course_.platforms, [&](const Platform& platform) {
        return platform.covers(foot) && platform.top.y == foot.y && !platform.moves();
      })) {
    refuseLayout("a gate must stand on a still platform");
  }
  const float before = course_.gates.empty() ? 0 : distanceOf(course_.gates.back().foot);
  if (distanceOf(foot) <= before || distanceOf(foot) >= course_.length) {
    refuseLayout(fmt::format("this gate is at {:g}, and must be between {:g} and the finish line at {}",
                             distanceOf(foot), before, course_.length));
  }
  course_.gates.push_back({foot, line_.width});
}

void CourseBuilder::fork(Statement& statement) {
  const float start = along(statement);
  if (inFork()) throw Error("the fork before this one needs its join");
  mainLine_ = {line_, start_, end_, lineNumber_};
  course_.forks.emplace_back();
  start_ = end_ = start;
}

void CourseBuilder::join(Statement& /*statement*/) {
  if (!mainLine_) refuseLayout("there is no fork to join");
  course_.forks.back().end = end_;
  line_ = mainLine_->line;
  start_ = mainLine_->start;
  end_ = mainLine_->end;
  mainLine_.reset();
  if (course_.forks.back().width > 0) return;
  course_.forks.pop_back();
  refuseLayout("this fork has no ground");
}

void CourseBuilder::keepStraight(const std::string& name, float from, float to) {
  if (!course_.track.isPlain(from, to)) {
    throw Error(
        fmt::format("{} can't lie on a bend or a hill, and there is one between {:g} and {:g}", name, from, to));
  }
  rigids_.push_back({name, from, to});
}

void CourseBuilder::checkRigids(const Track& track) const {
  for (const Rigid& rigid : rigids_) {
    if (track.isPlain(rigid.from, rigid.to)) continue;
    throw Error(
        fmt::format("{} lies from {:g} to {:g}, and can't be on a bend or a hill", rigid.name, rigid.from, rigid.to));
  }
}

void CourseBuilder::checkTrack() const {
  constexpr float kSpacing = 5;
  constexpr float kMinApart = 6;
  constexpr float kMinHeadroom = tuning::kAbyssDepth + 5;
  if (course_.track.isPlain()) return;
  float area = 0;
  for (const Platform& platform : course_.platforms) {
    if (!course_.track.isPlain(platform.start(), platform.end()))
      area += std::max(platform.width, 3.0F) * platform.length;
  }
  if (area > kMaxWindingArea) {
    throw Error(file_,
                fmt::format("the platforms on bends and hills cover more than {} square units", kMaxWindingArea));
  }
  std::vector<Vec3> line;
  while (static_cast<float>(line.size()) * kSpacing < course_.length + tuning::kRunOut) {
    const float distance = static_cast<float>(line.size()) * kSpacing;
    const Vec3 centre = course_.track.at(distance).centre;
    // Its nearest neighbours are no crossing.
    for (std::size_t earlier = 0; earlier + 4 < line.size(); ++earlier) {
      const Vec3 apart = centre - line[earlier];
      if (glm::length(Vec2(apart.x, apart.z)) >= kMinApart || std::abs(apart.y) >= kMinHeadroom) continue;
      Mark lastBend;
      for (const Mark& mark : bendMarks_) {
        if (mark.distance < distance && mark.distance >= lastBend.distance) lastBend = mark;
      }
      throw Error(file_, lastBend.lineNumber,
                  fmt::format("at {} the course runs into itself at {}; a hill must part them by {}", distance,
                              static_cast<float>(earlier) * kSpacing, kMinHeadroom));
    }
    line.push_back(centre);
  }
}

}  // namespace zygote::obstacles
