#include "contract/marbles/marbles.hpp"

#include "core/file.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "game/common/entity.hpp"
#include "game/common/level_finder.hpp"
#include "scene/lua_model.hpp"

namespace zygote {
namespace {

LevelFinder lanesIn(const SearchPath& data) {
  return {data,
          {.game = "marbles",
           .matches = [](const Path& file) { return file.extension() == ".lane"; },
           .titleOf = [](const Path& file) { return file.stem().string(); }}};
}

class Marbles final : public Game {
 public:
  Marbles(const SearchPath& data, Warn warn)
      : lanes_(lanesIn(data)),
        warn_(std::move(warn)),
        watch_(data.find("model/marble.lua")),
        model_(std::make_shared<Model>(loadLuaModel(watch_.file(), warn_))) {}

  void start(const StartState& start, const GameOptions& /*options*/, const LoadProgress& /*progress*/) override {
    const LevelSource source = lanes_.find(start.level, start.folder);
    const Path& file = source.file;
    const std::optional<double> length = parseNumber(trim(readText(file)));
    if (!length || *length <= 0) throw Error(file, 1, "a lane is its length");
    polish_ = start.carriedValue<int>("polish");
    length_ = static_cast<float>(*length);
    checkpoint_ = start;
    source_ = source;
    now_ = {.level = {source.name, file.stem().string()}, .seconds = start.levelSeconds, .cheated = start.cheated};
    marble_.place({kForward * (start.checkpoint > 0 ? length_ / 2 : 0)});
  }

  void tick(const Input& input, const GameOptions& /*options*/) override {
    ++now_.tick;
    marble_.previous = marble_.placement;
    if (now_.settled) return;
    now_.seconds += kTickSeconds;
    marble_.placement.position += kForward * input[0] * static_cast<float>(10 + polish_) * kTickSeconds;
    const float rolled = glm::dot(marble_.position(), kForward);
    if (rolled >= length_ / 2 && std::exchange(checkpoint_.checkpoint, 1) == 0) checkpoint_.levelSeconds = now_.seconds;
    now_.settled = rolled >= length_;
    if (now_.settled) now_.outcome = Outcome::Won;
  }

  Input autopilot() override { return {{1}}; }
  StartState checkpoint() const override { return checkpoint_; }
  std::optional<StartState> next() const override {
    if (source_.next.empty()) return std::nullopt;
    return StartState{.level = source_.next,
                      .earlierSeconds = checkpoint_.earlierSeconds + now_.seconds,
                      .carried = {{"polish", polish_}}};
  }

  const LevelSource& source() const override { return source_; }
  Summary summary() const override {
    Summary summary = now_;
    summary.player = marble_.placement;
    return summary;
  }
  std::uint64_t hash() const override { return StateHash().add(now_.tick, marble_.placement, polish_).value(); }
  void describe(Json& status) const override { status["polish"] = polish_; }

  void buildFrame(Frame& frame, const ViewParams& viewParams) const override {
    const Entity marble(marble_, model_, viewParams.blend);
    frame.camera = Cam({marble.placement.position + Vec3(0, 2, 8)}, {.aspect = viewParams.aspect});
    marble.addTo(frame);
    if (viewParams.ghost) Entity(Body::restingAt(*viewParams.ghost), model_, 1).addTo(frame).tint.a = 0.4F;
  }
  void collectAudio(Soundscape& /*soundscape*/) override {}
  std::vector<std::string> takeMessages() override { return {}; }
  bool reloadChangedFiles() override {
    if (!watch_.changed()) return false;
    try {
      model_ = std::make_shared<Model>(loadLuaModel(watch_.file(), warn_));
    } catch (const Error& error) {
      warn_(error.what());
    }
    return true;
  }

  void teleport(Vec3 position) override {
    marble_.place({position});
    now_.cheated = true;
  }
  void face(Vec3 direction) override { marble_.placement.orientation = facing(direction); }
  std::string polish(const Arguments& given) {
    polish_ = static_cast<int>(given.integer(0, 0, 9));
    return "";
  }

 private:
  LevelFinder lanes_;
  LevelSource source_;
  Warn warn_;
  FileWatch watch_;
  std::shared_ptr<const Model> model_;
  StartState checkpoint_;
  Summary now_;
  Body marble_;
  float length_ = 1;
  int polish_ = 0;
};

}  // namespace

GameInfo marblesInfo(const SearchPath& data, const Warn& warn) {
  return {.name = "marbles",
          .title = "Marbles",
          .make = [=] { return std::make_unique<Marbles>(data, warn); },
          .levels = [=](const std::string& addon) { return lanesIn(data).levels(addon); },
          .recognises = [=](const std::string& level) { return lanesIn(data).recognises(level); },
          .actions = {{"roll", "roll on", {"Space"}}},
          .commands = {{"polish", "N", "roll faster, from here on", GameCommand::Effect::ChangesState,
                        method(&Marbles::polish)}}};
}

}  // namespace zygote
