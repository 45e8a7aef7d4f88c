#include "eternaltd/content/files/fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "eternaltd/content/files/limits.hpp"
#include "eternaltd/content/files/spelling.hpp"

namespace etd::content {
namespace {

Fault mismatch(const YamlNode& node, std::string_view expected, std::string_view advice = {}) {
  constexpr std::array kinds{"nothing", "", "a list", "a map (put a text with ': ' in quotes)"};
  const std::string found = node.kind == YamlNode::Kind::text
                                ? quote(node.text)
                                : kinds[static_cast<std::size_t>(node.kind)];
  return {node.line,
          fmt::format("{} must be {}, not {}{}", quote(node.key), expected, found, advice)};
}

template <class Number>
Number parse_number(const YamlNode& node, std::string_view kind, Number least, Number most) {
  std::string_view digits = trimmed(node.text);
  if (digits.starts_with('+')) digits.remove_prefix(1);
  Number value{};
  const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  const bool all_read = error == std::errc{} && stop == digits.data() + digits.size();
  if (all_read && value >= least && value <= most) return value;
  const bool has_comma = digits.find(',') != digits.npos;
  throw mismatch(node, fmt::format("{} from {} to {}", kind, least, most),
                 has_comma ? "; write 1.5 and 1000, without commas" : "");
}

}  // namespace

void Report::warn(int line, std::string cause) const {
  problems.push_back({Problem::Severity::warning, file, line, std::move(cause)});
}

void Report::fail(const Fault& fault) const {
  problems.push_back({Problem::Severity::error, file, fault.line, fault.what()});
}

Fields::Fields(const YamlNode& map, std::span<const std::string_view> known, const Report& report) {
  std::size_t unknown = 0;
  for (const YamlNode& field : map.children) {
    if (const auto key = find_name(known, field.key)) {
      present_.emplace_back(known[*key], &field);
      continue;
    }
    if (++unknown > limits::unknown_keys) {
      throw Fault(field.line, fmt::format("more than {} keys are unknown", limits::unknown_keys));
    }
    report.warn(field.line, "unknown key " + quote(field.key) + suggestion(field.key, known));
  }
}

const YamlNode* Fields::find(std::string_view key) const {
  for (const auto& [name, node] : present_) {
    if (name == key) return node;
  }
  return nullptr;
}

const YamlNode* Fields::filled(std::string_view key) const {
  const YamlNode* node = find(key);
  return node && (!node->text.empty() || !node->children.empty()) ? node : nullptr;
}

const YamlNode& Fields::required(std::string_view key) const {
  if (const YamlNode* node = filled(key)) return *node;
  if (const YamlNode* node = find(key)) throw Fault(node->line, quote(key) + " is empty");
  throw Fault(0, quote(key) + " is missing");
}

bool Fields::enabled() const {
  const YamlNode* node = find("isEnabled");
  return !node || boolean_of(*node);
}

std::string text_of(const YamlNode& node) {
  if (node.kind != YamlNode::Kind::text) throw mismatch(node, "a text");
  if (node.text.size() > limits::text_bytes) {
    throw mismatch(node, fmt::format("at most {} bytes long", limits::text_bytes));
  }
  return node.text;
}

std::span<const YamlNode> items_of(const YamlNode& node) {
  if (node.kind == YamlNode::Kind::text) return {&node, 1};
  if (node.kind != YamlNode::Kind::list) throw mismatch(node, "a list");
  return node.children;
}

std::vector<rampart::Text> lines_of(const YamlNode& node) {
  std::vector<rampart::Text> lines;
  for (const YamlNode& item : items_of(node)) {
    const std::string text = item.kind == YamlNode::Kind::empty ? "" : text_of(item);
    const bool is_block = text.find('\n') != std::string::npos;
    for (const std::string_view line :
         is_block ? trimmed_pieces(trimmed(text), '\n') : std::vector<std::string_view>{text}) {
      lines.push_back(rampart::Text::formatted(line));
    }
    if (lines.size() > limits::lines) {
      throw Fault(item.line,
                  fmt::format("{} has more than {} lines", quote(node.key), limits::lines));
    }
  }
  return lines;
}

bool boolean_of(const YamlNode& node) {
  constexpr std::array<std::string_view, 6> words{"false", "true", "no", "yes", "off", "on"};
  const auto found = std::ranges::find(words, folded(node.text));
  if (found == words.end()) throw mismatch(node, "true or false");
  return (found - words.begin()) % 2 == 1;
}

std::int64_t integer_of(const YamlNode& node, std::int64_t least, std::int64_t most) {
  return parse_number(node, "a whole number", least, most);
}

double number_of(const YamlNode& node, double least, double most) {
  return parse_number(node, "a number", least, most);
}

std::string url_of(const YamlNode& node) {
  std::string url{trimmed(text_of(node))};
  const std::string lowered = lower_case(url);
  const bool is_web = lowered.starts_with("https://") || lowered.starts_with("http://");
  if (is_web && std::ranges::all_of(url, [](char c) { return c > ' ' && c <= '~'; })) return url;
  throw mismatch(node, "an https:// or http:// address");
}

rampart::Item item_of(const YamlNode& node) {
  const std::span<const std::string_view> names = rampart::names_of<rampart::Item>();
  const std::string name = replaced(lower_case(text_of(node)), "minecraft:", "");
  const auto found = find_name(names, name);
  if (!found) throw mismatch(node, "an item", suggestion(name, names));
  return static_cast<rampart::Item>(*found);
}

std::size_t choice_of(const YamlNode& node, std::span<const std::string_view> names) {
  const auto found = find_name(names, node.text);
  if (!found) {
    throw mismatch(node, fmt::format("one of {}", fmt::join(names, ", ")),
                   suggestion(node.text, names));
  }
  return *found;
}

}  // namespace etd::content
