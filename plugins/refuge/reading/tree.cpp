#include "plugins/refuge/reading/tree.hpp"

#include <set>

#include "plugins/api/yaml.hpp"

namespace rampart::refuge {
namespace {

class TreeBuilder final : public YAML::EventHandler {
  using Mark = YAML::Mark;
  using Anchor = YAML::anchor_t;
  using Style = YAML::EmitterStyle::value;
  using Kind = YamlValue::Kind;
  using Shared = std::shared_ptr<const YamlValue>;

 public:
  const Shared& root() const { return root_; }

  void OnDocumentStart(const Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const Mark& mark, Anchor anchor) override { finish(mark, anchor, {}); }
  void OnScalar(const Mark& mark, const std::string& /*tag*/, Anchor anchor,
                const std::string& text) override {
    finish(mark, anchor, {Kind::text, text});
  }
  void OnAlias(const Mark& mark, Anchor anchor) override { add(mark, anchored_.at(anchor)); }
  void OnSequenceStart(const Mark& mark, const std::string& /*tag*/, Anchor anchor,
                       Style /*style*/) override {
    open_.push_back({mark, anchor, {Kind::list}});
  }
  void OnMapStart(const Mark& mark, const std::string& /*tag*/, Anchor anchor,
                  Style /*style*/) override {
    open_.push_back({mark, anchor, {Kind::map}});
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Collection {
    Mark mark;
    Anchor anchor{};
    YamlValue value;
    std::set<std::string> keys;
  };

  void close() {
    Collection closed = std::move(open_.back());
    open_.pop_back();
    finish(closed.mark, closed.anchor, std::move(closed.value));
  }

  void finish(const Mark& mark, Anchor anchor, YamlValue value) {
    Shared shared = std::make_shared<const YamlValue>(std::move(value));
    if (anchor != YAML::NullAnchor) anchored_[anchor] = shared;
    add(mark, std::move(shared));
  }

  // A map's keys and values come in turns.
  void add(const Mark& mark, Shared value) {
    if (open_.empty()) {
      root_ = std::move(value);
      return;
    }
    Collection& parent = open_.back();
    std::vector<YamlValue::Child>& children = parent.value.children;
    if (parent.value.kind == Kind::list) {
      children.push_back({"", mark.line + 1, std::move(value)});
    } else if (!children.empty() && !children.back().value) {
      children.back().value = std::move(value);
    } else if (parent.keys.insert(value->text).second) {
      children.push_back({value->text, mark.line + 1, nullptr});
    } else {
      throw YamlError(mark, value->text + ": this key stands here twice");
    }
  }

  Shared root_ = std::make_shared<const YamlValue>();
  std::vector<Collection> open_;
  std::map<Anchor, Shared> anchored_;
};

}  // namespace

std::shared_ptr<const YamlValue> read_yaml_tree(std::string_view text) {
  TreeBuilder builder;
  parse_yaml(text, {}, builder);
  return builder.root();
}

}  // namespace rampart::refuge
