#pragma once

#include <memory>
#include <string>
#include <vector>

#include "plugins/packs/mix/asset.hpp"

namespace packs {

/// This is one entry of `filter.block` in a pack.mcmeta. Each part is a regular expression that may
/// match anywhere in its subject, so an empty one matches everything.
struct FilterPattern {
  std::string space, path;
};

/// Says which files of lower packs a pack hides.
class Filter {
 public:
  static constexpr std::size_t most_patterns = 1000;

  Filter() = default;
  /// Throws std::runtime_error if there are too many patterns.
  explicit Filter(const std::vector<FilterPattern>& patterns);

  /// A client does not pair the parts: any pattern's namespace and any pattern's path make a match
  /// (MC-271761).
  bool hides(const Asset& asset) const;
  /// Returns patterns that hide the same of the game's own files, and that can stand beside those
  /// of other packs without widening them.
  std::vector<FilterPattern> for_the_game() const;
  /// These expressions are invalid, too complex or in a syntax that only Java has. They match
  /// nothing.
  const std::vector<std::string>& unsupported() const { return unsupported_; }

 private:
  struct Expression;
  using Expressions = std::vector<std::shared_ptr<const Expression>>;

  void add(Expressions& expressions, const std::string& source);
  static bool any_matches(const Expressions& expressions, std::string_view subject);

  Expressions spaces_, paths_;
  std::vector<std::string> unsupported_;
};

}  // namespace packs
