#include "protocol/types/uuid.hpp"

#include <fmt/core.h>

#include <charconv>

namespace rampart {
namespace {

constexpr std::size_t digits_per_half = 16;

bool read_half(const char* digits, std::uint64_t& half) {
  const char* end = digits + digits_per_half;
  return std::from_chars(digits, end, half, 16).ptr == end;
}

}  // namespace

std::optional<Uuid> Uuid::parse(std::string_view text) {
  constexpr std::size_t dashes_from_last[] = {23, 18, 13, 8};
  if (text.size() != 32 && text.size() != 36) return std::nullopt;
  std::string digits(text);
  if (digits.size() == 36) {
    for (const std::size_t dash : dashes_from_last) {
      if (digits[dash] != '-') return std::nullopt;
      digits.erase(dash, 1);
    }
  }
  Uuid id;
  if (!read_half(digits.data(), id.high) || !read_half(digits.data() + digits_per_half, id.low)) {
    return std::nullopt;
  }
  return id;
}

std::string Uuid::to_string() const {
  return fmt::format("{:08x}-{:04x}-{:04x}-{:04x}-{:012x}", high >> 32, high >> 16 & 0xffff,
                     high & 0xffff, low >> 48, low & 0xffff'ffff'ffff);
}

}  // namespace rampart
