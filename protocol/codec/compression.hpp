#pragma once

#include <memory>

#include "protocol/codec/buffer.hpp"

struct libdeflate_compressor;
struct z_stream_s;

namespace rampart::protocol {

/// Keeps nothing between packets but weighs hundreds of kilobytes, so have one for each thread.
class Deflater {
 public:
  /// From 1 (quickest) to 12 (smallest).
  explicit Deflater(int level = 1);

  /// The zlib stream of `input`, valid until the next call.
  Bytes deflate(Bytes input);

 private:
  std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor_;
  Buffer output_;
};

/// One for each thread. It uses zlib, since libdeflate cannot bound the time that a stream takes.
class Inflater {
 public:
  Inflater();
  ~Inflater();

  /// The bytes of the zlib stream `input`, valid until the next call. Throws Error unless the
  /// stream is sound, fills `input` and holds exactly `size` bytes, in no more blocks than a
  /// compressor would make.
  Bytes inflate(Bytes input, std::size_t size);

 private:
  std::unique_ptr<z_stream_s> stream_;
  Buffer output_;
};

}  // namespace rampart::protocol
