// The real mix, recorded, of pure tones whose every property is known.
#include <gmock/gmock.h>

#include <limits>

#include "assetgen/sound/synth/ogg.hpp"
#include "assetgen/sound/synth/sources.hpp"
#include "audio/listening.hpp"
#include "audio/signal.hpp"
#include "audio/spatializer.hpp"
#include "core/file.hpp"

namespace zygote::test {
namespace {

using synth::tone;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr float kAmplitude = 0.25F;
constexpr SoundSettings kFull{.musicVolume = 1};

class Mix : public testing::Test {
 protected:
  Mix() {
    // Of the two, only a cue as short as `pip` is varied in pitch.
    folder.add("beep", tone(2, 500).swell(0.02F, 0.02F));
    folder.add("pip", tone(0.3F, 1000).swell(0.02F, 0.02F));
    folder.add("drone", tone(0.5F + audio::secondsOf(audio::kLoopSeam), 150, synth::sine, {}, 0.25F));
    folder.add("music/low", tone(1, 200, synth::sine, {}, 0.25F));
    folder.add("music/low_rise", tone(1, 300));
    folder.add("music/high", tone(0.8F, 400));
  }

  Vec2 levelsFrom(Studio& studio, Vec3 position, const Placement& listener = {}) {
    studio.hush();
    return levels(between(studio.hear(0.5F, {.listener = listener, .cues = {{"beep", position}}}), 0.3F, 0.5F));
  }

