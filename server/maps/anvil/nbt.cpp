#include "server/maps/anvil/nbt.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace rampart::server::anvil {
namespace {

using protocol::load;

constexpr Nbt missing;

}  // namespace

std::string_view without_namespace(std::string_view id) {
  constexpr std::string_view prefix = "minecraft:";
  return id.substr(id.starts_with(prefix) ? prefix.size() : 0);
}

const Nbt& Nbt::operator[](std::string_view key) const {
  if (type_ != Tag::compound) return missing;
  for (const Nbt& member : *this) {
    if (member.name_ == key) return member;
  }
  return missing;
}

const Nbt& Nbt::either(std::string_view key, std::string_view other_key) const {
  const Nbt& member = (*this)[key];
  return member ? member : (*this)[other_key];
}

const Nbt& Nbt::unwrapped() const {
  const Nbt& wrapped = (*this)[""];
  return wrapped ? wrapped : *this;
}

std::optional<std::int64_t> Nbt::integer() const {
  switch (type_) {
    case Tag::byte:
      return load<std::int8_t>(payload_.data());
    case Tag::int16:
      return load<std::int16_t>(payload_.data());
    case Tag::int32:
      return load<std::int32_t>(payload_.data());
    case Tag::int64:
      return load<std::int64_t>(payload_.data());
    default:
      return std::nullopt;
  }
}

std::optional<float> Nbt::decimal() const {
  return type_ == Tag::float32 ? std::optional(load<float>(payload_.data())) : std::nullopt;
}

std::string_view Nbt::keyword() const {
  return type_ == Tag::string ? protocol::text_of(payload_) : "";
}

std::string_view Nbt::id() const {
  return without_namespace(keyword());
}

std::string Nbt::text() const {
  // Some editors write ordinary UTF-8, which differs from Java's for emoji, so that is accepted
  // too.
  return protocol::from_modified_utf8(protocol::bytes_of(keyword()))
      .value_or(std::string(keyword()));
}

std::vector<std::int32_t> Nbt::integers() const {
  std::vector<std::int32_t> values(type_ == Tag::int32_array ? payload_.size() / 4 : 0);
  for (std::size_t index = 0; index < values.size(); ++index) {
    values[index] = load<std::int32_t>(&payload_[4 * index]);
  }
  return values;
}

const Nbt& NbtDocument::parse(Bytes bytes) {
  rest_ = bytes;
  tags_.clear();
  if (take_type() != Tag::compound) throw std::runtime_error("its NBT is not a compound");
  add(Tag::compound, take_string(), 0);
  return tags_.front();
}

Bytes NbtDocument::take(std::size_t size) {
  if (size > rest_.size()) throw std::runtime_error("its NBT is cut short");
  return std::exchange(rest_, rest_.subspan(size)).first(size);
}

Tag NbtDocument::take_type() {
  const std::uint8_t type = take(1)[0];
  if (Tag{type} > Tag::int64_array) {
    throw std::runtime_error(fmt::format("its NBT has a tag of the unknown type {}", type));
  }
  return Tag{type};
}

// A negative count becomes a huge one, which then fails as more than the file holds.
std::size_t NbtDocument::take_count() {
  return load<std::uint32_t>(take(4).data());
}

Bytes NbtDocument::take_string() {
  return take(load<std::uint16_t>(take(2).data()));
}

void NbtDocument::add(Tag type, Bytes name, int depth) {
  if (depth > max_depth) {
    throw std::runtime_error(fmt::format("its NBT nests deeper than the limit of {}", max_depth));
  }
  if (tags_.size() == max_tags) {
    throw std::runtime_error(fmt::format("its NBT has more tags than the limit of {}", max_tags));
  }
  const std::size_t index = tags_.size();
  tags_.emplace_back();
  const Bytes payload = take_payload(type, depth);
  Nbt& tag = tags_[index];
  tag.type_ = type;
  tag.extent_ = static_cast<std::uint32_t>(tags_.size() - index);
  tag.name_ = protocol::text_of(name);
  tag.payload_ = payload;
}

Bytes NbtDocument::take_payload(Tag type, int depth) {
  const Bytes start = rest_;
  switch (type) {
    case Tag::end:
      throw std::runtime_error("its NBT has a list of end tags");
    case Tag::byte:
      return take(1);
    case Tag::int16:
      return take(2);
    case Tag::int32:
    case Tag::float32:
      return take(4);
    case Tag::int64:
    case Tag::float64:
      return take(8);
    case Tag::byte_array:
      return take(take_count());
    case Tag::int32_array:
      return take(4 * take_count());
    case Tag::int64_array:
      return take(8 * take_count());
    case Tag::string:
      return take_string();
    case Tag::list: {
      const Tag elements = take_type();
      for (std::size_t count = take_count(); count > 0; --count) add(elements, {}, depth + 1);
      break;
    }
    case Tag::compound:
      for (Tag member = take_type(); member != Tag::end; member = take_type()) {
        add(member, take_string(), depth + 1);
      }
      break;
  }
  return start.first(start.size() - rest_.size());
}

}  // namespace rampart::server::anvil
