#pragma once

#include <cstdint>
#include <memory>

#include "protocol/codec/buffer.hpp"

struct libdeflate_decompressor;

namespace rampart::server::anvil {

/// The values are those of a region file.
enum class Compression : std::uint8_t { gzip = 1, zlib, none, lz4 };

/// One chunk or small file may have this many bytes, packed or unpacked.
inline constexpr std::size_t max_data_size = 32 << 20;

/// Throws std::runtime_error if `size` is over the limit.
void check_data_size(std::uintmax_t size, std::size_t limit = max_data_size);

class Decompressor {
 public:
  explicit Decompressor(std::size_t limit = max_data_size);

  /// The result is valid as long as `packed` is, and until the next call. Throws
  /// std::runtime_error.
  protocol::Bytes unpack(Compression compression, protocol::Bytes packed);

 private:
  protocol::Bytes inflate(Compression compression, protocol::Bytes packed);
  protocol::Bytes unpack_lz4(protocol::Bytes packed);

  std::size_t limit_;
  std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater_;
  protocol::Buffer output_;
};

}  // namespace rampart::server::anvil
