#include "server/storage/data/record_change.hpp"

#include <algorithm>
#include <stdexcept>

namespace rampart::server {

RecordChange RecordChange::updating(const RecordUpdate& update) {
  RecordChange change;
  change.creates_ = true;
  change.values_ = ValueChanges{update.values};
  change.summary_ = update.summary;
  change.owners_ = update.owners;
  return change;
}

RecordChange RecordChange::disowning(Uuid owner) {
  RecordChange change;
  change.owners_[owner].reset();
  return change;
}

RecordChange RecordChange::removing() {
  RecordChange change;
  change.removes_ = true;
  return change;
}

std::size_t RecordChange::bytes() const {
  std::size_t sum = values_.bytes() + (summary_ ? summary_->size() : 0);
  for (const auto& [owner, note] : owners_) sum += note ? note->size() : 0;
  return sum;
}

bool RecordChange::ends_an_ownership() const {
  return std::ranges::any_of(owners_, [](const auto& owner) { return !owner.second; });
}

bool RecordChange::is_needless(const RecordRows& rows) const try {
  return !creates_ && !rows.info();
} catch (const std::runtime_error&) {
  // If the disk cannot be read, it may have the record.
  return false;
}

void RecordChange::absorb(RecordChange later, const RecordRows& rows) {
  if (later.removes_) {
    *this = std::move(later);
    return;
  }
  creates_ = creates_ || later.creates_;
  values_.absorb(std::move(later.values_), rows.values());
  if (later.summary_) summary_ = std::move(later.summary_);
  for (auto& [owner, note] : later.owners_) owners_[owner] = std::move(note);
}

void RecordChange::write(const RecordRows& rows) const {
  if (removes_) rows.remove();
  if (creates_) rows.put(summary_);
  values_.write(rows.values());
  for (const auto& [owner, note] : owners_) rows.set_owner(owner, note);
}

std::optional<RecordInfo> RecordChange::applied_to(const std::string& id,
                                                   std::optional<RecordInfo> stored) const {
  if (removes_) stored.reset();
  if (!stored && creates_) stored = RecordInfo{id};
  if (!stored) return stored;
  if (summary_) stored->summary = *summary_;
  for (const auto& [owner, note] : owners_) {
    if (note) {
      stored->owners[owner] = *note;
    } else {
      stored->owners.erase(owner);
    }
  }
  return stored;
}

StoredValues RecordChange::applied_to(const std::string& prefix, StoredValues stored) const {
  if (removes_) stored.clear();
  return values_.applied_to(prefix, std::move(stored));
}

}  // namespace rampart::server
