#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "eternaltd/content/arena/dimensions.hpp"
#include "eternaltd/content/files/content.hpp"
#include "eternaltd/play/match/level_context.hpp"

namespace etd {

/// A generated level lasts only while something holds it.
using SharedLevel = std::shared_ptr<const LevelContext>;

/// The pointer owns nothing for a level of the catalog, which outlives every match.
inline SharedLevel hold(const LevelContext& context) {
  return {context.generated.owner.lock(), &context};
}

/// What a list shows of a level, which need not be loaded for that.
struct LevelTitle {
  rampart::Text name;
  rampart::Item icon{};
};

/// Makes levels that have no file. Any thread may call it.
class LevelGenerator {
 public:
  /// It is empty for an id that is not the generator's.
  virtual std::optional<LevelTitle> title_of(std::string_view id) const = 0;
  /// `id` has a title.
  virtual void load(std::string_view id, rampart::Answer<SharedLevel> then) = 0;

 protected:
  ~LevelGenerator() = default;
};

/// The levels that can be played. It is immutable once the plugin is built, so every worker may use
/// it.
class Catalog {
 public:
  /// Reads the data folder and logs what is wrong there. Throws content::ConfigError.
  explicit Catalog(rampart::Host& host);
  Catalog(const Catalog&) = delete;
  Catalog& operator=(const Catalog&) = delete;

  /// Call it while the plugin is being built.
  void set_generator(LevelGenerator& generator) { generator_ = &generator; }

  const content::Content& content() const { return content_; }
  /// These are the levels of the data folder, sorted by id.
  const std::vector<LevelContext>& levels() const { return levels_; }
  /// Takes an id in any letter case, with or without `.yml`. Returns null if there is no such
  /// level in the data folder.
  const LevelContext* find(std::string_view id) const;

  // These two also know the generated levels, and take an id as a match has stored it.
  std::optional<LevelTitle> title_of(std::string_view id) const;
  /// The level is null if there is none with that id.
  void load(std::string_view id, rampart::Answer<SharedLevel> then) const;

  /// Gives a level its arena. `level` must outlive the result.
  LevelContext context_for(const content::LevelFile& level) const;

 private:
  rampart::Host& host_;
  content::Content content_;
  ToolItems tools_;
  arena::Dimensions dimensions_;
  std::vector<LevelContext> levels_;
  LevelGenerator* generator_ = nullptr;
};

}  // namespace etd
