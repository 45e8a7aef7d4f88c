#include "plugins/packs/mix/filter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <regex>
#include <stdexcept>

namespace packs {
namespace {

constexpr double largest_expression = 2000;
constexpr int most_lookaheads = 1;

/// std::regex recurses over an expression with its counted repeats written out, and each lookahead
/// multiplies the time by the length of the subject.
bool is_simple(const std::string& source) {
  auto size = static_cast<double>(source.size());
  int lookaheads = 0;
  for (std::size_t at = 0; at < source.size() && size <= largest_expression; ++at) {
    const std::string_view rest = std::string_view{source}.substr(at);
    if (rest.starts_with("(?=") || rest.starts_with("(?!")) ++lookaheads;
    if (!rest.starts_with('{')) continue;
    char* end = nullptr;
    const long least = std::strtol(&source[at + 1], &end, 10);
    const long most = *end == ',' ? std::strtol(end + 1, nullptr, 10) : least;
    size *= static_cast<double>(std::max({least, most, 1L}));
  }
  return size <= largest_expression && lookaheads <= most_lookaheads;
}

/// std::regex would take these escapes of Java's for plain letters.
bool has_java_escape(std::string_view source) {
  for (auto at = source.find('\\'); at != source.npos; at = source.find('\\', at + 2)) {
    if (source.substr(at + 1, 1).find_first_of("AGHPQRVXZhpvz") == 0) return true;
  }
  return false;
}

}  // namespace

struct Filter::Expression {
  /// The last flag selects libstdc++'s matcher that does not backtrack, and that one is quicker at
  /// a single match of the whole subject than at a search.
  static constexpr auto syntax =
      std::regex::ECMAScript | std::regex::nosubs | std::regex_constants::__polynomial;

  explicit Expression(const std::string& text) : source(text), whole(text, syntax) {
    // The text has been compiled alone first, since the brackets could complete one such as `a)(b`.
    whole.assign(".*(?:" + text + ").*", syntax);
  }

  std::string source;
  std::regex whole;
};

Filter::Filter(const std::vector<FilterPattern>& patterns) {
  if (patterns.size() > most_patterns) {
    throw std::runtime_error(fmt::format("its filter has over {} patterns", most_patterns));
  }
  for (const FilterPattern& pattern : patterns) {
    add(spaces_, pattern.space);
    add(paths_, pattern.path);
  }
}

void Filter::add(Expressions& expressions, const std::string& source) {
  if (std::ranges::count(expressions, source, &Expression::source) > 0) return;
  if (!is_simple(source) || has_java_escape(source)) return unsupported_.push_back(source);
  try {
    expressions.push_back(std::make_shared<Expression>(source));
  } catch (const std::regex_error&) {
    unsupported_.push_back(source);
  }
}

bool Filter::any_matches(const Expressions& expressions, std::string_view subject) {
  return std::ranges::any_of(expressions, [&](const auto& expression) {
    return std::regex_match(subject.begin(), subject.end(), expression->whole);
  });
}

bool Filter::hides(const Asset& asset) const {
  return !asset.name.empty() && any_matches(spaces_, asset.space) &&
         any_matches(paths_, asset.name);
}

std::vector<FilterPattern> Filter::for_the_game() const {
  std::vector<FilterPattern> patterns;
  if (!any_matches(spaces_, "minecraft")) return patterns;
  patterns.reserve(paths_.size());
  for (const auto& path : paths_) patterns.push_back({"^minecraft$", path->source});
  return patterns;
}

}  // namespace packs
