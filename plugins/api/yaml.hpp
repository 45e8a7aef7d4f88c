#pragma once

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>

// For those who link yaml-cpp themselves.
namespace rampart {
namespace detail {

/// Throws at a second document, unless it is empty.
class OneDocument final : public YAML::EventHandler {
  using Mark = YAML::Mark;
  using Style = YAML::EmitterStyle::value;

 public:
  void OnDocumentStart(const Mark& mark) override {
    // The parser never gets past a stray comma, and finds an empty document there for ever.
    if (start_ == mark.pos) reject(mark, "a comma stands outside any [ ] or { }; remove it");
    is_first_ = !start_;
    start_ = mark.pos;
  }
  void OnScalar(const Mark& mark, const std::string&, YAML::anchor_t, const std::string&) override {
    take(mark);
  }
  void OnSequenceStart(const Mark& mark, const std::string&, YAML::anchor_t, Style) override {
    take(mark);
  }
  void OnMapStart(const Mark& mark, const std::string&, YAML::anchor_t, Style) override {
    take(mark);
  }
  void OnNull(const Mark&, YAML::anchor_t) override {}
  void OnAlias(const Mark&, YAML::anchor_t) override {}
  void OnSequenceEnd() override {}
  void OnMapEnd() override {}
  void OnDocumentEnd() override {}

 private:
  void take(const Mark& mark) const {
    if (!is_first_) reject(mark, "a second document starts here; remove the --- above it");
  }
  [[noreturn]] static void reject(const Mark& mark, const std::string& fault) {
    throw std::runtime_error("line " + std::to_string(mark.line + 1) + ": " + fault);
  }

  std::optional<int> start_;
  bool is_first_ = true;
};

}  // namespace detail

/// `YAML::Load` without its two silent losses: it reads only the first of several documents, and
/// lets a comment run on past a lone carriage return.
inline YAML::Node parse_yaml(std::string text) {
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (text[index] == '\r' && text[index + 1] != '\n') text[index] = '\n';
  }
  std::istringstream stream{text};
  YAML::Parser parser{stream};
  for (detail::OneDocument check; parser.HandleNextDocument(check);) {
  }
  return YAML::Load(text);
}

}  // namespace rampart
