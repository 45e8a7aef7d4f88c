#include "server/storage/waiting_writes.hpp"

#include <stdexcept>

namespace rampart::server {
namespace {

std::size_t parts_of(const Change& change) {
  return std::visit([](const auto& kind) { return kind.parts(); }, change);
}

}  // namespace

void WaitingWrites::commit(const Change& change) try {
  const auto write = [&](const auto& kind) {
    kind.write(backend_);
    backend_.leases().release_ended(kind.subject());
  };
  backend_.transaction([&] { std::visit(write, change); });
} catch (const std::exception& failure) {
  latest_cause_ = failure.what();
  throw;
}

void WaitingWrites::write(Change change) {
  const Subject subject = std::visit([](const auto& kind) { return kind.subject(); }, change);
  const std::size_t own_parts = parts_of(change);
  if (const auto earlier = changes_.find(subject); earlier == changes_.end()) {
    changes_.emplace(subject, std::move(change));
  } else {
    const auto absorb = [&]<class Kind>(Kind& kind) {
      kind.absorb(std::get<Kind>(std::move(change)), backend_);
    };
    std::visit(absorb, earlier->second);
    if (parts_of(earlier->second) > own_parts) throw std::runtime_error(latest_cause_);
  }
  settle(subject);
}

void WaitingWrites::settle(const Subject& subject) {
  const auto found = changes_.find(subject);
  if (found == changes_.end()) return;
  commit(found->second);
  changes_.erase(found);
}

void WaitingWrites::retry(std::size_t most_failures) {
  if (changes_.empty()) return;
  try {
    backend_.transaction([&] {
      for (const auto& [subject, change] : changes_) commit(change);
    });
    return clear();
  } catch (const std::exception&) {
    if (changes_.size() == 1) throw;
  }
  // The fault may be that of one subject, which must not hold up the others.
  std::size_t failures = 0;
  for (std::size_t left = changes_.size(); left > 0 && failures < most_failures; --left) {
    const auto next = changes_.upper_bound(last_tried_);
    last_tried_ = (next != changes_.end() ? next : changes_.begin())->first;
    try {
      settle(last_tried_);
    } catch (const std::exception&) {
      ++failures;
    }
  }
  if (failures > 0) throw std::runtime_error(latest_cause_);
}

void WaitingWrites::forget(const LeaseKey& key) {
  const auto found = changes_.find(key.subject);
  if (found == changes_.end()) return;
  auto* data = std::get_if<DataChange>(&found->second);
  if (data != nullptr) data->forget_record(key.record);
  if (data == nullptr || data->parts() == 0) changes_.erase(found);
}

const Change* WaitingWrites::find(const Subject& subject) const {
  const auto found = changes_.find(subject);
  return found != changes_.end() ? &found->second : nullptr;
}

std::vector<std::string> WaitingWrites::describe() const {
  std::vector<std::string> lines;
  lines.reserve(changes_.size());
  for (const auto& [subject, change] : changes_) {
    lines.push_back(std::visit([](const auto& kind) { return kind.describe(); }, change));
  }
  return lines;
}

}  // namespace rampart::server
