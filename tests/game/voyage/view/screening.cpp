#include "screening.hpp"

#include <algorithm>

namespace zygote::voyage::test {

Screening::Screening(const Level& level, const StartState& start, const Path& dataRoot)
    : tank(level, start), view(dataRoot, warnings.sink()) {
  view.start(std::make_shared<Level>(level), tank.state());
}

void Screening::run(int ticks, const Input& input) {
  for (int tick = 0; tick < ticks; ++tick) {
    tank.run(1, input);
    view.watch(tank.state(), tank.simulation.events());
  }
}

bool Screening::runUntil(EventKind kind, int ticks, const Input& input) {
  const int before = tank.count(kind);
  for (int tick = 0; tick < ticks && tank.count(kind) == before; ++tick) run(1, input);
  return tank.count(kind) > before;
}

void Screening::put(Vec3 position, Vec3 direction) {
  tank.simulation.teleport(position);
  tank.simulation.face(direction);
  view.cut(tank.state());
}

Frame Screening::frameOf(const State& state, const ViewParams& viewParams) const {
  Frame frame;
  frame.canvas.size = Canvas::sizeFor(viewParams.aspect);
  view.buildFrame(state, frame, viewParams);
  return frame;
}

Soundscape Screening::collectAudio() {
  Soundscape soundscape;
  view.collectAudio(tank.state(), soundscape);
  return soundscape;
}

Level shippedLevel(const std::string& name) {
  return loadLevel(zygote::test::sourceRoot(), name, "", 1, [](const std::string& /*warning*/) {});
}

const Canvas::Text* findText(const Frame& frame, std::string_view part) {
  for (const Canvas::Shape& shape : frame.canvas.shapes) {
    const auto* text = std::get_if<Canvas::Text>(&shape);
    if (text != nullptr && text->text.find(part) != std::string::npos) return text;
  }
  return nullptr;
}

int countActors(const Frame& frame, std::string_view node) {
  return static_cast<int>(std::count_if(frame.actors.begin(), frame.actors.end(), [&](const Actor& actor) {
    const std::vector<SceneNode>& nodes = actor.model->nodes;
    return std::any_of(nodes.begin(), nodes.end(), [&](const SceneNode& each) { return each.name == node; });
  }));
}

Player rivalOf(std::size_t index) {
  Level level = emptyTank();
  level.rivals = static_cast<int>(kRoster.size());
  return Tank(level).state().players.at(index + 1);
}

}  // namespace zygote::voyage::test
