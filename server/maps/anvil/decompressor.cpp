#include "server/maps/anvil/decompressor.hpp"

#include <fmt/core.h>
#include <libdeflate.h>
#include <lz4.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <stdexcept>

namespace rampart::server::anvil {
namespace {

using protocol::Bytes;

/// Describes a block of lz4-java's stream, which is not LZ4's own frame format.
struct Lz4Block {
  bool compressed;
  std::uint32_t size, checksum;
  Bytes body;
};

void require_lz4(bool holds) {
  if (!holds) throw std::runtime_error("its LZ4 data is corrupt");
}

Lz4Block take_lz4_block(Bytes& stream) {
  constexpr std::size_t header_size = 21;
  constexpr int stored = 1, compressed = 2;
  require_lz4(stream.size() >= header_size && protocol::text_of(stream).starts_with("LZ4Block"));
  const auto little_endian = [&](std::size_t at) {
    return static_cast<std::uint32_t>(stream[at] | stream[at + 1] << 8 | stream[at + 2] << 16 |
                                      stream[at + 3] << 24);
  };
  const int method = stream[8] >> 4;
  const std::uint32_t body_size = little_endian(9), size = little_endian(13);
  require_lz4(method == compressed || (method == stored && body_size == size));
  require_lz4(body_size <= stream.size() - header_size);
  const Lz4Block block{method == compressed, size, little_endian(17),
                       stream.subspan(header_size, body_size)};
  stream = stream.subspan(header_size + body_size);
  return block;
}

}  // namespace

void check_data_size(std::uintmax_t size, std::size_t limit) {
  if (size > limit) {
    throw std::runtime_error(fmt::format("it is over the limit of {} MiB", limit >> 20));
  }
}

Decompressor::Decompressor(std::size_t limit)
    : limit_(limit), inflater_(libdeflate_alloc_decompressor(), libdeflate_free_decompressor) {
  if (!inflater_) throw std::bad_alloc();
}

Bytes Decompressor::unpack(Compression compression, Bytes packed) {
  switch (compression) {
    case Compression::gzip:
    case Compression::zlib:
      return inflate(compression, packed);
    case Compression::none:
      return packed;
    case Compression::lz4:
      return unpack_lz4(packed);
  }
  throw std::runtime_error(
      fmt::format("its compression, type {}, is none of vanilla's", static_cast<int>(compression)));
}

Bytes Decompressor::inflate(Compression compression, Bytes packed) {
  const auto decompress =
      compression == Compression::gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
  // The unpacked size is not stored, so the largest is reserved. What is never written to costs no
  // memory.
  const std::size_t room = limit_ + 1;
  output_.clear();
  std::size_t size = 0;
  const auto result =
      decompress(inflater_.get(), packed.data(), packed.size(), output_.extend(room), room, &size);
  check_data_size(result == LIBDEFLATE_INSUFFICIENT_SPACE ? room : size, limit_);
  if (result != LIBDEFLATE_SUCCESS) throw std::runtime_error("its compressed data is corrupt");
  return output_.bytes().first(size);
}

Bytes Decompressor::unpack_lz4(Bytes packed) {
  constexpr std::uint32_t checksum_seed = 0x9747b28c, checksum_bits = 0x0fffffff;
  output_.clear();
  for (auto block = take_lz4_block(packed); block.size != 0; block = take_lz4_block(packed)) {
    check_data_size(output_.size() + block.size, limit_);
    const std::string_view body = protocol::text_of(block.body);
    char* out = reinterpret_cast<char*>(output_.extend(block.size));
    if (block.compressed) {
      const int size = static_cast<int>(block.size);
      require_lz4(LZ4_decompress_safe(body.data(), out, static_cast<int>(body.size()), size) ==
                  size);
    } else {
      body.copy(out, block.size);
    }
    require_lz4((XXH32(out, block.size, checksum_seed) & checksum_bits) == block.checksum);
  }
  return output_.bytes();
}

}  // namespace rampart::server::anvil
