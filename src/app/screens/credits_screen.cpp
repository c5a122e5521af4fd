#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "app/screens/result_tables.hpp"
#include "app/screens/score.hpp"

namespace zygote {
namespace {

/// So that a player who dies in mid-stroke doesn't close the game.
constexpr float kDeafSeconds = 1.5F;
constexpr float kRowHeight = 34;
constexpr float kScrollSpeed = 30;

/// A row with nothing on its right is a heading.
struct Credit {
  std::string_view left;
  std::string_view right;
};

constexpr std::array<Credit, 36> kCredits{{
    {"ZYGOTE"},
    {"Code, caves, creatures and music", "The Zygote project"},
    {},
    {"BUILT WITH"},
    {"Window, input and sound", "SDL2, SDL2_mixer, Ogg Vorbis"},
    {"Graphics", "OpenGL, GLEW, GLM"},
    {"Pictures", "libpng, stb, GIFLIB"},
    {"Models and levels", "Lua, Assimp, libzip"},
    {"Rigid bodies", "Bullet"},
    {"Text", "FreeType, fontconfig, utfcpp, utf8proc"},
    {"Typefaces", "Quicksand, DejaVu"},
    {"The editor's widgets", "Dear ImGui"},
    {"Flags, formatting and JSON", "CLI11, fmt, nlohmann/json"},
    {"Tests", "GoogleTest, RapidCheck"},
    {},
    {"PUBLISHED TECHNIQUES"},
    {"Rays against triangles", "Möller and Trumbore"},
    {"Moving spheres", "Dopertchouk"},
    {"Frustum planes", "Gribb and Hartmann"},
    {"Highlights", "Phong, Blinn"},
    {"X-Toon shading", "Barla, Thollot and Markosian"},
    {"Edge detection", "Sobel and Feldman"},
    {"Variance shadow maps", "Donnelly and Lauritzen"},
    {"Robust shadow volumes", "Everitt and Kilgard"},
    {"Morphing levels of detail", "Strugar"},
    {"Vertex clustering", "Rossignac and Borrel"},
    {"Antialiasing", "Reshetov; Lottes"},
    {"Dither noise", "Jimenez"},
    {"Triangulated ground", "Evans, Kirkpatrick and Townsend"},
    {"Shortest routes", "Dijkstra"},
    {"The Lua model dialect", "University of Waterloo, CS488"},
    {},
    {"THANK YOU FOR PLAYING"},
}};

class CreditsScreen : public Screen {
 public:
  explicit CreditsScreen(Screens& screens) : screens_(screens), session_(screens.runtime.session) {
    const Summary summary = session_.game().summary();
    if (!session_.isAttractMode()) outcome_ = summary.outcome;
    overEnding_ = outcome_ == Outcome::Won && !summary.keepsake.is_null() && session_.info().paintKeepsake;
    heading_ = outcome_ != Outcome::Playing ? summary.headline
               : session_.isAttractMode()   ? "Until next time"
                                            : fmt::format("You left {}", summary.level.title);
    if (outcome_ == Outcome::Won && session_.game().next())
      outcome_ = Outcome::Playing;  // There is more to come back to.
  }

  Backdrop backdrop() const override { return outcome_ == Outcome::Playing ? Backdrop::Frozen : Backdrop::Running; }
  bool moves() const override { return true; }
  void update(float age) override { age_ = age; }
  void quit(Screens& screens) override { screens.exiting = true; }

  void press(const ControlChange& press) override {
    const std::string& control = press.control;
    if (control == "escape" && !press.repeat && outcome_ == Outcome::Playing) return goBack();
    if (control == "escape" && !press.repeat && overEnding_) return screens_.close();
    if (age_ < kDeafSeconds || press.repeat) return;
    if (control == "r" || control == "pad_start") return goBack();
    if (control == "t" || control == "escape" || control == "pad_b") return screens_.goToTitle();
    if (screens_.bindings.actionOf(session_.info().name, control)) return;
    screens_.exiting = isOnGamepad(control) ? control == "pad_back" : menuActionOf(control) != MenuAction::None;
  }

