#include <gmock/gmock.h>

#include "assetgen/sound/effects/recipe.hpp"
#include "assetgen/sound/music/performance.hpp"
#include "assetgen/sound/synth/ogg.hpp"
#include "audio/listening.hpp"

namespace zygote::synth {
namespace {

using test::between;
using test::levels;
using test::strengthAt;
using testing::ElementsAre;
using testing::HasSubstr;

Stereo onTheLeft(const Signal& wave) {
  Stereo track;
  track.add(wave, 0, {1, 0});
  return track;
}

Score scoreOf(const std::string& text) {
  return loadScore(test::TempFolder().write("piece.score", "tempo 120\npart solo flute around c4\n" + text));
}

/// "START+LENGTH:PITCH" for each note of the first part.
std::vector<std::string> notesOf(const std::string& text) {
  const Score score = scoreOf(text);
  std::vector<std::string> notes;
  for (const Note& note : score.parts[0].notes) {
    notes.push_back((std::ostringstream() << note.start << '+' << note.length << ':' << note.pitch).str());
  }
  return notes;
}

TEST(Synthesiser, LoudnessAgreesWithTheStandard) {
  // BS.1770 gives this figure for a full-scale 997 Hz tone in one channel.
  EXPECT_NEAR(loudness(onTheLeft(tone(3, 997))), -3.01, 0.05);
  EXPECT_NEAR(loudness(onTheLeft(tone(6, 997).after(6))), -3.01, 0.2);
  EXPECT_NEAR(loudness(onTheLeft(tone(3, 10000))), -3.01 + 3.3, 0.25);
}

TEST(Synthesiser, FiltersPassOneSideAndHalveThePowerAtTheCutoff) {
  const Signal chord = tone(1, 100) + tone(1, 1000) + tone(1, 8000);
  const auto strength = [](const Signal& wave, float frequency) {
    return strengthAt(onTheLeft(wave).samples, frequency);
  };
  EXPECT_NEAR(strength(chord.lowPass(1000), 100), 1, 0.01);
  EXPECT_NEAR(strength(chord.lowPass(1000), 1000), 0.707, 0.01);
  EXPECT_LT(strength(chord.lowPass(1000), 8000), 0.02);
  EXPECT_LT(strength(chord.highPass(1000), 100), 0.02);
  EXPECT_NEAR(strength(chord.bandPass(1000, 5), 1000), 1, 0.01);
}

TEST(Synthesiser, ABrightToneHasItsHarmonicsAndNoAliases) {
  const Stereo track = onTheLeft(tone(1, 3000, bright));
  EXPECT_NEAR(strengthAt(track.samples, 6000), 0.5, 0.01);
  EXPECT_LT(strengthAt(track.samples, 44100 - 14 * 3000), 1e-3);
}

TEST(Synthesiser, EveryPitchedInstrumentIsInTune) {
  Random random;
  for (const char* name : {"glass", "kalimba", "marimba", "harp", "pizzicato", "piano", "pulse", "flute", "reed",
                           "horn", "brass", "strings", "spiccato", "choir", "organ", "haze", "bass"}) {
    const Stereo note = onTheLeft(melody(name, "a3", 0, 0.5F, random));
    const float offPitch = std::max(strengthAt(note.samples, 207.65F), strengthAt(note.samples, 233.08F));
    EXPECT_GT(strengthAt(note.samples, 220), 3 * offPitch) << name;
  }
}

TEST(Synthesiser, EchoesDieAtTheRoomsRate) {
  Random random;
  const Stereo wet = reverberate(onTheLeft(noise(0.05F, random).bandPass(500, 3)), {2, 20000});
  const Vec2 early = levels(between(wet.samples, 0.4F, 0.8F));
  EXPECT_NEAR(decibelsOf(levels(between(wet.samples, 1.4F, 1.8F)).x / early.x), -30, 3);
  EXPECT_NEAR(decibelsOf(early.y / early.x), 0, 3);
}

TEST(Synthesiser, ALayerIsExactlyItsScoreLongAndItsTailComesRound) {
  const Score score = scoreOf("section only\nchords A\nsolo . . . a4\n");
  const Stereo track = perform(score, Layer::Base).value_or(Stereo{});
  ASSERT_EQ(track.samples.size(), samplesIn(2));
  EXPECT_GT(strengthAt(between(track.samples, 0, 0.1F), 440), 0.005F);
  EXPECT_FALSE(perform(score, Layer::Rise));
}

TEST(Synthesiser, TheSameRecipeGivesTheSameBytes) {
  const Recipe recipe = enemyRecipes().back();
  EXPECT_EQ(encodeOgg(cook(recipe), 0.4F), encodeOgg(cook(recipe), 0.4F));
}

TEST(Score, WordsShareTheirBarAndHoldsCrossBarLines) {
  EXPECT_THAT(notesOf("section a\nchords C | C\nsolo c4 - . e4 | - g4 . . . . . b3\n"),
              ElementsAre("0+2:60", "3+1.5:64", "4.5+0.5:67", "7.5+0.5:59"));
}

TEST(Score, PhrasesRepeatTransposeAndAreInherited) {
  EXPECT_THAT(notesOf("phrase up c4 g4\nsection a\nchords C | C\nsolo @up+12\nsection b like a\nchords Csus2\n"),
              ElementsAre("0+2:72", "2+2:79", "4+2:72", "6+2:79", "8+2:72", "10+2:79"));
}

TEST(Score, ChordWordsFollowTheHarmonyAndTieWhatStays) {
  EXPECT_THAT(notesOf("section a\nchords C F/A | G G7\nsolo R | R\n"), ElementsAre("0+2:60", "2+2:57", "4+4:55"));
  EXPECT_THAT(notesOf("section a\nchords Dm\nsolo R F O .\n"), ElementsAre("0+1:62", "1+1:69", "2+1:74"));
}

TEST(Score, VoicesKeepToTheChordAndMoveByStep) {
  Voicing last = leadVoices({}, parseChord("C"), 64);
  for (const char* name : {"F", "Dm", "G", "Em", "Am", "F", "G", "C"}) {
    const Voicing next = leadVoices(last, parseChord(name), 64);
    for (std::size_t voice = 0; voice < next.size(); ++voice) {
      EXPECT_TRUE(parseChord(name).tones.has(next[voice])) << name;
      EXPECT_LE(std::abs(next[voice] - last[voice]), 4) << name;
    }
    last = next;
  }
}

TEST(Score, ANoteThatClashesWithItsChordIsRefused) {
  const auto verdict = [](const std::string& chord, const std::string& bar) {
    return test::errorFrom([&] { scoreOf("section a\nchords " + chord + "\nsolo " + bar + "\n"); });
  };
  EXPECT_THAT(verdict("C", "f#4"), HasSubstr("piece.score:5: 'f#4' clashes with the chord in bar 1"));
  EXPECT_THAT(verdict("C", "f4 e4"), HasSubstr("clashes"));
  EXPECT_THAT(verdict("E", "g4 . . . . . . ."), HasSubstr("clashes"));
  EXPECT_EQ(verdict("C", "f4~ e4"), "no error");
  EXPECT_EQ(verdict("C", "g4 f4 e4 d4 c4 - - -"), "no error");
  EXPECT_EQ(verdict("D", "f#4"), "no error");
}

TEST(Score, AMistakeNamesItsLine) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"tempo nan", ":3: 'nan' is not a number"},
      {"key d", ":3: the line ends too soon"},
      {"part x kazoo", ":3: there is no instrument 'kazoo'"},
      {"solo c4", ":3: 'solo' means nothing before"},
      {"section a like b", ":3: there is no earlier section 'b'"},
      {"section a\nsolo c4", ":3: this section has no chords"},
      {"section a\nchords Cwhat", ":4: 'what' is not a kind of chord"},
      {"section a\nchords C\nduet c4", ":5: there is no part 'duet'"},
      {"section a\nchords C\nsolo c4 | | c4", ":5: a bar is empty"},
      {"section a\nchords C\nsolo - c4", ":5: '-' has nothing before it"},
      {"section a\nchords C\nsolo c", ":5: 'c' needs an octave"},
      {"section a\nchords C\nsolo @tune", ":5: there is no phrase 'tune'"},
      {"section a\nchords C | C | C\nsolo c4 | c4", ":5: 2 bars do not go evenly"},
  };
  for (const auto& mistake : mistakes) {
    EXPECT_THAT(test::errorFrom([&] { scoreOf(mistake.first); }), HasSubstr(mistake.second));
  }
}

}  // namespace
}  // namespace zygote::synth
