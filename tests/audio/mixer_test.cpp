#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "audio/effect_player.hpp"
#include "audio/limiter.hpp"

namespace zygote::audio {
namespace {

RC_GTEST_PROP(Limiter, NothingGetsPastTheCeiling, (std::uint64_t seed)) {
  Random random(seed);
  Limiter limiter;
  float highest = 0;
  float size = 0;
  for (int instant = 0; instant < 4000; ++instant) {
    if (random.chance(0.01F)) size = std::exp(random.between(-4, 5));
    const Vec2 output = limiter.process(Vec2(random.inBall()) * size);
    highest = std::max({highest, std::abs(output.x), std::abs(output.y)});
  }
  RC_ASSERT(highest <= Limiter::kCeiling * 1.002F);
}

TEST(Limiter, RecoversAndThenOnlyDelays) {
  Limiter limiter;
  limiter.process(Vec2(10));
  const auto signal = [](std::size_t at) { return Vec2(0.8F * std::sin(static_cast<float>(at) / 9)); };
  for (std::size_t at = 0; at < 2 * kMixRate; ++at) {
    const Vec2 output = limiter.process(signal(at));
    if (at < kMixRate) continue;
    ASSERT_NEAR(output.x, signal(at - Limiter::kDelay).x, 1e-4);
  }
}

TEST(Spatializer, WhatIsFarOrBehindIsDuller) {
  const auto clarity = [](Vec3 position) { return hear({"any", position}, {}).clarity; };
  EXPECT_LT(clarity({0, 0, -100}), clarity({0, 0, -10}) / 2);
  EXPECT_LT(clarity({0, 0, 30}), clarity({0, 0, -30}) * 0.7F);
}

class Voices : public testing::Test {
 protected:
  Effect effect(std::size_t index, float volume = 1) const {
    return {{std::to_string(index), {}, volume}, &recordings[index]};
  }

  Vec2 render(std::size_t instants) {
    std::vector<Vec2> mix(instants, Vec2(0));
    player.addTo(mix);
    return mix.back();
  }

  std::vector<Recording> recordings{60, Recording(kMixRate, {8192, 8192})};
  EffectPlayer player;
};

TEST_F(Voices, ABurstOfOneCueSoundsOnceAsItsLoudest) {
  std::vector<Effect> burst(500, effect(0, 0.2F));
  burst[250] = effect(0);
  player.update({}, burst, {});
  EXPECT_EQ(player.voiceCount(), 1U);
  EXPECT_NEAR(render(100).x, 0.25F, 0.03F);
}

TEST_F(Voices, ARepeatedCueTakesOverFromItsOldest) {
  for (int repeat = 0; repeat < 10; ++repeat) {
    player.update({}, std::vector{effect(0)}, {});
    render(2000);
  }
  player.update({}, {}, {});
  EXPECT_EQ(player.voiceCount(), EffectPlayer::kMaxCuesOfOneName);
}

TEST_F(Voices, TheirNumberIsBoundedEvenWhileTheDeviceIsStalled) {
  for (std::size_t cue = 0; cue < 1000; ++cue) {
    player.update({}, std::vector{effect(cue % recordings.size())}, {});
    if (cue < 100) render(500);
    // Those that were cut when it stalled are still waiting to fade out.
    ASSERT_LT(player.voiceCount(), 3 * EffectPlayer::kMaxCues);
  }
  EXPECT_TRUE(player.isPlaying(std::to_string(999 % recordings.size())));
}

TEST_F(Voices, ALoopListedTwicePlaysOnceFromWhereItIsLoudest) {
  player.update({}, {}, std::vector{effect(0, 0.1F), effect(0, 1), effect(0, 0.5F)});
  EXPECT_NEAR(render(3 * kMixRate).x, 0.25F, 0.001F);
}

TEST_F(Voices, EvenTheShortestRecordingsLoop) {
  for (std::size_t length = 1; length < 6; ++length) {
    recordings[length].resize(length);
    Effect loop = effect(length);
    loop.sound.pitch = 3.7F;
    player.update({}, {}, std::vector{loop});
    EXPECT_NEAR(render(kMixRate / 2).x, 0.25F, 0.001F) << length;
  }
}

}  // namespace
}  // namespace zygote::audio
