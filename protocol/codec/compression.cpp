#include "protocol/codec/compression.hpp"

#include <libdeflate.h>

#include <new>

#include "protocol/codec/error.hpp"

namespace rampart::protocol {

Deflater::Deflater(int level)
    : compressor_(libdeflate_alloc_compressor(level), libdeflate_free_compressor) {
  if (!compressor_) throw std::invalid_argument("libdeflate has no such compression level");
}

Bytes Deflater::deflate(Bytes input) {
  const std::size_t room = libdeflate_zlib_compress_bound(compressor_.get(), input.size());
  output_.clear();
  std::uint8_t* output = output_.extend(room);
  return {output,
          libdeflate_zlib_compress(compressor_.get(), input.data(), input.size(), output, room)};
}

Inflater::Inflater()
    : decompressor_(libdeflate_alloc_decompressor(), libdeflate_free_decompressor) {
  if (!decompressor_) throw std::bad_alloc();
}

Bytes Inflater::inflate(Bytes input, std::size_t size) {
  output_.clear();
  std::size_t used = 0;
  const auto result = libdeflate_zlib_decompress_ex(decompressor_.get(), input.data(), input.size(),
                                                    output_.extend(size), size, &used, nullptr);
  if (result == LIBDEFLATE_BAD_DATA) throw Error("a compressed packet is corrupt");
  if (result != LIBDEFLATE_SUCCESS) throw Error("a compressed packet is not of its stated size");
  if (used != input.size()) throw Error("spare bytes follow a compressed packet");
  return output_.bytes();
}

}  // namespace rampart::protocol
