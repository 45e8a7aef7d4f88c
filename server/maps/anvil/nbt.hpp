#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/codec/nbt.hpp"

namespace rampart::server::anvil {

using protocol::Bytes;
using protocol::Tag;

/// Returns an id without its `minecraft:`.
std::string_view without_namespace(std::string_view id);

/// One tag of an NbtDocument. What is missing or of another type reads as empty, so that a path
/// such as `chunk["Level"]["Sections"]` needs no checks on the way.
class Nbt {
 public:
  /// The iterator visits a tag's children, and skips the tags inside them.
  struct Iterator {
    const Nbt* tag;

    const Nbt& operator*() const { return *tag; }
    void operator++() { tag += tag->extent_; }
    bool operator==(const Iterator&) const = default;
  };

  explicit operator bool() const { return type_ != Tag::end; }
  Tag type() const { return type_; }
  std::string_view name() const { return name_; }
  /// Returns the tag's bytes, without the length of a string or an array.
  Bytes payload() const { return payload_; }

  /// These iterate over the members of a compound or the elements of a list.
  Iterator begin() const { return {this + 1}; }
  Iterator end() const { return {this + extent_}; }
  const Nbt& operator[](std::string_view key) const;
  /// Finds a member that had another name in some versions.
  const Nbt& either(std::string_view key, std::string_view other_key) const;
  /// Returns the value inside the compound that wraps it. A list of mixed types wraps its values
  /// so, under the empty key.
  const Nbt& unwrapped() const;

  /// Returns the value of an integer tag of any width.
  std::optional<std::int64_t> integer() const;
  std::optional<float> decimal() const;
  /// Returns a string's bytes undecoded, which suits names, since those are ASCII.
  std::string_view keyword() const;
  /// Returns the keyword without `minecraft:`.
  std::string_view id() const;
  /// Returns a string in UTF-8.
  std::string text() const;
  std::vector<std::int32_t> integers() const;
  /// Returns the content of an array of bytes.
  Bytes bytes() const { return type_ == Tag::byte_array ? payload_ : Bytes{}; }
  /// Returns whether this is a compound or a list with something in it.
  bool has_children() const { return extent_ > 1; }

 private:
  friend class NbtDocument;

  Tag type_ = Tag::end;
  /// This counts the tag and all the tags inside it, which follow it in memory.
  std::uint32_t extent_ = 1;
  std::string_view name_;
  Bytes payload_;
};

/// Indexes NBT as files hold it, without copying it.
class NbtDocument {
 public:
  static constexpr int max_depth = 512;
  static constexpr std::size_t max_tags = 1'000'000;

  /// Returns the root, which is valid as long as `bytes` is, and until the next call. Throws
  /// std::runtime_error.
  const Nbt& parse(Bytes bytes);

 private:
  Bytes take(std::size_t size);
  Tag take_type();
  std::size_t take_count();
  Bytes take_string();
  void add(Tag type, Bytes name, int depth);
  Bytes take_payload(Tag type, int depth);

  Bytes rest_;
  std::vector<Nbt> tags_;
};

}  // namespace rampart::server::anvil
