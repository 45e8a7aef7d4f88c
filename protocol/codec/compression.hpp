#pragma once

#include <memory>

#include "protocol/codec/buffer.hpp"

struct libdeflate_compressor;
struct libdeflate_decompressor;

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

/// One for each thread.
class Inflater {
 public:
  Inflater();

  /// The bytes of the zlib stream `input`, valid until the next call. Throws Error unless the
  /// stream is sound, fills `input` and holds exactly `size` bytes.
  Bytes inflate(Bytes input, std::size_t size);

 private:
  std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> decompressor_;
  Buffer output_;
};

}  // namespace rampart::protocol
