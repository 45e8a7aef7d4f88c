#include "server/host/hub/file/yaml_tree.hpp"

#include <algorithm>
#include <utility>

#include "plugins/api/yaml.hpp"
#include "protocol/types/split.hpp"
#include "protocol/types/strings.hpp"
#include "protocol/types/utf8.hpp"

namespace rampart::server {
namespace {

class TreeBuilder final : public YAML::EventHandler {
  using Mark = YAML::Mark;
  using Anchor = YAML::anchor_t;
  using Style = YAML::EmitterStyle::value;
  using Shape = YamlTree::Shape;

 public:
  YamlTree take() { return std::move(root_); }

  void OnDocumentStart(const Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnAnchor(const Mark& mark, const std::string& /*name*/) override {
    throw LineFault(mark.line + 1, "a text that begins with & needs quotes round it");
  }
  void OnAlias(const Mark& /*mark*/, Anchor /*anchor*/) override {}
  void OnNull(const Mark& mark, Anchor anchor) override { OnScalar(mark, {}, anchor, {}); }
  void OnScalar(const Mark& mark, const std::string& tag, Anchor /*anchor*/,
                const std::string& text) override {
    if (tag.size() > 1) throw LineFault(mark.line + 1, "a text that begins with ! needs quotes");
    if (!is_utf8(text)) throw LineFault(mark.line + 1, "this is not UTF-8; save the file as that");
    if (awaits_key()) {
      key_ = {.key = text, .line = mark.line + 1};
    } else {
      add(mark).text = text;
    }
  }
  void OnSequenceStart(const Mark& mark, const std::string& /*tag*/, Anchor /*anchor*/,
                       Style style) override {
    open(mark, Shape::list, style);
  }
  void OnMapStart(const Mark& mark, const std::string& /*tag*/, Anchor /*anchor*/,
                  Style style) override {
    open(mark, Shape::map, style);
  }
  void OnSequenceEnd() override { open_.pop_back(); }
  void OnMapEnd() override { open_.pop_back(); }

 private:
  bool awaits_key() const { return !open_.empty() && open_.back()->shape == Shape::map && !key_; }

  YamlTree& add(const Mark& mark) {
    if (open_.empty()) return root_ = {.line = mark.line + 1};
    return open_.back()->children.emplace_back(
        std::exchange(key_, {}).value_or(YamlTree{.line = mark.line + 1}));
  }

  void open(const Mark& mark, Shape shape, Style style) {
    if (awaits_key()) throw LineFault(mark.line + 1, "a key must be a word; are quotes missing?");
    YamlTree& node = add(mark);
    node.shape = shape;
    node.is_flow = style == YAML::EmitterStyle::Flow;
    open_.push_back(&node);
  }

  YamlTree root_;
  /// Only the last of these gains children, so none of them moves.
  std::vector<YamlTree*> open_;
  std::optional<YamlTree> key_;
};

/// The library's words for these mislead, and the operator cannot see them in an editor.
void refuse_unseen_blanks(std::string_view source) {
  constexpr std::string_view no_break_space = "\xC2\xA0";
  for (int number = 1; const std::string_view line : split(source, '\n')) {
    const std::string_view body = trimmed(line);
    if (!body.empty() && !body.starts_with('#')) {
      if (line.substr(0, line.find(body)).find('\t') != line.npos) {
        throw LineFault(number, "it is indented with a tab; use spaces");
      }
      if (body.starts_with(no_break_space) ||
          body.substr(body.find_first_of(":-") + 1).starts_with(no_break_space)) {
        throw LineFault(number, "it has a no-break space, as from a web page; use a plain one");
      }
    }
    ++number;
  }
}

}  // namespace

bool is_same_key(std::string_view one, std::string_view other) {
  const auto plain = [](char letter) { return letter == '_' ? '-' : lower_case(letter); };
  return std::ranges::equal(trimmed(one), trimmed(other), {}, plain, plain);
}

const YamlTree* YamlTree::find(std::string_view name) const {
  const auto found = std::ranges::find_if(
      children, [name](const YamlTree& child) { return is_same_key(child.key, name); });
  return found != children.end() ? &*found : nullptr;
}

YamlTree* YamlTree::find(std::string_view name) {
  return const_cast<YamlTree*>(std::as_const(*this).find(name));
}

void YamlTree::erase(std::string_view name) {
  std::erase_if(children, [name](const YamlTree& child) { return is_same_key(child.key, name); });
}

YamlTree& YamlTree::operator[](std::string_view name) {
  if (is_empty()) shape = Shape::map;
  if (shape != Shape::map) throw LineFault(line, "this must be keys with values");
  YamlTree* found = find(name);
  return found != nullptr ? *found : children.emplace_back(YamlTree{std::string{name}});
}

void YamlTree::set(std::string value) {
  text = std::move(value);
  shape = Shape::text;
  children.clear();
}

std::vector<YamlTree>& YamlTree::as_list() {
  if (shape == Shape::map && !is_empty()) throw LineFault(line, "this must be a list");
  for (const std::string_view each : split(text, '\n')) {
    children.push_back({.text = std::string{each}});
  }
  text.clear();
  shape = Shape::list;
  return children;
}

bool says_the_same(const YamlTree& one, const YamlTree& other) {
  return one.key == other.key && one.text == other.text &&
         (one.shape == other.shape || one.is_empty()) &&
         std::ranges::equal(one.children, other.children, says_the_same);
}

YamlTree parse_yaml_tree(std::string_view source) try {
  TreeBuilder builder;
  parse_yaml(source, {.depth = 8}, builder);
  return builder.take();
} catch (const YamlError& fault) {
  throw LineFault(fault.line, fault.cause);
} catch (const YAML::Exception& fault) {
  refuse_unseen_blanks(source);
  throw LineFault(fault.mark.line + 1, fault.msg + "; check the indentation and the quotes");
}

}  // namespace rampart::server
