// What a drag costs keyedit, in a clip of 200 joints that are all keyed at each of 1,000 frames.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "key/timeline_rig.hpp"
#include "support/files.hpp"

namespace zygote {
namespace {

constexpr int kBenchJoints = 200;
constexpr int kBenchFrames = 1000;
constexpr int kDraggedFrame = 250;
constexpr int kMoves = 100;
constexpr double kAllowedMilliseconds = 16;

Document longClip(const test::TempFolder& folder) {
  const Path model = folder.write("eel.lua", fmt::format(R"(
    local root = gr.node('eel')
    local parent = root
    for i = 1, {} do
      local joint = gr.joint('joint' .. i, {{-45, 0, 45}}, {{-45, 0, 45}})
      joint:translate(0, 0, 1) joint:add_child(gr.sphere('bead')) parent:add_child(joint)
      parent = joint
    end
    return root)",
                                                         kBenchJoints));
  std::string keys;
  for (int frame = 0; frame < kBenchFrames; ++frame) {
    keys += fmt::format("key {}\n", frame);
    for (int joint = 1; joint <= kBenchJoints; ++joint)
      keys += fmt::format("joint{} {:.2f} {:.2f} smooth\n", joint, 5 * std::cos(frame / 40.0),
                          20 * std::sin((frame + joint) / 40.0));
  }
  return {model, folder.write("eel.key", keys), {}};
}

/// Of this thread, so that other programs don't count.
double processorMilliseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// Every frame counts, from the press to the release.
void timeDrag(test::TimelineRig& rig, const char* what, Vec2 from, Vec2 by) {
  Animator& animator = rig.state.animator;
  rig.frame(from);
  std::vector<double> costs;
  for (int move = 0; move <= kMoves + 1; ++move) {
    const double start = processorMilliseconds();
    rig.frame(from + by * static_cast<float>(std::min(move, kMoves)) / float{kMoves},
              move <= kMoves ? std::optional(ImGuiMouseButton_Left) : std::nullopt);
    costs.push_back(processorMilliseconds() - start);
  }
  if (!animator.document().isModified()) throw Error(fmt::format("dragging {} changed nothing", what));
  animator.undo();
  animator.selectKeys({});
  std::ranges::sort(costs);
  fmt::print("| {} | {:.1f} ms | {:.1f} ms | {} |\n", what, costs[costs.size() / 2], costs.back(),
             costs.back() < kAllowedMilliseconds ? "met" : "**missed**");
}

void timeDrags() {
  const test::TempFolder folder;
  test::TimelineRig rig(longClip(folder));
  Animator& animator = rig.state.animator;
  fmt::print("| Dragging | Median frame | Slowest frame | Under {} ms |\n| --- | --- | --- | --- |\n",
             kAllowedMilliseconds);
  timeDrag(rig, "a key in the dope sheet", rig.onDopeSheet(1, kDraggedFrame), {200, 0});
  const float angle = animator.keys().trackOf("joint32").find(kDraggedFrame)->values.angles.y;
  timeDrag(rig, "a point on the curves", rig.onCurves(kDraggedFrame, angle), {100, 40});
  timeDrag(rig, "one frame's 200 keys", rig.onDopeSheet(0, kDraggedFrame), {200, 0});
  animator.selectKeysOfJoints();
  timeDrag(rig, "all 200,000 keys", rig.onDopeSheet(1, kDraggedFrame), {200, 0});
}

}  // namespace
}  // namespace zygote

int main() {
  try {
    zygote::timeDrags();
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "keyedit_bench: %s\n", error.what());
    return 1;
  }
}
