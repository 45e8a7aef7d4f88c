#include "server/host/hub/file/values.hpp"

#include <fmt/core.h>

#include <cmath>

#include "protocol/types/nearest_name.hpp"
#include "protocol/types/split.hpp"
#include "protocol/types/strings.hpp"
#include "protocol/types/utf8.hpp"

namespace rampart::server::hub_values {
namespace {

constexpr double farthest = 29'999'984, highest = 2032;

const std::string& text_of(const YamlTree& node, std::string_view key) {
  if (node.shape == YamlTree::Shape::text) return node.text;
  throw LineFault(node.line, fmt::format("{} must be one value here; put quotes round a text "
                                         "that has a colon, [ ] or {{ }}",
                                         key));
}

std::string single_line(const YamlTree& node, std::string_view key, std::string_view text) {
  if (std::ranges::any_of(text, [](unsigned char letter) { return letter < ' '; })) {
    throw LineFault(node.line, fmt::format("{} has a line break, a tab or the like", key));
  }
  return std::string{text};
}

std::optional<double> finite_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  const auto value = parse_number<double>(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

/// Reads numbers that commas or blanks keep apart, or a list of them.
std::vector<double> numbers(const YamlTree& node, std::size_t least, std::size_t most,
                            std::string_view expected) {
  std::string text{trimmed(node.text)};
  for (const YamlTree& item : node.children) text += item.text + ' ';
  // With decimal commas, "0,5, 65, 0,5" would be read as five numbers.
  const bool has_blanks = text.find(' ') != std::string::npos;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != ',') continue;
    if (has_blanks && text[at + 1] >= '0' && text[at + 1] <= '9') {
      refuse(node, "written with a point in each number, and a space after each comma");
    }
    text[at] = ' ';
  }
  std::vector<double> values;
  for (const std::string_view each : split(text, ' ')) {
    if (each.empty()) continue;
    const auto value = finite_number(each);
    if (!value || std::abs(*value) > farthest) refuse(node, expected);
    values.push_back(*value);
  }
  if (node.shape == YamlTree::Shape::map || values.size() < least || values.size() > most) {
    refuse(node, expected);
  }
  return values;
}

Vec3 position_in(const YamlTree& node, std::span<const double> values) {
  if (std::abs(values[1]) > highest) refuse(node, "at a y from -2032 to 2032");
  return {values[0], values[1], values[2]};
}

}  // namespace

void refuse(const YamlTree& node, std::string_view expected) {
  const std::string value = node.children.empty() ? in_quotes(node.text) : "a list or a map";
  throw LineFault(node.line, fmt::format("{} is {}, but must be {}", node.key, value, expected));
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 48;
  return fmt::format("'{}{}'", utf8_prefix(text, longest), text.size() > longest ? "..." : "");
}

std::string suggestion(std::string_view typed, std::span<const std::string> names) {
  const auto nearest = nearest_name(lower_case(typed), names);
  return nearest ? fmt::format("; did you mean '{}'?", names[*nearest]) : "";
}

std::string word(const YamlTree& node) {
  return single_line(node, node.key, trimmed(text_of(node, node.key)));
}

std::vector<std::string> lines(const YamlTree& node, std::size_t most) {
  std::vector<std::string> all;
  if (node.shape == YamlTree::Shape::list) {
    for (const YamlTree& item : node.children) {
      all.push_back(single_line(item, node.key, text_of(item, "each of " + node.key)));
    }
  } else {
    for (const std::string_view line : split(text_of(node, node.key), '\n')) {
      all.push_back(single_line(node, node.key, line));
    }
  }
  if (all.size() > most) {
    throw LineFault(node.line, fmt::format("{} has more than {} lines", node.key, most));
  }
  return all;
}

bool boolean(const YamlTree& node) {
  const std::string text = lower_case(word(node));
  if (text == "true" || text == "yes" || text == "on") return true;
  if (text == "false" || text == "no" || text == "off") return false;
  refuse(node, "true or false");
}

double number(const YamlTree& node, double min, double max) {
  const auto value = finite_number(word(node));
  if (!value || *value < min || *value > max) {
    refuse(node, fmt::format("a number from {} to {}", min, max));
  }
  return *value;
}

int whole_number(const YamlTree& node, int min, int max) {
  const auto value = finite_number(word(node));
  if (!value || *value < min || *value > max || *value != std::floor(*value)) {
    refuse(node, fmt::format("a whole number from {} to {}", min, max));
  }
  return static_cast<int>(*value);
}

Placement placement(const YamlTree& node) {
  std::vector<double> values =
      numbers(node, 3, 5, "x, y, z within the world's border, and perhaps a yaw and a pitch");
  Placement place{position_in(node, values)};
  if (values.size() == 3) return place;
  values.resize(5);
  if (std::abs(values[4]) > 90) refuse(node, "at a pitch from -90 to 90");
  place.rotation = {static_cast<float>(std::remainder(values[3], 360)),
                    static_cast<float>(values[4])};
  return place;
}

BlockPos block_position(const YamlTree& node) {
  return block_containing(position_in(node, numbers(node, 3, 3, "the x, y, z of a block")));
}

WorldFolder::Area area(const YamlTree& node) {
  const std::vector<double> values = numbers(node, 4, 4, "the x, z of one corner, then of another");
  const BlockPos one = block_containing({values[0], 0, values[1]});
  const BlockPos other = block_containing({values[2], 0, values[3]});
  return {std::min(one.x, other.x), std::min(one.z, other.z), std::max(one.x, other.x),
          std::max(one.z, other.z)};
}

std::string base64(const YamlTree& node, std::size_t longest) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
  std::string text = text_of(node, node.key);
  std::erase_if(text, [](unsigned char letter) { return letter <= ' '; });
  if (text.size() > longest || text.find_first_not_of(digits) != std::string::npos) {
    refuse(node, fmt::format("Base64 of at most {} characters", longest));
  }
  return text;
}

std::string written(const Placement& place) {
  // Adding 0 turns -0 into 0.
  const auto rounded = [](double value, double steps) {
    return std::round(value * steps) / steps + 0.0;
  };
  const auto [x, y, z] = place.position;
  std::string text = fmt::format("{}, {}, {}", rounded(x, 100), rounded(y, 10000), rounded(z, 100));
  if (!place.rotation) return text;
  return text + fmt::format(", {}, {}", rounded(place.rotation->yaw, 1),
                            rounded(place.rotation->pitch, 1));
}

}  // namespace rampart::server::hub_values
