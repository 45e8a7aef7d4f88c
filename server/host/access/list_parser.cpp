#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "protocol/types/strings.hpp"
#include "server/base/crypto.hpp"
#include "server/base/player_names.hpp"
#include "server/host/access/list_dates.hpp"
#include "server/host/access/list_text.hpp"
#include "server/net/addresses.hpp"

namespace rampart::server {
namespace {

constexpr int most_values_in_entry = 100;

/// Holds the values of one entry. Vanilla's reader takes `4` and `"4"` alike, so each is text.
struct EntryFields {
  enum Key : std::uint8_t { uuid, name, ip, level, bypasses, created, source, expires, reason };
  static constexpr std::array<std::string_view, 9> keys{
      "uuid",    "name",   "ip",      "level", "bypassesPlayerLimit",
      "created", "source", "expires", "reason"};

  std::string_view get(Key key, std::string_view otherwise = {}) const {
    return is_given.at(key) ? std::string_view{values.at(key)} : otherwise;
  }
  void set(std::size_t key, std::string_view value) {
    values.at(key) = value;
    is_given.at(key) = true;
  }

  std::array<std::string, keys.size()> values;
  std::array<bool, keys.size()> is_given{};
};

[[noreturn]] void refuse_field(const EntryFields& fields, EntryFields::Key key,
                               std::string_view cause) {
  throw std::runtime_error(
      fmt::format("{} is '{:.100}', but {}", EntryFields::keys.at(key), fields.get(key), cause));
}

std::string read_expiry(const EntryFields& fields, const ListSyntax& syntax) {
  const ListEntry as_typed{.expires = std::string{fields.get(EntryFields::expires, "forever")}};
  if (as_typed.expires == "forever") return as_typed.expires;
  try {
    const auto end = parse_end(as_typed.expires);
    if (!end) return "forever";
    return as_typed.end() == end ? as_typed.expires : list_date(*end);
  } catch (const std::runtime_error& failure) {
    if (syntax.forgives_dates) return as_typed.expires;
    refuse_field(fields, EntryFields::expires, failure.what());
  }
}

/// The entry of a name alone is for whoever logs in with it. In online mode that is too little to
/// make an operator. In offline mode a UUID would prove no more.
void accept_name_alone(ListEntry& entry, const EntryFields& fields, const ListSyntax& syntax) {
  if (entry.name.empty()) throw std::runtime_error("has neither a name nor a uuid");
  if (!is_player_name(entry.name))
    refuse_field(fields, EntryFields::name, "no player has such a name");
  if (syntax.kind != ListKind::operators) return;
  if (!syntax.offline_op_level) {
    throw std::runtime_error(fmt::format(
        "has no uuid, so whoever takes the name {0} would be an operator; add the account's uuid, "
        "or remove the entry and run `op {0}` once they have joined",
        entry.name));
  }
  entry.id = offline_uuid(entry.name);
  if (!fields.is_given[EntryFields::level]) entry.level = *syntax.offline_op_level;
}

ListEntry read_entry(const EntryFields& fields, const ListSyntax& syntax) {
  using enum EntryFields::Key;
  std::string_view level_text = trimmed(fields.get(level, "0"));
  if (level_text.ends_with(".0")) level_text.remove_suffix(2);
  const auto given_level = parse_number<int>(level_text);
  if (!given_level) refuse_field(fields, level, "must be a whole number");
  ListEntry entry{.name = std::string{trimmed(fields.get(name))},
                  .level = std::clamp(*given_level, 0, 4),
                  .bypasses_player_limit = same_in_any_case(trimmed(fields.get(bypasses)), "true"),
                  .created = std::string{fields.get(created)},
                  .source = std::string{fields.get(source, "(Unknown)")},
                  .expires = read_expiry(fields, syntax)};
  if (syntax.kind == ListKind::banned_players || syntax.kind == ListKind::banned_ips) {
    entry.reason = fields.get(reason, "Banned by an operator.");
  }
  if (syntax.kind == ListKind::banned_ips) {
    // Vanilla stores whatever it is given, and such an entry matches nobody.
    const std::string address{trimmed(fields.get(ip))};
    if (address.empty()) throw std::runtime_error("has no ip");
    entry.name = canonical_ip(address).value_or(address);
  } else if (const std::string_view text = trimmed(fields.get(uuid)); text.empty()) {
    accept_name_alone(entry, fields, syntax);
  } else if (const auto id = Uuid::parse(text)) {
    entry.id = *id;
  } else {
    refuse_field(fields, uuid, "must be a UUID");
  }
  return entry;
}

std::size_t place_of_key(std::string_view key) {
  const auto is_it = [&](std::string_view known) { return same_in_any_case(known, trimmed(key)); };
  return std::ranges::find_if(EntryFields::keys, is_it) - EntryFields::keys.begin();
}

/// The library tells its reader no positions, so this iterator keeps the one that it has reached.
struct SharedCursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  reference operator*() const { return **place; }
  SharedCursor& operator++() {
    ++*place;
    return *this;
  }
  bool operator==(const SharedCursor& other) const { return *place == *other.place; }

  const char** place;
};

/// Takes the parser's events, so the list never becomes a tree.
class ListReader final : public nlohmann::json_sax<nlohmann::json> {
 public:
  ListReader(ParsedList& list, const ListSyntax& syntax)
      : list_(list), syntax_(syntax), json_(list.text.json), place_(json_.data()) {}

