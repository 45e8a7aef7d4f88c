#include "eternaltd/content/document.hpp"

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <cctype>
#include <fstream>
#include <locale>
#include <map>
#include <optional>
#include <sstream>

#include "eternaltd/content/limits.hpp"
#include "eternaltd/content/spelling.hpp"

namespace etd::content {
namespace {

int line_of(const YAML::Mark& mark) {
  return mark.line + 1;
}

bool is_utf8(const std::string& text) {
  using Decoder = std::codecvt<char32_t, char8_t, std::mbstate_t>;
  const std::u8string bytes{text.begin(), text.end()};
  std::mbstate_t state{};
  const int valid = std::use_facet<Decoder>(std::locale::classic())
                        .length(state, bytes.data(), bytes.data() + bytes.size(), bytes.size());
  return static_cast<std::size_t>(valid) == bytes.size();
}

std::size_t count_values(const Node& node) {
  std::size_t count = 1;
  for (const Node& child : node.children) count += count_values(child);
  return count;
}

/// yaml-cpp's own tree lets a key repeat, aliases multiply and an unquoted `&aRed` vanish.
class TreeBuilder final : public YAML::EventHandler {
 public:
  Node take_root() { return std::move(root_); }

  void OnDocumentStart(const YAML::Mark&) override {}
  void OnDocumentEnd() override {}

  void OnAnchor(const YAML::Mark& mark, const std::string& name) override {
    last_anchor_ = {.line = line_of(mark), .text = "&" + name};
  }

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    refuse_anchor_on_text(anchor);
    // The mark is that of whatever follows.
    add({.line = open_.empty() ? line_of(mark) : open_.back().node.line});
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& text) override {
    const int line = line_of(mark);
    refuse_anchor_on_text(anchor);
    if (tag.size() > 1 && tag.starts_with('!')) {
      throw Fault(line, quote(tag) + " reads as a YAML tag; put the text in double quotes");
    }
    if (!is_utf8(text)) throw Fault(line, "this text is not UTF-8; save the file as UTF-8");
    add({.kind = Node::Kind::text, .line = line, .text = text});
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end()) throw Fault(line_of(mark), "an alias stands inside its anchor");
    aliased_values_ += count_values(found->second);
    if (aliased_values_ > limits::aliased_values) {
      throw Fault(line_of(mark),
                  fmt::format("aliases repeat more than {} values", limits::aliased_values));
    }
    add(found->second);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value) override {
    open(Node::Kind::list, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value) override {
    open(Node::Kind::map, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Collection {
    Node node;
    YAML::anchor_t anchor = YAML::NullAnchor;
    /// In a map, the key that waits for its value.
    std::optional<Node> key;
    std::map<std::string, int> key_lines;
  };

  void refuse_anchor_on_text(YAML::anchor_t anchor) const {
    if (anchor == YAML::NullAnchor) return;
    throw Fault(last_anchor_.line, quote(last_anchor_.text) +
                                       " reads as a YAML anchor; put the text in double quotes");
  }

  void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    if (open_.size() == limits::nesting) {
      throw Fault(line_of(mark),
                  fmt::format("lists and maps are nested more than {} deep", limits::nesting));
    }
    Node node{.kind = kind, .line = line_of(mark)};
    if (!open_.empty()) node.key = key_of_next(open_.back());
    open_.push_back({.node = std::move(node), .anchor = anchor});
  }

  void close() {
    Collection closed = std::move(open_.back());
    open_.pop_back();
    if (closed.anchor != YAML::NullAnchor) anchored_[closed.anchor] = closed.node;
    add(std::move(closed.node));
  }

  void add(Node node) {
    if (open_.empty()) {
      root_ = std::move(node);
      return;
    }
    Collection& parent = open_.back();
    if (parent.node.kind == Node::Kind::map && !parent.key) {
      begin_entry(parent, std::move(node));
      return;
    }
    node.key = key_of_next(parent);
    if (parent.key) node.line = parent.key->line;
    parent.key.reset();
    parent.node.children.push_back(std::move(node));
  }

  static const std::string& key_of_next(const Collection& parent) {
    return parent.key ? parent.key->text : parent.node.key;
  }

  static void begin_entry(Collection& map, Node key) {
    if (key.kind != Node::Kind::text || key.text.size() > limits::id_length) {
      throw Fault(key.line, "expected a short name before the ':'");
    }
    const auto [first, is_new] = map.key_lines.emplace(folded(key.text), key.line);
    if (!is_new) {
      throw Fault(key.line,
                  fmt::format("{} is already set on line {}", quote(key.text), first->second));
    }
    map.key = std::move(key);
  }

  Node root_;
  Node last_anchor_;
  std::vector<Collection> open_;
  std::map<YAML::anchor_t, Node> anchored_;
  std::size_t aliased_values_ = 0;
};

std::string read_bytes(const std::filesystem::path& file) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (error) throw Fault(0, "cannot be read: " + error.message());
  if (size > limits::file_bytes) {
    throw Fault(0, fmt::format("is larger than {} KiB", limits::file_bytes / 1024));
  }
  std::string bytes(size, '\0');
  if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    throw Fault(0, "cannot be read: " + std::generic_category().message(errno));
  }
  return bytes;
}

/// YAML takes the `: ` of `- wave=1: fast` for a map, and the layout row `- ##..` for a comment.
/// Returns the part of the line that is such an item, if any.
std::string_view item_needing_quotes(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with("- ")) return {};
  const std::string_view rest = trimmed(line.substr(2));
  const std::string_view item = trimmed(rest.substr(0, rest.find(" #")));
  if (item.empty()) return {};
  const bool is_row = item.size() > 1 && item.find_first_not_of("SEse.#") == item.npos;
  const bool is_entry = std::isalpha(static_cast<unsigned char>(item[0])) != 0 &&
                        item.find('=') != item.npos && item.find(':') != item.npos;
  return is_row || is_entry ? item : std::string_view{};
}

std::string with_items_quoted(std::string_view source) {
  std::string result;
  const char* copied = source.data();
  for (const std::string_view line : split(source, '\n')) {
    const std::string_view item = item_needing_quotes(line);
    if (item.empty()) continue;
    result.append(copied, item.data()) += '\'';
    for (const char c : item) result.append(c == '\'' ? 2 : 1, c);
    result += '\'';
    copied = item.data() + item.size();
  }
  return result.append(copied, source.data() + source.size());
}

Node next_document(YAML::Parser& parser) {
  TreeBuilder builder;
  parser.HandleNextDocument(builder);
  return builder.take_root();
}

}  // namespace

Node read_document(const std::filesystem::path& file) try {
  std::istringstream source{with_items_quoted(read_bytes(file))};
  YAML::Parser parser{source};
  Node root = next_document(parser);
  if (root.kind == Node::Kind::empty) throw Fault(0, "is empty");
  if (root.kind != Node::Kind::map) {
    throw Fault(root.line, "expected 'key: value', with a space after the colon");
  }
  if (const Node second = next_document(parser); second.kind != Node::Kind::empty) {
    throw Fault(second.line, "a second YAML document begins here; check the indentation and '---'");
  }
  return root;
} catch (const YAML::Exception& error) {
  throw Fault(line_of(error.mark),
              fmt::format("not valid YAML, {}; check the indentation (spaces only), the quotes and "
                          "the space after ':', here and just above",
                          quote(error.msg)));
}

}  // namespace etd::content