  SoundFolder folder;
};

TEST_F(Mix, ACueIsHeardOnTheListenersOwnLeftOrRight) {
  Studio studio(folder.path());
  const Vec2 right = levelsFrom(studio, {10, 0, 0});
  EXPECT_GT(right.y, 4 * right.x);
  const Vec2 left = levelsFrom(studio, {-10, 0, 0});
  EXPECT_GT(left.x, 4 * left.y);
  const Vec2 ahead = levelsFrom(studio, {0, 0, -10});
  EXPECT_NEAR(ahead.x, ahead.y, 0.001);

  const Vec2 turned = levelsFrom(studio, {100, 0, 10}, {{100, 0, 0}, facing({1, 0, 0})});
  EXPECT_GT(turned.y, 4 * turned.x);
  const Vec2 upsideDown = levelsFrom(studio, {10, 0, 0}, {Vec3(0), facing(kForward, -kUp)});
  EXPECT_GT(upsideDown.x, 4 * upsideDown.y);
}

TEST_F(Mix, ACueStaysInItsPlaceAsTheListenerPassesIt) {
  Studio studio(folder.path());
  ASSERT_GT(levelsFrom(studio, {10, 0, 0}).y, 0.1F);
  const Vec2 passed = levels(between(studio.hear(0.5F, {.listener = {{20, 0, 0}}}), 0.3F, 0.5F));
  EXPECT_GT(passed.x, 4 * passed.y);
}

TEST_F(Mix, ACueFadesWithDistanceToNothing) {
  Studio studio(folder.path());
  float nearer = levelsFrom(studio, {0, 0, -5}).x;
  EXPECT_NEAR(nearer, kAmplitude / std::sqrt(2.0F), 0.025);
  for (const float distance : {25.0F, 60.0F, 120.0F}) {
    const float level = levelsFrom(studio, {0, 0, -distance}).x;
    EXPECT_LT(level, 0.8F * nearer) << distance;
    EXPECT_GT(level, 0.005F) << distance;
    nearer = level;
  }
  EXPECT_EQ(levelsFrom(studio, {0, 0, -audio::kEarshot}), Vec2(0));
}

TEST_F(Mix, ATunedCueKeepsItsPitchHoweverShort) {
  Studio studio(folder.path());
  for (int take = 0; take < 6; ++take) {
    const Heard heard = studio.hear(0.6F, {.cues = {{.name = "pip", .tuned = true}}});
    EXPECT_GT(strengthAt(heard, 1000), std::max(strengthAt(heard, 996), strengthAt(heard, 1004)));
  }
}

TEST_F(Mix, AShortCueIsVariedSlightlyAndALongOneStaysInTune) {
  Studio studio(folder.path());
  std::vector<int> pitches;
  for (int take = 0; take < 6; ++take) {
    const Heard heard = studio.hear(0.6F, {.cues = {{"pip"}}});
    int best = 0;
    for (int pitch = 920; pitch <= 1080; pitch += 4) {
      if (best == 0 || strengthAt(heard, float(pitch)) > strengthAt(heard, float(best))) best = pitch;
    }
    pitches.push_back(best);
  }
  EXPECT_THAT(pitches, testing::Each(testing::AllOf(testing::Gt(960), testing::Lt(1040))));
  EXPECT_GT(std::ranges::max(pitches) - std::ranges::min(pitches), 15);
  EXPECT_NEAR(strengthAt(between(studio.hear(1, {.cues = {{"beep", {}, 1, 1.5F}}}), 0.3F, 0.9F), 750), kAmplitude,
              0.03);
}

TEST_F(Mix, SaysWhatIsPlaying) {
  Studio studio(folder.path());
  const SoundManager& manager = studio.manager();
  studio.hear(0.1F, {.music = "low", .cues = {{"pip"}}, .loops = {{"drone"}}});
  EXPECT_EQ(manager.music(), "low");
  for (const char* name : {"low", "pip", "drone"}) EXPECT_TRUE(manager.isPlaying(name)) << name;
  EXPECT_FALSE(manager.isPlaying("beep"));

  studio.hear(1, {.music = "high", .loops = {{"drone"}}});
  EXPECT_EQ(manager.music(), "high");
  EXPECT_TRUE(manager.isPlaying("drone"));
  EXPECT_FALSE(manager.isPlaying("pip"));

  const Heard ending = studio.hear(2, {});
  EXPECT_EQ(manager.music(), "");
  EXPECT_FALSE(manager.isPlaying("drone"));
  EXPECT_EQ(peak(between(ending, 1.8F, 2)), 0);
}

TEST_F(Mix, EachSwitchSilencesItsOwnHalfAndBothLeaveNothing) {
  Studio studio(folder.path());
  const Soundscape everything{.music = "low", .intensity = 1, .cues = {{"beep"}}, .loops = {{"drone"}}};
  EXPECT_EQ(peak(studio.hear(1, everything, {.music = false, .sound = false})), 0);

  const Heard music = studio.hear(1.5F, everything, {.sound = false});
  EXPECT_GT(strengthAt(between(music, 1, 1.5F), 200), 0.15F);
  EXPECT_LT(strengthAt(between(music, 1, 1.5F), 500) + strengthAt(between(music, 1, 1.5F), 150), 0.003F);

  const Heard effects = studio.hear(1, everything, {.music = false});
  EXPECT_LT(strengthAt(between(effects, 0.5F, 1), 200), 0.003F);
  EXPECT_GT(strengthAt(between(effects, 0.5F, 1), 500), 0.2F);

  studio.hear(1, everything);
  EXPECT_EQ(peak(between(studio.hear(1, everything, {.music = false, .sound = false}), 0.25F, 1)), 0);
  EXPECT_FALSE(studio.manager().isPlaying("beep"));
}

TEST_F(Mix, LoopsFadesAndChangesOfTuneNeverClick) {
  Studio studio(folder.path());
  Heard heard = studio.hear(3.5F, {.music = "low", .loops = {{"drone"}}}, kFull);
  EXPECT_NEAR(strengthAt(between(heard, 1.5F, 3.5F), 200), kAmplitude, 0.02);
  EXPECT_NEAR(strengthAt(between(heard, 1.5F, 3.5F), 150), kAmplitude, 0.02);
  for (const char* tune : {"high", "", "low"}) {
    const Heard more = studio.hear(0.7F, {.music = tune, .loops = {{"drone", Vec3(*tune ? 9 : -9, 0, 0)}}}, kFull);
    heard.insert(heard.end(), more.begin(), more.end());
  }
  EXPECT_LT(sharpestEdge(heard), 0.002F);
}

TEST_F(Mix, TheRisingLayerFollowsIntensity) {
  Studio studio(folder.path());
  for (const float intensity : {0.0F, 1.0F, 0.5F}) {
    const Heard heard = studio.hear(3, {.music = "low", .intensity = intensity}, kFull);
    EXPECT_NEAR(strengthAt(between(heard, 2.5F, 3), 300), kAmplitude * intensity, 0.02);
    EXPECT_NEAR(strengthAt(between(heard, 2.5F, 3), 200), kAmplitude, 0.02);
  }
}

// A sweep and its inverse cancel only where they are in step to the sample.
TEST_F(Mix, TheRisingLayerStaysInStep) {
  const synth::Signal sweep = tone(0.77F, {{0, 300}, {0.77F, 2000}}).swell(0.02F, 0.02F);
  folder.add("music/sweep", sweep);
  folder.add("music/sweep_rise", sweep, Vec2(-kAmplitude));
  Studio studio(folder.path());
  EXPECT_GT(levels(between(studio.hear(5, {.music = "sweep"}, kFull), 4, 5)).x, 0.15F);
  EXPECT_LT(levels(between(studio.hear(4, {.music = "sweep", .intensity = 1}, kFull), 2, 4)).x, 0.005F);
}

TEST_F(Mix, AnotherArrangementOfTheSameLengthCarriesOn) {
  folder.add("music/day", tone(3, 200) + tone(3, 300).after(3));
  folder.add("music/night", tone(3, 400) + tone(3, 600).after(3));
  Studio studio(folder.path());
  studio.hear(3, {.music = "day"}, kFull);
  EXPECT_NEAR(strengthAt(between(studio.hear(2, {.music = "night"}, kFull), 1.7F, 2), 600), kAmplitude, 0.02);
}

TEST_F(Mix, TheMusicMakesWayForAFanfare) {
  folder.add("fanfare", tone(4, 700).swell(0.02F, 0.02F));
  Studio studio(folder.path());
  const Heard heard = studio.hear(6, {.music = "low", .cues = {{"fanfare"}}}, kFull);
  EXPECT_LT(strengthAt(between(heard, 1.5F, 2.5F), 200), kAmplitude / 3);
  EXPECT_NEAR(strengthAt(between(heard, 5.5F, 6), 200), kAmplitude, 0.02);
}

TEST_F(Mix, NumbersThatMakeNoSenseDoNoHarm) {
  constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  Studio studio(folder.path());
  for (const float bad : {kNan, kInfinity, -kInfinity, -1.0F, 0.0F}) {
    const std::vector<Sound> sounds{{"beep", Vec3(bad)}, {"pip", {}, bad}, {"drone", {}, 1, bad}};
    studio.hear(0.2F, {{Vec3(bad)}, "low", bad, sounds, sounds}, {.musicVolume = bad, .soundVolume = bad});
    studio.hear(0.2F, {{Vec3(0), Quat(bad, bad, 0, 0)}, "low", bad, sounds, sounds});
  }
  studio.hush();
  EXPECT_NEAR(strengthAt(between(studio.hear(2, {.music = "high"}, kFull), 1.5F, 2), 400), kAmplitude, 0.02);
}

TEST_F(Mix, EachMissingOrBrokenFileWarnsOnceAndTheRestPlays) {
  folder.write("sound/junk.ogg", "not a sound");
  folder.write("sound/music/void.ogg", "");
  folder.write("sound/music/high_rise.ogg", "not a sound");
  Studio studio(folder.path());
  for (const char* tune : {"absent", "void", "high", "absent", "void", "high"}) {
    const Heard heard = studio.hear(0.5F, {.music = tune, .cues = {{"junk"}, {"pip"}}, .loops = {{"nowhere"}}});
    EXPECT_GT(peak(heard), 0.2F);
    EXPECT_EQ(studio.manager().music(), "");
  }
  EXPECT_THAT(studio.warnings(),
              ElementsAre(HasSubstr("absent.ogg: there is no such file"), HasSubstr("junk.ogg: cannot read it"),
                          HasSubstr("nowhere.ogg: cannot open"), HasSubstr("void.ogg: cannot read it"),
                          HasSubstr("high_rise.ogg: cannot read it")));
}

TEST_F(Mix, AReplacedTunePlaysAtAnyRateWithoutALayerOfAnotherLength) {
  for (const float rate : {22050.0F, 44100.0F, 48000.0F, 96000.0F}) {
    synth::Stereo track;
    track.add(tone(0.7F, 500 * synth::kRate / rate), 0, Vec2(kAmplitude));
    folder.write("sound/music/low.ogg", synth::encodeOgg(track, 0.3F, rate));
    Studio studio(folder.path());
    const Heard heard = studio.hear(3, {{}, "low", 1}, kFull);
    EXPECT_GT(strengthAt(between(heard, 2.5F, 2.55F), 500), kAmplitude / 2) << rate;
    EXPECT_LT(strengthAt(between(heard, 2, 3), 300), 0.01F) << rate;
    EXPECT_THAT(studio.warnings(), ElementsAre());
  }
}

TEST_F(Mix, ATuneDamagedInTheMiddleWarnsOnceAndStops) {
  Random random;
  folder.add("music/torn", synth::noise(3, random));
  std::string bytes = readBytes(folder / "sound/music/torn.ogg", kMebibyte);
  folder.write("sound/music/torn.ogg", bytes.replace(bytes.size() / 2, 100, 100, '\0'));
  Studio studio(folder.path());
  EXPECT_EQ(peak(between(studio.hear(4, {.music = "torn"}), 3, 4)), 0);
  EXPECT_THAT(studio.warnings(), ElementsAre(HasSubstr("torn.ogg: is damaged")));
  EXPECT_EQ(studio.manager().music(), "");
}

TEST(NoDevice, GivesOneWarningAndNoOtherChatter) {
  const Variable card("AUDIODEV", "no_such_card");
  for (const char* name : {"no_such_driver", "alsa"}) {
    const Variable driver("SDL_AUDIODRIVER", name);
    Warnings warnings;
    testing::internal::CaptureStderr();
    SoundManager manager(sourceRoot(), warnings.sink());
    for (int frame = 0; frame < 3; ++frame) manager.play({.music = "title", .cues = {{"shot"}, {"absent"}}}, {});
    std::fputs("still here", stderr);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "still here");
    EXPECT_THAT(warnings.messages, ElementsAre(HasSubstr("no sound device")));
    EXPECT_FALSE(manager.isPlaying("shot"));
    EXPECT_EQ(manager.music(), "");
  }
}

}  // namespace
}  // namespace zygote::test
