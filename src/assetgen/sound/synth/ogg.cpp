#include "assetgen/sound/synth/ogg.hpp"

#include <vorbis/vorbisenc.h>

#include <algorithm>
#include <array>
#include <span>

#include "core/error.hpp"

namespace zygote::synth {
namespace {

/// Encoders usually draw it at random, which would change every file on every run.
constexpr int kStreamSerial = 1;
constexpr std::size_t kBatchSamples = 4096;

class Encoder {
 public:
  Encoder(float quality, float rate) {
    vorbis_info_init(&format_);
    if (vorbis_encode_init_vbr(&format_, 2, static_cast<long>(rate), quality) != 0) {
      vorbis_info_clear(&format_);
      throw Error("the Vorbis encoder has no such quality");
    }
    vorbis_analysis_init(&analysis_, &format_);
    vorbis_block_init(&analysis_, &block_);
    ogg_stream_init(&stream_, kStreamSerial);
    writeHeaders();
  }
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;
  ~Encoder() {
    ogg_stream_clear(&stream_);
    vorbis_block_clear(&block_);
    vorbis_dsp_clear(&analysis_);
    vorbis_info_clear(&format_);
  }

  /// An empty batch ends the stream.
  void write(std::span<const Vec2> batch) {
    float** channels = vorbis_analysis_buffer(&analysis_, static_cast<int>(batch.size()));
    for (std::size_t at = 0; at < batch.size(); ++at) {
      channels[0][at] = batch[at].x;
      channels[1][at] = batch[at].y;
    }
    vorbis_analysis_wrote(&analysis_, static_cast<int>(batch.size()));
    while (vorbis_analysis_blockout(&analysis_, &block_) == 1) {
      ogg_packet packet{};
      vorbis_analysis(&block_, &packet);
      ogg_stream_packetin(&stream_, &packet);
    }
    takePages(batch.empty() ? ogg_stream_flush : ogg_stream_pageout);
  }

  const std::string& bytes() const { return bytes_; }

 private:
  void writeHeaders() {
    vorbis_comment noComments{};
    std::array<ogg_packet, 3> headers{};
    vorbis_analysis_headerout(&analysis_, &noComments, &headers[0], &headers[1], &headers[2]);
    for (ogg_packet& header : headers) ogg_stream_packetin(&stream_, &header);
    takePages(ogg_stream_flush);  // The sound must start on a page of its own.
  }

  void takePages(int (*nextPage)(ogg_stream_state*, ogg_page*)) {
    ogg_page page{};
    while (nextPage(&stream_, &page) != 0) {
      bytes_.append(page.header, page.header + page.header_len);
      bytes_.append(page.body, page.body + page.body_len);
    }
  }

  vorbis_info format_{};
  vorbis_dsp_state analysis_{};
  vorbis_block block_{};
  ogg_stream_state stream_{};
  std::string bytes_;
};

}  // namespace

std::string encodeOgg(const Stereo& track, float quality, float rate) {
  Encoder encoder(quality, rate);
  const std::span<const Vec2> samples = track.samples;
  for (std::size_t at = 0; at < samples.size(); at += kBatchSamples) {
    encoder.write(samples.subspan(at, std::min(kBatchSamples, samples.size() - at)));
  }
  encoder.write({});
  return encoder.bytes();
}

}  // namespace zygote::synth
