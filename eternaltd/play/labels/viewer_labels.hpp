#pragma once

#include <map>
#include <optional>
#include <vector>

#include "eternaltd/play/labels/backdrop.hpp"
#include "eternaltd/play/labels/name_tags.hpp"
#include "eternaltd/play/view/label_choice.hpp"
#include "eternaltd/play/view/tower_view.hpp"

namespace etd {

/// The towers' labels as one player sees them. Only the cells near the player are looked at, so
/// the cost does not grow with the match.
class ViewerLabels {
 public:
  struct Wish {
    LabelChoice choice{};
    std::optional<TowerId> aimed;
    /// A label that was brought near would be left behind at once.
    bool is_moving = false;
    /// See `LevelContext::full_label_range`.
    double full_label_range = 0;
  };

  ViewerLabels(const ViewContext& view, const TowerView& towers, const rampart::Player& viewer,
               rampart::Layer layer)
      : view_(view), towers_(towers), viewer_(viewer), layer_(layer) {}

  /// Arranges the labels for the viewer's camera. It returns false if it left some to a later call.
  bool show(const Wish& wish);

 private:
  enum class Form : std::uint8_t { title, full, full_and_unmeasured };
  /// All that a label's text depends on.
  struct Content {
    Form form{};
    TowerKind kind{};
    int level = 0;
    TowerStats stats;

    bool operator==(const Content&) const = default;
  };
  struct Label {
    NameTags tags;
    Content content;
    Extent extent;
    bool is_wanted = false;
  };
  /// Holds the place on a tower's body that its label stands over.
  struct Perch {
    rampart::Vec3 top;
    double half_width = 0;

    rampart::Vec3 foot(const Camera& camera) const;
  };
  /// Lists the labels that `all` has shown, so that a player who only looks round costs no search.
  struct Survey {
    struct Entry {
      NameTags* tags;
      Perch perch;
      /// The label was last found in its place under a camera with this `up`.
      std::optional<rampart::Vec3> placed_for;
    };

    std::uint64_t revision = 0;
    rampart::Vec3 eye;
    std::vector<Entry> entries;
  };
  struct Candidate {
    const Tower* tower;
    rampart::Vec3 foot;
    /// Those with the least go first.
    double rank;
  };

  void show_aimed(const Camera& camera, const Tower& tower, bool is_moving, ScreenSpace& space);
  void show_few(const Camera& camera, double range, ScreenSpace& space);
  void show_titles(const Camera& camera, ScreenSpace& space);
  /// These two return false if they left some labels to a later call.
  bool write_all(const Camera& camera);
  bool turn_all(const Camera& camera);
  void take_survey(const Camera& camera, std::vector<Candidate> near);

  void count_labelled_towers();
  void pass_on_aimed_label(Cell from, Cell to);
  /// Returns the labelled towers within `range` but for the aimed one, ranked by their distance.
  std::vector<Candidate> towers_within(const Camera& camera, double range) const;
  Perch perch_on(const Tower& tower) const;
  /// Moves a label away along the line of sight, as far as `depth` if the floor allows that.
  Spot pushed_back(const Camera& camera, Spot foot, double depth) const;
  /// Returns the tower's label, with its text brought up to date.
  Label& written(const Tower& tower, Form form);
  void put(Label& label, const Camera& camera, rampart::Vec3 foot);

  const ViewContext& view_;
  const TowerView& towers_;
  const rampart::Player& viewer_;
  rampart::Layer layer_;
  std::map<Cell, Label> labels_;
  std::optional<Cell> aimed_;
  Backdrop backdrop_;
  /// It points into `labels_`, and is dropped before any of those is.
  std::optional<Survey> survey_;
  /// These are all the towers that have a label. It is empty if they are many.
  std::optional<std::vector<TowerId>> few_;
  std::optional<std::uint64_t> counted_at_;
};

}  // namespace etd
