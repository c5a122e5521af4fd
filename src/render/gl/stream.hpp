#pragma once

#include <cstddef>
#include <vector>

#include "core/algebra.hpp"
#include "render/gl/handle.hpp"

namespace zygote::gl {

/// OpenGL takes an offset into a buffer as a pointer.
inline const void* bufferOffset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

template <typename Record>
void fill(GLenum target, const Buffer& buffer, const std::vector<Record>& records, GLenum usage = GL_STREAM_DRAW) {
  glBindBuffer(target, buffer.name());
  glBufferData(target, static_cast<GLsizeiptr>(records.size() * sizeof(Record)), records.data(), usage);
}

enum class Per { Vertex, Instance };

/// Records that are made afresh each frame. A shader sees a record as vec4 attributes, from location 0 on.
template <typename Record, Per kRate>
class Stream {
 public:
  std::vector<Record> records;

  void upload() const { upload(records); }
  void upload(const std::vector<Record>& others) const { fill(GL_ARRAY_BUFFER, buffer_, others); }

  /// The next draw starts at record `first`.
  void bind(std::size_t first = 0) const {
    constexpr std::size_t kAttributeBytes = sizeof(Vec4);
    static_assert(sizeof(Record) % kAttributeBytes == 0);
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    for (GLuint location = 0; location < sizeof(Record) / kAttributeBytes; ++location) {
      glEnableVertexAttribArray(location);
      glVertexAttribPointer(location, 4, GL_FLOAT, GL_FALSE, sizeof(Record),
                            bufferOffset(first * sizeof(Record) + location * kAttributeBytes));
      glVertexAttribDivisor(location, kRate == Per::Instance ? 1 : 0);
    }
  }

 private:
  VertexArray array_;
  Buffer buffer_;
};

}  // namespace zygote::gl
