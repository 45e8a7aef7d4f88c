#include "plugins/models/convert/molang.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>

#include "plugins/models/convert/model.hpp"
#include "protocol/types/split.hpp"
#include "protocol/types/strings.hpp"

namespace models {
namespace {

using rampart::radians_per_degree;

struct Operation {
  std::string_view name;
  /// This is how many arguments a function takes, or how tightly an operator binds.
  std::size_t rank;
  double (*apply)(double, double, double);
};

// clang-format off
/// An operator comes before those that it starts with.
constexpr Operation molang_operators[] = {
    {"||", 1, [](double a, double b, double) -> double { return a != 0 || b != 0; }},
    {"&&", 2, [](double a, double b, double) -> double { return a != 0 && b != 0; }},
    {"==", 3, [](double a, double b, double) -> double { return a == b; }},
    {"!=", 3, [](double a, double b, double) -> double { return a != b; }},
    {"<=", 4, [](double a, double b, double) -> double { return a <= b; }},
    {">=", 4, [](double a, double b, double) -> double { return a >= b; }},
    {"<",  4, [](double a, double b, double) -> double { return a < b; }},
    {">",  4, [](double a, double b, double) -> double { return a > b; }},
    {"+",  5, [](double a, double b, double) { return a + b; }},
    {"-",  5, [](double a, double b, double) { return a - b; }},
    {"*",  6, [](double a, double b, double) { return a * b; }},
    {"/",  6, [](double a, double b, double) { return b == 0 ? 0 : a / b; }},
};

constexpr Operation molang_functions[] = {
    {"math.abs",   1, [](double a, double, double) { return std::abs(a); }},
    {"math.acos",  1, [](double a, double, double) { return std::acos(a) / radians_per_degree; }},
    {"math.asin",  1, [](double a, double, double) { return std::asin(a) / radians_per_degree; }},
    {"math.atan",  1, [](double a, double, double) { return std::atan(a) / radians_per_degree; }},
    {"math.ceil",  1, [](double a, double, double) { return std::ceil(a); }},
    {"math.cos",   1, [](double a, double, double) { return std::cos(a * radians_per_degree); }},
    {"math.exp",   1, [](double a, double, double) { return std::exp(a); }},
    {"math.floor", 1, [](double a, double, double) { return std::floor(a); }},
    {"math.ln",    1, [](double a, double, double) { return std::log(a); }},
    {"math.round", 1, [](double a, double, double) { return std::floor(a + 0.5); }},
    {"math.sin",   1, [](double a, double, double) { return std::sin(a * radians_per_degree); }},
    {"math.sqrt",  1, [](double a, double, double) { return std::sqrt(a); }},
    {"math.trunc", 1, [](double a, double, double) { return std::trunc(a); }},
    {"math.max",   2, [](double a, double b, double) { return std::max(a, b); }},
    {"math.min",   2, [](double a, double b, double) { return std::min(a, b); }},
    {"math.mod",   2, [](double a, double b, double) { return std::fmod(a, b); }},
    {"math.pow",   2, [](double a, double b, double) { return std::pow(a, b); }},
    {"math.clamp", 3, [](double a, double b, double c) { return std::max(std::min(a, c), b); }},
    {"math.lerp",  3, [](double a, double b, double c) { return a + (b - a) * c; }},
};
// clang-format on

/// Molang ignores both case and spaces.
std::string compact(std::string_view source) {
  std::string text = rampart::lower_case(source);
  std::erase_if(text, [](unsigned char letter) { return letter <= ' '; });
  return text;
}

std::string full_name(std::string_view name) {
  if (name.starts_with("q.")) return std::string{"query"}.append(name.substr(1));
  if (name.starts_with("v.")) return std::string{"variable"}.append(name.substr(1));
  return std::string{name};
}

}  // namespace

/// Its recursion is bounded by `max_molang_length`.
class Molang::Parser {
 public:
  Parser(std::string_view text, const Variables& variables, Molang& result)
      : rest_(text), variables_(variables), result_(result) {}

  /// Returns whether the text is one expression.
  bool parse() {
    take("return");
    expression();
    take(";");
    return !has_failed_ && rest_.empty();
  }

