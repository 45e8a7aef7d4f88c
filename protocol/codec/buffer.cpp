#include "protocol/codec/buffer.hpp"

#include <cstring>

namespace rampart::protocol {

std::uint8_t* Buffer::splice(std::size_t offset, std::size_t count, std::size_t new_count) {
  const std::size_t tail = size_ - offset - count;
  if (new_count > count) extend(new_count - count);
  if (tail > 0 && new_count != count) {
    std::memmove(data() + offset + new_count, data() + offset + count, tail);
  }
  size_ = offset + new_count + tail;
  return data() + offset;
}

void Buffer::grow(std::size_t needed) {
  const std::size_t capacity = std::max({needed, capacity_ * 2, std::size_t{256}});
  auto larger = std::make_unique_for_overwrite<std::uint8_t[]>(capacity);
  std::copy_n(data(), size_, larger.get());
  data_ = std::move(larger);
  capacity_ = capacity;
}

}  // namespace rampart::protocol
