#include "protocol/codec/modified_utf8.hpp"

#include "protocol/codec/numbers.hpp"
#include "protocol/types/modified_utf8.hpp"

namespace rampart::protocol {

void append_nbt_string(Buffer& out, std::string_view text) {
  const std::size_t start = out.size() + sizeof(std::uint16_t);
  out.extend(sizeof(std::uint16_t));
  const std::string_view ascii = utf8::ascii_prefix(text.substr(0, utf8::most_modified_bytes));
  out.append(bytes_of(ascii));
  utf8::append_modified(out, text.substr(ascii.size()), utf8::most_modified_bytes - ascii.size());
  store(out.data() + start - sizeof(std::uint16_t), static_cast<std::uint16_t>(out.size() - start));
}

std::optional<std::string> from_modified_utf8(Bytes bytes) {
  return utf8::from_modified(text_of(bytes));
}

}  // namespace rampart::protocol
