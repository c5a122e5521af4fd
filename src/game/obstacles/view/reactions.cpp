#include "game/obstacles/view/reactions.hpp"

#include <algorithm>

#include "game/obstacles/rules/tuning.hpp"
#include "game/obstacles/view/toy_plans.hpp"

namespace zygote::obstacles {
namespace {

// clang-format off
constexpr ParticleKind kDust{
    .image = SpriteImage::Cloud, .count = 1, .life = {0.25F, 0.35F}, .speed = {2, 4}, .radius = {0.2F, 0.28F},
    .growth = 1.9F, .spread = 0.4F, .young = {1, 1, 1, 0.75F}, .radiance = 0.1F};

constexpr ParticleKind kPuff{
    .image = SpriteImage::Cloud, .count = 7, .life = {0.25F, 0.4F}, .speed = {8, 14}, .radius = {0.25F, 0.4F},
    .growth = 1.8F, .spread = 0.8F, .young = {1, 1, 1, 0.8F}, .radiance = 0.1F};

constexpr ParticleKind kTwinkle{
    .image = SpriteImage::Star, .count = 8, .life = {0.3F, 0.5F}, .speed = {14, 34}, .radius = {0.2F, 0.36F},
    .growth = 0.4F, .spread = 0.42F, .young = {1, 0.95F, 0.5F, 1}, .old = {1, 0.7F, 0.2F}, .radiance = 0.5F};

constexpr ParticleKind kSplinters{
    .image = SpriteImage::Spark, .count = 10, .life = {0.4F, 0.7F}, .speed = {10, 24}, .radius = {0.12F, 0.25F},
    .spread = 0.6F, .young = {1, 0.8F, 0.5F, 1}, .old = {0.8F, 0.55F, 0.3F}, .radiance = 0, .streak = 0.02F};

constexpr ParticleKind kSuds{
    .image = SpriteImage::Bubble, .count = 22, .life = {0.7F, 1.3F}, .speed = {8, 30}, .radius = {0.12F, 0.34F},
    .growth = 1.3F, .spread = 0.42F, .young = {0.85F, 0.95F, 1, 1}, .old = {1, 0.8F, 1}, .radiance = 0.6F};

constexpr ParticleKind kSlipstream{
    .image = SpriteImage::Spark, .count = 1, .life = {0.3F, 0.3F}, .speed = {20, 30}, .radius = {0.06F, 0.1F},
    .spread = 0, .young = {1, 1, 1, 0.8F}, .radiance = 0.5F, .streak = 0.08F};

constexpr ParticleKind kContrail{
    .image = SpriteImage::Star, .count = 1, .life = {0.3F, 0.4F}, .speed = {0, 1}, .radius = {0.1F, 0.17F},
    .growth = 0.3F, .young = {1, 1, 0.85F, 1}, .old = {0.5F, 0.9F, 1}, .radiance = 0.4F};

constexpr ParticleKind kGust{
    .image = SpriteImage::Spark, .count = 1, .life = {0.6F, 0.8F}, .speed = {26, 36}, .radius = {0.17F, 0.26F},
    .spread = 0.02F, .young = {0.3F, 0.95F, 1, 1}, .radiance = 0, .streak = 0.1F};

constexpr ParticleKind kConfetti{
    .image = SpriteImage::Mote, .count = 26, .life = {2.4F, 4.5F}, .speed = {2, 8}, .radius = {0.1F, 0.18F},
    .spread = 0.62F, .radiance = 0};
// clang-format on

/// Semitones of a pentatonic scale, on which any run of notes makes a tune.
constexpr std::array kScale{0, 2, 4, 7, 9, 12};

std::optional<Sound> soundOfToy(const Toy& toy, bool starting) {
  switch (toy.kind) {
    case Toy::Kind::Seesaw: return starting ? Sound{"creak"} : Sound{.name = "land", .pitch = 0.6F};
    case Toy::Kind::Tower: return starting ? Sound{.name = "creak", .pitch = 0.6F} : Sound{"topple"};
    case Toy::Kind::Skateboard: return starting ? Sound{"boost"} : Sound{.name = "crate", .pitch = 0.7F};
    case Toy::Kind::Marble: return Sound{.name = "clack", .volume = 0.5F};
    case Toy::Kind::Turntable: return Sound{"scratch"};
    default: return std::nullopt;
  }
}

/// Dust rises all along a tower that has come down.
void raiseDust(ParticleEng& particles, const Track& track, const Toy& tower) {
  for (const float share : {0.4F, 0.7F, 1.0F}) {
    particles.emit(kPuff, {track.toWorld(tower.place + tower.way * (share * tower.length)), kUp, 1.8F});
  }
}

}  // namespace

void sprinkle(ParticleEng& particles, const Course& course, const Event& event, Vec3 heading) {
  const Vec3 onward = glm::normalize(kUp + heading);
  switch (event.kind) {
    case Event::Kind::Jumped:
    case Event::Kind::Landed:
    case Event::Kind::Dived:
    case Event::Kind::Rolled:
    case Event::Kind::Trapped: particles.emit(kPuff, {event.position + kUp * 0.15F, heading}); break;
    case Event::Kind::Flopped: particles.emit(kPuff, {event.position + heading, onward, 1.7F}); break;
    case Event::Kind::RolledDaringly:
    case Event::Kind::Sprung:
    case Event::Kind::Stomped:
    case Event::Kind::Boosted:
    case Event::Kind::Launched: particles.emit(kTwinkle, {event.position, onward, 1.5F, {0.6F, 1, 0.9F, 1}}); break;
    case Event::Kind::CrateHit: particles.emit(kSplinters, {event.position, onward}); break;
    case Event::Kind::Tripped:
    case Event::Kind::StarTaken: particles.emit(kTwinkle, {event.position, onward}); break;
    case Event::Kind::DuckHit: particles.emit(kSuds, {event.position + kUp, onward}); break;
    case Event::Kind::GatePassed:
      for (const Vec3 paint : {kPaintColours[2], kPaintColours[7]}) {
        particles.emit(kTwinkle, {event.position + kUp * 4.0F + heading * 6.0F, onward, 1.5F, Colour(paint, 1)});
      }
      break;
    case Event::Kind::ToyStopped:
      if (course.toys[event.index].kind == Toy::Kind::Tower)
        raiseDust(particles, course.track, course.toys[event.index]);
      break;
    case Event::Kind::ToyStarted:
    case Event::Kind::Fell: break;
    case Event::Kind::Finished:
      for (const Vec3 paint : kPaintColours) {
        particles.emit(kConfetti, {event.position + kUp + heading * 5.5F, kUp, 1, Colour(paint, 1)});
      }
      break;
  }
}

void kickUpDust(ParticleEng& particles, Vec3 feet) {
  particles.emit(kDust, {feet + kUp * 0.12F});
}

void addSlipstream(ParticleEng& particles, Vec3 position, Vec3 heading) {
  particles.emit(kSlipstream, {position, -heading});
}

void addContrail(ParticleEng& particles, Vec3 position) {
  particles.emit(kContrail, {position});
}

void addGust(ParticleEng& particles, const Track& track, const Toy& fan, Random& random) {
  const Vec3 size{fan.width, fan.reach / 2, fan.length};
  Vec3 offset = Vec3{random.between(-0.4F, 0.4F), random.unit(), random.between(-0.4F, 0.4F)} * size;
  offset = fan.way == kUp ? offset - kUp * tuning::kFanDepth : Vec3(-fan.way.x * fan.width / 2, offset.y, offset.z);
  const Placement source = track.toWorld(Placement{fan.place + offset});
  particles.emit(kGust, {source.position, source.orientation * fan.way});
}

std::optional<Sound> soundOf(const Course& course, const Event& event, int streak) {
  switch (event.kind) {
    case Event::Kind::Jumped: return Sound{"jump"};
    case Event::Kind::Launched: return Sound{.name = "jump", .pitch = 1.3F};
    case Event::Kind::Landed: return Sound{"land"};
    case Event::Kind::Boosted: return Sound{"boost"};
    case Event::Kind::Trapped: return Sound{.name = "fall", .volume = 0.6F, .pitch = 0.7F};
    case Event::Kind::CrateHit: return Sound{"crate"};
    case Event::Kind::Tripped: return Sound{.name = "crate", .pitch = 1.4F};
    case Event::Kind::DuckHit: return Sound{"duck"};
    case Event::Kind::StarTaken: {
      const int semitones = kScale.at(std::min(static_cast<std::size_t>(streak), kScale.size() - 1));
      return Sound{.name = "countdown", .volume = 0.55F, .pitch = std::exp2(static_cast<float>(semitones) / 12)};
    }
    case Event::Kind::Dived: return Sound{"dive"};
    case Event::Kind::Rolled: return Sound{.name = "roll", .volume = 0.7F, .pitch = 0.75F};
    case Event::Kind::RolledDaringly: return Sound{"roll"};
    case Event::Kind::Flopped: return Sound{"flop"};
    case Event::Kind::Sprung: return Sound{"spring"};
    case Event::Kind::Stomped: return Sound{.name = "clack", .pitch = 1.3F};
    case Event::Kind::ToyStarted: return soundOfToy(course.toys[event.index], /*starting=*/true);
    case Event::Kind::ToyStopped: return soundOfToy(course.toys[event.index], /*starting=*/false);
    case Event::Kind::GatePassed: return Sound{"split"};
    case Event::Kind::Fell: return Sound{"go"};
    case Event::Kind::Finished: return std::nullopt;  // It depends on the run, so the view chooses.
  }
  return std::nullopt;
}

}  // namespace zygote::obstacles
