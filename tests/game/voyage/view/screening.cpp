#include "screening.hpp"

#include <algorithm>

namespace zygote::voyage::test {

Screening::Screening(const Level& level, const Start& start, const Path& dataRoot)
    : tank(level, start), view(dataRoot, warnings.sink()) {
  view.start(std::make_shared<Level>(level), tank.state());
}

void Screening::run(int ticks, const Input& input) {
  for (int tick = 0; tick < ticks; ++tick) {
    tank.run(1, input);
    view.watch(tank.state(), tank.simulation.events());
  }
}

bool Screening::runUntil(Happening what, int ticks, const Input& input) {
  const int before = tank.count(what);
  for (int tick = 0; tick < ticks && tank.count(what) == before; ++tick) run(1, input);
  return tank.count(what) > before;
}

void Screening::put(Vec3 position, Vec3 direction) {
  tank.simulation.teleport(position);
  tank.simulation.face(direction);
  view.cut(tank.state());
}

Frame Screening::frameOf(const State& state, const Viewing& viewing) const {
  Frame frame;
  frame.canvas.size = Canvas::sizeFor(viewing.aspect);
  view.fill(state, frame, viewing);
  return frame;
}

Soundscape Screening::listen() {
  Soundscape soundscape;
  view.listen(tank.state(), soundscape);
  return soundscape;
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

}  // namespace zygote::voyage::test
