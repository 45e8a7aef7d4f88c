#pragma once

#include <map>
#include <optional>
#include <string>

#include "server/storage/data/record_rows.hpp"
#include "server/storage/data/value_changes.hpp"

namespace rampart::server {

/// What any number of changes to one record come to. A default one changes nothing.
class RecordChange {
 public:
  /// No write may still have an encoder.
  static RecordChange updating(const RecordUpdate& update);
  /// Unlike an update, it does not create a record that is missing.
  static RecordChange disowning(Uuid owner);
  static RecordChange removing();

  std::size_t parts() const { return 1 + values_.parts() + owners_.size(); }
  std::size_t bytes() const;
  bool adds_owner(Uuid owner) const { return owners_.contains(owner) && owners_.at(owner); }
  bool ends_an_ownership() const;
  /// Anyone may end an ownership, but all else is for the holder alone.
  bool needs_lease() const { return creates_ || removes_; }
  /// Whether it only takes away from a record that the disk does not have.
  bool is_needless(const RecordRows& rows) const;
  void absorb(RecordChange later, const RecordRows& rows);
  void write(const RecordRows& rows) const;

  /// What the record `id` will be, given what the disk has.
  std::optional<RecordInfo> applied_to(const std::string& id,
                                       std::optional<RecordInfo> stored) const;
  /// The same for its values whose keys start with `prefix`.
  StoredValues applied_to(const std::string& prefix, StoredValues stored) const;

 private:
  /// A removal comes before all else, so a record can be removed and then created anew.
  bool removes_ = false, creates_ = false;
  ValueChanges values_;
  std::optional<std::string> summary_;
  std::map<Uuid, std::optional<std::string>> owners_;
};

}  // namespace rampart::server
