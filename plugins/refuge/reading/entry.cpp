#include "plugins/refuge/reading/entry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "plugins/api/yaml.hpp"

namespace rampart::refuge {

Entry::Entry(std::shared_ptr<const std::string> file, std::string key, int line,
             const YAML::Node& node)
    : file_(std::move(file)),
      key_(std::move(key)),
      line_(line),
      node_(std::make_shared<const YAML::Node>(node)) {}

Entry Entry::parse(std::string file_name, std::string_view text) {
  auto file = std::make_shared<const std::string>(std::move(file_name));
  try {
    return {file, "", 1, parse_yaml(text)};
  } catch (const YamlError& fault) {
    Entry{file, "", fault.line, {}}.fail(fault.cause);
  } catch (const YAML::Exception& fault) {
    Entry{file, "", fault.mark.line + 1, {}}.fail(fault.msg);
  }
}

void Entry::fail(const std::string& cause) const {
  throw std::runtime_error(
      fmt::format("{}:{}: {}{}{}", *file_, line_, key_, key_.empty() ? "" : ": ", cause));
}

std::vector<Entry> Entry::members() const {
  if (node_->IsNull()) return {};
  if (!node_->IsMap()) fail("it must be lines of `key: value`");
  std::vector<Entry> all;
  std::set<std::string> keys;
  for (const auto& member : *node_) {
    all.push_back({file_, member.first.Scalar(), member.first.Mark().line + 1, member.second});
    if (!keys.insert(all.back().key_).second) all.back().fail("this key stands here twice");
  }
  return all;
}

std::optional<Entry> Entry::find(std::string_view key) const {
  for (Entry& member : members()) {
    if (member.key_ == key) return std::move(member);
  }
  return std::nullopt;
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
  if (node_->IsNull()) return {};
  if (!node_->IsSequence()) return {*this};
  std::vector<Entry> all;
  for (const auto& element : *node_) all.push_back({file_, key_, element.Mark().line + 1, element});
  return all;
}

std::string Entry::text() const {
  if (!node_->IsScalar()) fail("it must be a single value");
  return node_->Scalar();
}

Text Entry::phrase() const {
  if (!node_->IsMap()) return Text::formatted(text());
  // A reader whose language is missing gets the first translation.
  Phrase phrase{{{"en", Text::formatted((*this)["en"].text())}}};
  for (const Entry& line : members()) {
    if (line.node_->IsNull()) line.fail("put a text that has a comma in quotes");
    if (line.key_ == "en") continue;
    phrase.translations.push_back({line.key_, Text::formatted(line.text())});
  }
  Text text;
  text.kind = Text::Kind::phrase;
  text.phrase = std::make_shared<const Phrase>(std::move(phrase));
  return text;
}

Rgb Entry::color() const {
  const auto color = node_->IsScalar() ? TextColor::parse(text()) : std::nullopt;
  if (!color) fail("it must be a colour in quotes, such as \"#3c6e47\"");
  return color->rgb();
}

bool Entry::flag() const {
  bool value = false;
  if (!YAML::convert<bool>::decode(*node_, value)) fail("it must be true or false");
  return value;
}

int Entry::whole(int lowest, int highest) const {
  // The library would read a whole number with a leading zero as octal.
  double value = 0;
  if (!YAML::convert<double>::decode(*node_, value) || !(value >= lowest && value <= highest) ||
      value != static_cast<int>(value)) {
    fail(fmt::format("it must be a whole number from {} to {}", lowest, highest));
  }
  return static_cast<int>(value);
}

double Entry::number(double lowest, double highest) const {
  double value = 0;
  if (!YAML::convert<double>::decode(*node_, value) || !(value >= lowest && value <= highest)) {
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
