#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/types/ids.hpp"
#include "protocol/types/text.hpp"

namespace rampart::refuge {

struct YamlValue;

/// A value in one of the content's YAML files. It knows its place, so each fault is thrown as a
/// std::runtime_error that names the file, the line and the key.
class Entry {
 public:
  /// A key that stands twice in a map is a fault.
  static Entry parse(std::string file_name, std::string_view text);

  /// This is the key under which it stands, or under which its list stands.
  const std::string& key() const { return key_; }
  /// Returns the key, which must be fit to name something in saves and in other files.
  const std::string& key_as_id() const;
  [[noreturn]] void fail(const std::string& cause) const;

  // These read a map. One that is left empty has no members.
  Entry operator[](std::string_view key) const;
  std::optional<Entry> find(std::string_view key) const;
  /// Returns the members in the file's order.
  std::vector<Entry> members() const;
  /// Makes any other key a fault, so that a typing error is never ignored.
  void allow_only(std::initializer_list<std::string_view> keys) const;

  /// Returns the elements of a list. A single value counts as a list of one.
  std::vector<Entry> elements() const;

  std::string text() const;
  /// Reads what players will read: one line for all, or `{en: ..., pt: ...}`. It may have markup.
  Text phrase() const;
  Rgb color() const;
  bool flag() const;
  int whole(int lowest, int highest) const;
  double number(double lowest, double highest) const;

  // These read a member of a map, which may be left out.
  bool flag_or(std::string_view key, bool fallback) const;
  int whole_or(std::string_view key, int fallback, int lowest, int highest) const;
  double number_or(std::string_view key, double fallback, double lowest, double highest) const;

  /// Reads one of `names`, which are in the order of the enum's values.
  template <class Enum>
  Enum one_of(std::span<const std::string_view> names) const {
    return static_cast<Enum>(index_in(names, text()));
  }
  template <class Enum>
  Enum key_one_of(std::span<const std::string_view> names) const {
    return static_cast<Enum>(index_in(names, key_));
  }

  /// Reads vanilla's name of an `Item`, a `Block`, an `EntityType` or the like.
  template <class Id>
  Id vanilla() const {
    const std::optional<Id> id = find_id<Id>(text());
    if (!id) fail("Minecraft has nothing of this kind that is called '" + text() + "'");
    return *id;
  }

 private:
  Entry(std::shared_ptr<const std::string> file, std::string key, int line,
        std::shared_ptr<const YamlValue> value);
  const YamlValue& as_map() const;
  std::size_t index_in(std::span<const std::string_view> names, std::string_view name) const;

  std::shared_ptr<const std::string> file_;
  std::string key_;
  int line_;
  std::shared_ptr<const YamlValue> value_;
};

}  // namespace rampart::refuge