 private:
  using Index = std::uint16_t;

  Index expression() {
    const Index condition = operation(1);
    if (!take("?")) return condition;
    const Index then = expression();
    const Index otherwise = take(":") ? expression() : add({});
    return add({[](double a, double b, double c) { return a != 0 ? b : c; },
                {condition, then, otherwise}});
  }

  Index operation(std::size_t least_rank) {
    for (Index left = operand();;) {
      const auto* next = std::ranges::find_if(
          molang_operators, [&](const Operation& each) { return rest_.starts_with(each.name); });
      if (next == std::end(molang_operators) || next->rank < least_rank) return left;
      take(next->name);
      left = add({next->apply, {left, operation(next->rank + 1)}});
    }
  }

  Index operand() {
    if (take("+")) return operand();
    if (take("-")) return add({[](double a, double, double) { return -a; }, {operand()}});
    if (take("!"))
      return add({[](double a, double, double) { return a == 0 ? 1.0 : 0; }, {operand()}});
    if (take("(")) {
      const Index inner = expression();
      expect(")");
      return inner;
    }
    return rest_.empty() || rest_.front() < 'a' ? literal() : named();
  }

  Index literal() {
    double value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    has_failed_ |= error != std::errc{};
    rest_.remove_prefix(end - rest_.data());
    take("f");
    return add({.value = value});
  }

  Index named() {
    const auto word =
        rest_.substr(0, rest_.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_."));
    rest_.remove_prefix(word.size());
    const std::string name = full_name(word);
    if (take("(")) return call(name);
    if (name == "query.anim_time" || name == "query.life_time") return add({.rate = 1});
    if (name == "math.pi") return add({.value = std::numbers::pi});
    const auto variable = variables_.find(name);
    if (variable != variables_.end()) return add({.value = variable->second});
    result_.is_understood_ = false;
    return add({});
  }

  Index call(std::string_view name) {
    Node node;
    do node.arguments.push_back(expression());
    while (take(","));
    expect(")");
    const auto* known = std::ranges::find(molang_functions, name, &Operation::name);
    has_failed_ |= known == std::end(molang_functions) || known->rank != node.arguments.size();
    if (!has_failed_) node.function = known->apply;
    return add(std::move(node));
  }

  Index add(Node node) {
    result_.nodes_.push_back(std::move(node));
    return static_cast<Index>(result_.nodes_.size() - 1);
  }

  bool take(std::string_view token) {
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }
  void expect(std::string_view token) { has_failed_ |= !take(token); }

  std::string_view rest_;
  const Variables& variables_;
  Molang& result_;
  bool has_failed_ = false;
};

Molang::Molang(std::string_view source, const Variables& variables, double otherwise) {
  const std::string text = compact(source);
  if (text.empty()) return;
  if (text.size() > max_molang_length || !Parser{text, variables, *this}.parse()) {
    *this = Molang{otherwise};
    is_understood_ = false;
  } else if (std::ranges::count(nodes_, 1, &Node::rate) == 0) {
    constant_ = at(0);
    nodes_ = std::vector<Node>{};
  }
}

Molang::Variables Molang::read_placeholders(std::string_view lines) {
  Variables variables;
  for (const std::string_view line : rampart::split(lines, '\n')) {
    const std::size_t equals = line.find('=');
    if (equals == line.npos) continue;
    const Molang value{line.substr(equals + 1), variables, 0};
    if (!value.is_understood() || value.depends_on_time()) continue;
    variables[full_name(compact(line.substr(0, equals)))] = value.at(0);
  }
  return variables;
}

double Molang::at(double seconds) const {
  if (nodes_.empty()) return constant_;
  const double value = evaluate(nodes_.back(), seconds);
  return std::isfinite(value) ? std::clamp(value, -max_number, max_number) : 0;
}

double Molang::evaluate(const Node& node, double seconds) const {
  if (node.function == nullptr) return node.value + node.rate * seconds;
  std::array<double, 3> values{};
  for (std::size_t index = 0; index < node.arguments.size(); ++index) {
    values[index] = evaluate(nodes_[node.arguments[index]], seconds);
  }
  return node.function(values[0], values[1], values[2]);
}

}  // namespace models