  void read() {
    const char* end = json_.data() + json_.size();
    nlohmann::json::sax_parse(SharedCursor{&place_}, SharedCursor{&end}, this,
                              nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
  }

  bool null() override { return value(std::nullopt); }
  bool boolean(bool truth) override { return value(truth ? "true" : "false"); }
  bool number_integer(number_integer_t number) override { return value(std::to_string(number)); }
  bool number_unsigned(number_unsigned_t number) override { return value(std::to_string(number)); }
  bool number_float(number_float_t /*number*/, const string_t& text) override {
    return value(text);
  }
  bool binary(binary_t& /*bytes*/) override { return false; }

  /// A string in place of an entry is a name, a UUID or an address.
  bool string(string_t& text) override {
    if (depth_ != 1) return value(text);
    begin_entry();
    const bool is_id = Uuid::parse(trimmed(text)).has_value();
    fields_.set(is_id ? EntryFields::uuid : EntryFields::name, text);
    fields_.set(EntryFields::ip, text);
    return end_entry();
  }

  bool key(string_t& text) override {
    if (depth_ != 2) return true;
    key_ = place_of_key(text);
    // Passing over such a key would make a ban permanent.
    const bool is_ban =
        syntax_.kind == ListKind::banned_players || syntax_.kind == ListKind::banned_ips;
    if (is_ban && !is_known_list_key(text) && lower_case(trimmed(text)).starts_with("expir")) {
      refuse(R"(the key for the end of an entry is spelt "expires")");
    }
    return true;
  }

  bool start_object(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return --depth_ > 1 || end_entry(); }

  bool start_array(std::size_t /*size*/) override {
    if (depth_ > 0) return open();
    list_.text.body = {offset(), offset()};
    ++depth_;
    return true;
  }
  bool end_array() override {
    if (--depth_ == 1) refuse("must be an object in { }");
    return true;
  }

  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                   const nlohmann::json::exception& failure) override {
    const std::string_view read = json_.substr(0, offset());
    if ((read.ends_with(']') || read.ends_with('}')) &&
        trimmed(read.substr(0, read.size() - 1)).ends_with(',')) {
      throw std::runtime_error(fmt::format("line {}: a comma stands before the {}; remove it",
                                           line_at(offset()), read.back()));
    }
    const std::string_view cause = failure.what();
    throw std::runtime_error(std::string{cause.substr(cause.find(' ') + 1)});
  }

 private:
  std::size_t offset() const { return place_ - json_.data(); }

  std::ptrdiff_t line_at(std::size_t at) const {
    return std::ranges::count(json_.substr(0, at), '\n') + 1;
  }

  [[noreturn]] void refuse(std::string_view cause) const {
    throw std::runtime_error(
        fmt::format("line {}, entry {}: {}", line_at(entry_start_), count_, cause));
  }

  void count_value() {
    if (depth_ == 0) throw std::runtime_error("must be a list in [ ]");
    if (depth_ == 1) return begin_entry();
    if (++values_ > most_values_in_entry) {
      refuse(fmt::format("has over {} values", most_values_in_entry));
    }
  }

  bool is_at_known_key() const { return depth_ == 2 && key_ < EntryFields::keys.size(); }

  bool open() {
    count_value();
    if (is_at_known_key()) refuse(fmt::format("{} must be one value", EntryFields::keys.at(key_)));
    ++depth_;
    return true;
  }

  bool value(std::optional<std::string_view> text) {
    count_value();
    if (depth_ == 1) refuse("must be an object in { }");
    if (text && is_at_known_key()) fields_.set(key_, *text);
    return true;
  }

  void begin_entry() {
    fields_.is_given = {};
    key_ = EntryFields::keys.size();
    values_ = 0;
    entry_start_ = offset() - 1;
    ++count_;
  }

  /// Only blanks and comments can lie between an entry and its comma.
  std::size_t after_comma(std::size_t at) const {
    while (json_[at = json_.find_first_of(",/", at)] == '/') {
      at = json_[at + 1] == '*' ? json_.find("*/", at + 2) + 2 : json_.find_first_of("\r\n", at);
    }
    return at + 1;
  }

  bool end_entry() try {
    ListText::Span& body = list_.text.body;
    const std::size_t begin = count_ == 1 ? body.begin : after_comma(body.end);
    body.end = offset();
    if (ListEntry entry = read_entry(fields_, syntax_); !entry.has_expired()) {
      list_.entries.push_back(std::move(entry));
      list_.text.spans.push_back({begin, body.end});
    }
    return true;
  } catch (const std::runtime_error& failure) {
    refuse(failure.what());
  }

  ParsedList& list_;
  const ListSyntax& syntax_;
  std::string_view json_;
  const char* place_;
  EntryFields fields_;
  int depth_ = 0, values_ = 0;
  std::size_t key_ = 0, count_ = 0, entry_start_ = 0;
};

}  // namespace

bool is_known_list_key(std::string_view key) {
  return place_of_key(key) < EntryFields::keys.size();
}

ParsedList parse_list(std::string json, const ListSyntax& syntax) {
  if (json.starts_with("\xff\xfe") || json.starts_with("\xfe\xff")) {
    throw std::runtime_error("it is in UTF-16; save it as UTF-8");
  }
  // The library takes a zero byte for the end of the text or of a comment.
  if (const std::size_t zero = json.find('\0'); zero < json.find_last_not_of('\0')) {
    throw std::runtime_error("it has a zero byte, so it is damaged or not in UTF-8");
  }
  ParsedList list{{std::move(json)}};
  ListReader{list, syntax}.read();
  return list;
}

}  // namespace rampart::server
