#include "server/host/hub/file/yaml_rewrite.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <span>

#include "plugins/api/yaml.hpp"
#include "protocol/types/split.hpp"
#include "protocol/types/strings.hpp"

namespace rampart::server {
namespace {

using SourceLines = std::vector<std::string>;

std::string as_scalar(const std::string& text) {
  const auto is_harmless = [](unsigned char letter) {
    return (letter < 0x80 && std::isalnum(letter) != 0) ||
           std::string_view{" _-.,+/="}.find(letter) != std::string_view::npos;
  };
  const bool is_marked = text.starts_with(',') || text.starts_with("- ") || text == "-" ||
                         text.starts_with("---") || text.starts_with("...");
  if (!text.empty() && !is_marked && trimmed(text) == text && !same_in_any_case(text, "null") &&
      std::ranges::all_of(text, is_harmless)) {
    return text;
  }
  std::string quoted = "\"";
  for (const unsigned char letter : text) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter < ' ' ? fmt::format("\\x{:02x}", letter) : std::string(1, letter);
  }
  return quoted + '"';
}

void spell_out(const YamlTree& node, bool is_item, std::size_t indent, SourceLines& out) {
  std::string& head = out.emplace_back(indent, ' ');
  head += is_item ? "-" : as_scalar(node.key) + ':';
  if (!node.text.empty() || (is_item && node.is_empty())) head += ' ' + as_scalar(node.text);
  for (const YamlTree& child : node.children) {
    spell_out(child, node.shape == YamlTree::Shape::list, indent + 2, out);
  }
}

std::size_t indent_of(const std::string& line) {
  return std::min(line.find_first_not_of(' '), line.size());
}

bool has_value(const std::string& line) {
  return !trimmed(line).empty() && !trimmed(line).starts_with('#') && !line.starts_with("---") &&
         !line.starts_with("...");
}

/// Returns the comment that ends a line, with the blanks before it.
std::string trailing_comment(const std::string& line) {
  char open_quote = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char letter = line[at], before = at > 0 ? line[at - 1] : ' ';
    if (open_quote == '"' && letter == '\\') {
      ++at;
    } else if (open_quote != 0) {
      if (letter == open_quote) open_quote = 0;
    } else if (letter == '#' && (before == ' ' || before == '\t')) {
      return line.substr(line.find_last_not_of(" \t", at - 1) + 1);
    } else if (letter == '"' || letter == '\'') {
      // A quote begins a text only where a value begins, or where '' stands for one inside a text.
      const std::string_view head = trimmed(std::string_view{line}.substr(0, at));
      if (head.empty() || before == letter ||
          std::string_view{":-[{,"}.find(head.back()) != head.npos) {
        open_quote = letter;
      }
    }
  }
  return {};
}

/// It works from the last line to the first, so the lines that it has yet to reach keep their
/// numbers. Each `end` is the index of the first line that belongs to the next value.
class Rewriter {
 public:
  explicit Rewriter(SourceLines& lines) : lines_(lines) {}

  void update_root(const YamlTree& before, const YamlTree& after) {
    if (is_block(before)) return update_children(before, after, lines_.size());
    SourceLines fresh;
    for (const YamlTree& child : after.children) spell_out(child, false, 0, fresh);
    remove(0, lines_.size());
    insert(lines_.size(), fresh);
  }

 private:
  static bool is_block(const YamlTree& node) { return !node.is_flow && !node.children.empty(); }

  std::size_t index_of(const YamlTree& node) const {
    return std::min<std::size_t>(node.line, lines_.size()) - 1;
  }

  void update_children(const YamlTree& before, const YamlTree& after, std::size_t end) {
    const bool are_items = before.shape == YamlTree::Shape::list;
    const std::size_t indent = indent_of(lines_[index_of(before.children.front())]);
    auto wanted = after.children.rbegin();
    for (auto old = before.children.rbegin(); old != before.children.rend(); ++old) {
      const std::size_t start = index_of(*old);
      end = std::max(end, start);
      const std::size_t place = after_last_value(start, end);
      for (; wanted != after.children.rend() && wanted->line == 0; ++wanted) {
        SourceLines fresh;
        spell_out(*wanted, are_items, indent, fresh);
        insert(place, fresh);
      }
      if (wanted != after.children.rend() && wanted->line == old->line) {
        update(*old, *wanted++, are_items, place);
      } else {
        remove(start, place);
      }
      end = start;
    }
  }

  void update(const YamlTree& before, const YamlTree& after, bool is_item, std::size_t end) {
    if (says_the_same(before, after)) return;
    if (is_block(before) && before.shape == after.shape) return update_children(before, after, end);
    const std::size_t start = index_of(before);
    SourceLines fresh;
    spell_out(after, is_item, indent_of(lines_[start]), fresh);
    lines_[start] = fresh.front() + trailing_comment(lines_[start]);
    remove(start + 1, end);
    insert(start + 1, std::span{fresh}.subspan(1));
  }

  /// The comments between two values stay with the second.
  std::size_t after_last_value(std::size_t start, std::size_t end) const {
    while (end > start + 1 && !has_value(lines_[end - 1])) --end;
    return end;
  }

  void insert(std::size_t place, std::span<const std::string> fresh) {
    lines_.insert(lines_.begin() + std::min(place, lines_.size()), fresh.begin(), fresh.end());
  }

  /// Leaves the comments of these lines.
  void remove(std::size_t start, std::size_t end) {
    if (start >= end) return;
    for (std::string& line : std::span{lines_}.subspan(start, end - start)) {
      const std::string comment = has_value(line) ? trailing_comment(line) : "";
      if (!comment.empty()) line = line.substr(0, indent_of(line)).append(trimmed(comment));
    }
    const auto last = lines_.begin() + end;
    lines_.erase(std::remove_if(lines_.begin() + start, last, has_value), last);
  }

  SourceLines& lines_;
};

}  // namespace

std::string rewrite_yaml(std::string_view source, const std::function<void(YamlTree&)>& change) {
  const YamlTree before = parse_yaml_tree(source);
  YamlTree after = before;
  change(after);
  if (says_the_same(before, after)) return std::string{source};
  if (source.find('\0') != source.npos) throw LineFault(1, "save the file as UTF-8, not UTF-16");

  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  std::string result{source.starts_with(byte_order_mark) ? byte_order_mark : ""};
  const std::string text = with_line_feeds(source.substr(result.size()));
  SourceLines lines;
  for (const std::string_view line : split(text, '\n')) {
    lines.emplace_back(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
  }
  Rewriter{lines}.update_root(before, after);
  const std::string_view newline = text.find("\r\n") != text.npos ? "\r\n" : "\n";
  for (const std::string& line : lines) result.append(line).append(newline);

  try {
    if (says_the_same(parse_yaml_tree(result), after)) return result;
  } catch (const LineFault&) {  // NOLINT(bugprone-empty-catch)
    // Its line would be one of a text that nobody gets to see.
  }
  throw LineFault(1, "a command cannot change this file as it is laid out; change it by hand");
}

}  // namespace rampart::server
