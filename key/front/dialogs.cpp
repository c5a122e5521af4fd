#include "front/dialogs.hpp"

#include <algorithm>
#include <utility>

#include "front/widgets.hpp"

namespace zygote {
namespace {

constexpr float kMinButtonWidth = 96;

float widthOf(const Choice& choice) {
  return std::max(ImGui::CalcTextSize(choice.label.c_str()).x + 28, kMinButtonWidth);
}

const Choice* showChoices(const std::vector<Choice>& choices, SDL_Keycode key) {
  float total = -ImGui::GetStyle().ItemSpacing.x;
  for (const Choice& choice : choices) total += widthOf(choice) + ImGui::GetStyle().ItemSpacing.x;
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - total, 0.0F));

  const Choice* chosen = nullptr;
  for (const Choice& choice : choices) {
    const bool isFirst = &choice == &choices.front();
    if (!isFirst) ImGui::SameLine();
    const bool clicked = litButton(choice.label.c_str(), isFirst, tone::kAccent, widthOf(choice));
    if (clicked || (key != SDLK_UNKNOWN && key == choice.key)) chosen = &choice;
  }
  if (key == SDLK_RETURN) return &choices.front();
  return key == SDLK_ESCAPE ? &choices.back() : chosen;
}

}  // namespace

void Dialogs::open(std::string title, Content content, float width) {
  stack_.push_back({std::move(title), std::move(content), width, ++opened_});
}

void Dialogs::ask(std::string title, std::string text, std::vector<Choice> choices) {
  const float width = choices.size() > 3 ? 500 : 440;
  open(
      std::move(title),
      [text = std::move(text), choices = std::move(choices)] {
        showParagraph(text);
        return choices;
      },
      width);
}

Action Dialogs::show(const Gui::Input& input) {
  if (stack_.empty()) return {};
  const Dialog& dialog = stack_.back();
  const std::string id = "dialog" + std::to_string(dialog.serial);
  const Vec2 screen = fromIm(ImGui::GetIO().DisplaySize);
  if (!ImGui::IsPopupOpen(id.c_str())) ImGui::OpenPopup(id.c_str());
  ImGui::SetNextWindowPos(toIm(screen / 2.0F), ImGuiCond_Always, {0.5F, 0.45F});
  ImGui::SetNextWindowSize({std::min(dialog.width, screen.x), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {20, 18});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 8);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  const bool visible =
      ImGui::BeginPopupModal(id.c_str(), nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize);
  ImGui::PopStyleVar(3);
  if (!visible) return {};

  showHeading(dialog.title);
  ImGui::Spacing();
  const std::vector<Choice> choices = dialog.content();
  ImGui::Dummy({0, 4});
  const SDL_Keycode key = input.pressed && !input.repeated ? input.pressed->key : SDLK_UNKNOWN;
  const Choice* chosen = showChoices(choices, std::exchange(accepted_, false) ? SDLK_RETURN : key);
  if (chosen) {
    ImGui::CloseCurrentPopup();
    stack_.pop_back();
  }
  ImGui::EndPopup();
  return chosen ? chosen->action : Action{};
}

}  // namespace zygote
