#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace models {

inline constexpr std::size_t max_molang_length = 400;

/// A keyframe's value: a number, or an expression of Molang, the language of Bedrock's animations.
/// It evaluates what depends on time alone, so that the result can be baked: arithmetic,
/// comparisons, `?:`, most of `math`, `query.anim_time` and `query.life_time`.
class Molang {
 public:
  using Variables = std::map<std::string, double, std::less<>>;

  explicit Molang(double constant = 0) : constant_(constant) {}
  /// An unknown variable counts as 0, as in Blockbench. With anything else that is not understood,
  /// the whole has the value `otherwise`.
  Molang(std::string_view source, const Variables& variables, double otherwise);

  /// Reads the `name = value` lines with which Blockbench previews an animation.
  static Variables read_placeholders(std::string_view lines);

  /// The result is within `max_number`, and 0 where it is not defined.
  double at(double seconds) const;
  bool depends_on_time() const { return !nodes_.empty(); }
  bool is_understood() const { return is_understood_; }

 private:
  class Parser;
  using Function = double (*)(double, double, double);

  /// A leaf has no function, and stands for `value + rate * seconds`.
  struct Node {
    Function function = nullptr;
    std::vector<std::uint16_t> arguments;
    double value = 0, rate = 0;
  };

  double evaluate(const Node& node, double seconds) const;

  /// The root is last. It is empty for a constant.
  std::vector<Node> nodes_;
  double constant_ = 0;
  bool is_understood_ = true;
};

}  // namespace models