  void paint(Canvas& canvas) override {
    const Vec2 top{canvas.size.x / 2, canvas.size.y / 2 - 360};
    const bool won = outcome_ == Outcome::Won;
    canvas.add(Canvas::Box{{0, 0}, canvas.size, ink::kPanel});
    const Colour colour = won ? ink::kGold : outcome_ == Outcome::Lost ? ink::kDanger : ink::kText;
    canvas.add(Canvas::Text{heading_, top + Vec2(0, 84), 46, colour, Canvas::Align::Centre, Canvas::Font::Bold, 880});
    paintRoll(canvas, won ? paintResults(canvas, top + Vec2(0, 172)) : top.y + 150, top.y + 610);
    paintKeys(canvas, top + Vec2(0, 660));
  }

 private:
  void goBack() {
    screens_.cue("menu_confirm");
    if (outcome_ == Outcome::Playing) return screens_.close();
    outcome_ == Outcome::Lost ? session_.retry() : screens_.playAgain();
  }

  /// Only an ending has a screen for the last level's results, so any other last win has them here. Returns their
  /// bottom.
  float paintResults(Canvas& canvas, Vec2 scoreCentre) const {
    const Vec2 below = scoreCentre + Vec2(0, 56);
    paintScore(canvas, scoreCentre, screens_);
    if (overEnding_) return below.y;
    const Summary summary = session_.game().summary();
    paintResultTables(canvas, below, summary);
    return below.y + resultTablesHeight(summary);
  }

  void paintRoll(Canvas& canvas, float top, float bottom) const {
    const float length = kRowHeight * kCredits.size();
    const float middle = canvas.size.x / 2;
    for (std::size_t row = 0; row < kCredits.size(); ++row) {
      const float unrolled = kRowHeight * static_cast<float>(row) + 120 - std::fmod(age_ * kScrollSpeed, length);
      const float y = top + std::fmod(unrolled + length, length);
      const float opacity = std::min({(y - top) / 60, (bottom - y) / 60, 1.0F});
      const auto& [left, right] = kCredits[row];
      if (opacity <= 0 || left.empty()) continue;
      if (right.empty()) {
        canvas.add(Canvas::Text{std::string(left),
                                {middle, y},
                                17,
                                faded(ink::kAccent, opacity),
                                Canvas::Align::Centre,
                                Canvas::Font::Bold,
                                0,
                                1,
                                0.25F});
        continue;
      }
      canvas.add(
          Canvas::Text{std::string(left), {middle - 14, y}, 20, faded(ink::kQuiet, opacity), Canvas::Align::Right});
      canvas.add(Canvas::Text{std::string(right), {middle + 14, y}, 20, faded(ink::kText, opacity)});
    }
  }

  void paintKeys(Canvas& canvas, Vec2 centre) const {
    const bool gamepad = screens_.usingGamepad;
    const char* back = outcome_ == Outcome::Playing ? "resume" : outcome_ == Outcome::Lost ? "try again" : "play again";
    const bool left = outcome_ == Outcome::Playing;
    const std::array<std::pair<std::string, const char*>, 3> keys{
        {{gamepad ? "Start" : labelOf("r") + (left ? " or Esc" : ""), back},
         {gamepad ? "B" : labelOf("t") + (left || overEnding_ ? "" : " or Esc"), "title screen"},
         {gamepad ? "Back" : "Any other key", "exit"}}};
    const float opacity = age_ < kDeafSeconds ? 0.3F : 1;
    centre.x -= 300;
    for (const auto& [key, does] : keys) {
      canvas.add(
          Canvas::Text{key, centre, 22, faded(ink::kAccent, opacity), Canvas::Align::Centre, Canvas::Font::Bold});
      canvas.add(Canvas::Text{does, centre + Vec2(0, 27), 19, faded(ink::kText, opacity), Canvas::Align::Centre});
      centre.x += 300;
    }
  }

  Screens& screens_;
  GameSession& session_;
  Outcome outcome_ = Outcome::Playing;  ///< `Playing` if the player left.
  bool overEnding_ = false;             ///< Esc then goes back to it.
  std::string heading_;
  float age_ = 0;
};

}  // namespace

std::unique_ptr<Screen> creditsScreen(Screens& screens) {
  return std::make_unique<CreditsScreen>(screens);
}

}  // namespace zygote
