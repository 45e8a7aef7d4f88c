#pragma once

#include <span>

#include "server/host/hub/file/layout.hpp"

// The kinds of value in hub.yml. Each reader throws LineFault with the key and what it allows.
namespace rampart::server::hub_values {

/// Throws "<key> is '<value>', but must be <expected>".
[[noreturn]] void refuse(const YamlTree& node, std::string_view expected);
/// Returns the start of `text`, in quotes.
std::string in_quotes(std::string_view text);
/// Returns "; did you mean '<name>'?", or nothing if no name is near.
std::string suggestion(std::string_view typed, std::span<const std::string> names);

/// One line, without the blanks round it.
std::string word(const YamlTree& node);
/// A list, or a text of one or more lines.
std::vector<std::string> lines(const YamlTree& node, std::size_t most);
bool boolean(const YamlTree& node);
double number(const YamlTree& node, double min, double max);
int whole_number(const YamlTree& node, int min, int max);
/// `x, y, z`, and perhaps a yaw and a pitch.
Placement placement(const YamlTree& node);
BlockPos block_position(const YamlTree& node);
WorldFolder::Area area(const YamlTree& node);
/// Takes off the blanks that come with pasting a long text.
std::string base64(const YamlTree& node, std::size_t longest);

/// Writes what `placement` reads.
std::string written(const Placement& place);

}  // namespace rampart::server::hub_values
