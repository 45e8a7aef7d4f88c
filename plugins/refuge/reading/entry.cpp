#include "plugins/refuge/reading/entry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

#include "plugins/api/yaml.hpp"
#include "plugins/refuge/reading/tree.hpp"
#include "protocol/types/utf8.hpp"

namespace rampart::refuge {
namespace {

using ValueKind = YamlValue::Kind;

/// Reads a number or a flag by the library's rules.
template <class Result>
bool decode_scalar(const YamlValue& value, Result& result) {
  return value.kind == ValueKind::text &&
         YAML::convert<Result>::decode(YAML::Node{value.text}, result);
}

}  // namespace

Entry::Entry(std::shared_ptr<const std::string> file, std::string key, int line,
             std::shared_ptr<const YamlValue> value)
    : file_(std::move(file)), key_(std::move(key)), line_(line), value_(std::move(value)) {}

Entry Entry::parse(std::string file_name, std::string_view text) {
  auto file = std::make_shared<const std::string>(std::move(file_name));
  try {
    return {file, "", 1, read_yaml_tree(text)};
  } catch (const YamlError& fault) {
    Entry{file, "", fault.line, {}}.fail(fault.cause);
  } catch (const YAML::Exception& fault) {
    Entry{file, "", fault.mark.line + 1, {}}.fail(
        fault.msg +
        ". On this line or the one before, look for a tab, for an unclosed quote or brace, and for "
        "a text with a colon that is not in quotes");
  }
}

const std::string& Entry::key_as_id() const {
  if (key_.empty() || key_.size() > 40 ||
      key_.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
    fail("an id has up to 40 lower-case letters, digits and underscores");
  }
  return key_;
}

void Entry::fail(const std::string& cause) const {
  throw std::runtime_error(
      fmt::format("{}:{}: {}{}{}", *file_, line_, key_, key_.empty() ? "" : ": ", cause));
}

const YamlValue& Entry::as_map() const {
  if (value_->kind != ValueKind::map && value_->kind != ValueKind::empty) {
    fail("it must be lines of `key: value`");
  }
  return *value_;
}

std::vector<Entry> Entry::members() const {
  std::vector<Entry> all;
  for (const auto& [key, line, value] : as_map().children) all.push_back({file_, key, line, value});
  return all;
}

std::optional<Entry> Entry::find(std::string_view key) const {
  const auto& children = as_map().children;
  const auto found = std::ranges::find(children, key, &YamlValue::Child::key);
  if (found == children.end()) return std::nullopt;
  return Entry{file_, found->key, found->line, found->value};
}

Entry Entry::operator[](std::string_view key) const {
  std::optional<Entry> member = find(key);
  if (!member) fail(fmt::format("'{}' is missing", key));
  return std::move(*member);
}

void Entry::allow_only(std::initializer_list<std::string_view> keys) const {
  for (const Entry& member : members()) member.index_in(keys, member.key_);
}

std::vector<Entry> Entry::elements() const {
  if (value_->kind == ValueKind::empty) return {};
  if (value_->kind != ValueKind::list) return {*this};
  std::vector<Entry> all;
  all.reserve(value_->children.size());
  for (const auto& each : value_->children) all.push_back({file_, key_, each.line, each.value});
  return all;
}

std::string Entry::text() const {
  if (value_->kind != ValueKind::text) fail("it must be a single value");
  if (!is_utf8(value_->text)) fail("this text is not UTF-8; save the file as UTF-8");
  return value_->text;
}

Text Entry::phrase() const {
  if (value_->kind != ValueKind::map) return Text::formatted(text());
  // A reader whose language is missing gets the first translation.
  Phrase phrase{{{"en", Text::formatted((*this)["en"].text())}}};
  for (const Entry& line : members()) {
    if (line.value_->kind == ValueKind::empty) line.fail("put a text that has a comma in quotes");
    if (line.key_ == "en") continue;
    phrase.translations.push_back({line.key_, Text::formatted(line.text())});
  }
  Text text;
  text.kind = Text::Kind::phrase;
  text.phrase = std::make_shared<const Phrase>(std::move(phrase));
  return text;
}

Rgb Entry::color() const {
  const auto color = TextColor::parse(value_->text);
  if (!color) fail("it must be a colour in quotes, such as \"#3c6e47\"");
  return color->rgb();
}

bool Entry::flag() const {
  bool value = false;
  if (!decode_scalar(*value_, value)) fail("it must be true or false");
  return value;
}

int Entry::whole(int lowest, int highest) const {
  // The library would read a whole number with a leading zero as octal.
  double value = 0;
  if (!decode_scalar(*value_, value) || !(value >= lowest && value <= highest) ||
      value != static_cast<int>(value)) {
    fail(fmt::format("it must be a whole number from {} to {}", lowest, highest));
  }
  return static_cast<int>(value);
}

double Entry::number(double lowest, double highest) const {
  double value = 0;
  if (!decode_scalar(*value_, value) || !(value >= lowest && value <= highest)) {
    fail(fmt::format("it must be a number from {} to {}, with a point for decimals", lowest,
                     highest));
  }
  return value;
}

bool Entry::flag_or(std::string_view key, bool fallback) const {
  const auto member = find(key);
  return member ? member->flag() : fallback;
}

int Entry::whole_or(std::string_view key, int fallback, int lowest, int highest) const {
  const auto member = find(key);
  return member ? member->whole(lowest, highest) : fallback;
}

double Entry::number_or(std::string_view key, double fallback, double lowest,
                        double highest) const {
  const auto member = find(key);
  return member ? member->number(lowest, highest) : fallback;
}

std::size_t Entry::index_in(std::span<const std::string_view> names, std::string_view name) const {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) fail(fmt::format("'{}' is none of {}", name, fmt::join(names, ", ")));
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace rampart::refuge
