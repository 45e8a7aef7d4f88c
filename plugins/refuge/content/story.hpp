#pragma once

#include "plugins/refuge/content/items.hpp"
#include "plugins/refuge/land/places.hpp"

namespace rampart::refuge {

/// Something that players must have or have done. `story.yml` explains each kind.
struct Need {
  enum class Kind : std::uint8_t {
    has,
    brings,
    made,
    used,
    built,
    taken_apart,
    in_refuge,
    trust,
    power,
    clear,
    cleansed,
    settlers,
  };
  Kind kind{};
  std::string what;
  int count = 1;
};
inline constexpr std::array<std::string_view, 12> need_names{
    "has",       "brings", "made",  "used",  "built",    "taken_apart",
    "in_refuge", "trust",  "power", "clear", "cleansed", "settlers"};

/// A goal. One with a place ends at its terminal, and any other as soon as its needs are met.
struct Step {
  std::string id;
  Text title, hint;
  /// Players read this when the step is done.
  std::optional<Text> text;
  /// Players may skip a lesson by going on to the next place.
  bool is_lesson = false;
  bool gives_skill_point = false;
  std::optional<Place> place;
  std::vector<Need> needs;
  std::vector<Amount> guards;
  std::vector<std::string> teaches;
};

/// The creatures die in `silence`, and come back to themselves in `awakening`.
enum class Ending : std::uint8_t { silence, awakening };
inline constexpr std::array<std::string_view, 2> ending_names{"silence", "awakening"};

struct Story {
  struct Finale {
    Text title, offer, text;
    std::vector<Need> needs;
  };
  Text prologue;
  std::vector<Step> steps;
  std::array<Finale, ending_names.size()> finales;
};

}  // namespace rampart::refuge
