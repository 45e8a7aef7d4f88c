#include "server/storage/waiting_writes.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace rampart::server {
namespace {

/// This is about what a map's node takes, with an empty key and value.
constexpr std::size_t bytes_of_a_part = 128;

std::size_t parts_of(const Change& change) {
  return std::visit([](const auto& kind) { return kind.parts(); }, change);
}

std::size_t bytes_of(const Change& change) {
  return parts_of(change) * bytes_of_a_part +
         std::visit([](const auto& kind) { return kind.bytes(); }, change);
}

/// Players' saves and the server's lists cannot grow much while nobody can log in.
bool may_be_dropped(const Subject& subject) {
  return std::get<SubjectKind>(subject) != SubjectKind::player && !is_servers_own(subject);
}

}  // namespace

void WaitingWrites::commit(Change& change, Timing timing) try {
  const auto write = [&](const auto& kind) {
    kind.write(backend_);
    backend_.leases().release_ended(kind.subject());
  };
  backend_.transaction([&] {
    auto* data = std::get_if<DataChange>(&change);
    const bool is_late = data != nullptr && (timing == Timing::late || data->is_overdue());
    if (is_late && data->forget_overtaken(backend_)) last_overtaken_ = Clock::now();
    std::visit(write, change);
  });
} catch (const std::exception& failure) {
  latest_cause_ = failure.what();
  throw;
}

void WaitingWrites::write(Change change) {
  const Subject subject = std::visit([](const auto& kind) { return kind.subject(); }, change);
  if (is_empty()) bytes_ = 0;
  if (bytes_ / 2 > bound_ && bytes_ != measured_bytes_) measure();
  if (bytes_ / 2 > bound_ && may_be_dropped(subject)) {
    return write_or_drop(subject, std::move(change));
  }
  const std::size_t own_parts = parts_of(change), own_bytes = bytes_of(change);
  bytes_ += own_bytes;
  if (const auto earlier = changes_.find(subject); earlier == changes_.end()) {
    changes_.emplace(subject, std::move(change));
  } else {
    const auto absorb = [&]<class Kind>(Kind& kind) {
      kind.absorb(std::get<Kind>(std::move(change)), backend_);
    };
    std::visit(absorb, earlier->second);
    if (parts_of(earlier->second) > own_parts) throw std::runtime_error(latest_cause_);
  }
  commit(changes_.at(subject), Timing::prompt);
  changes_.erase(subject);
  bytes_ -= own_bytes;
}

void WaitingWrites::write_or_drop(const Subject& subject, Change change) try {
  if (changes_.contains(subject)) throw std::runtime_error(latest_cause_);
  commit(change, Timing::prompt);
} catch (const std::runtime_error& failure) {
  dropped_.insert(subject);
  throw std::runtime_error(
      fmt::format("too much waits already, so it is not kept: {}", failure.what()));
}

void WaitingWrites::settle(const Subject& subject) {
  const auto found = changes_.find(subject);
  if (found == changes_.end()) return;
  commit(found->second, Timing::late);
  changes_.erase(found);
}

void WaitingWrites::settle_all(const std::function<bool(const Subject&)>& matches) {
  for (auto next = changes_.begin(); next != changes_.end();) {
    if (const Subject& subject = (next++)->first; matches(subject)) settle(subject);
  }
}

void WaitingWrites::measure() {
  bytes_ = 0;
  for (const auto& [subject, change] : changes_) bytes_ += bytes_of(change);
  measured_bytes_ = bytes_;
}

void WaitingWrites::retry(std::size_t most_failures) {
  if (changes_.empty()) return;
  try {
    backend_.transaction([&] {
      for (auto& [subject, change] : changes_) commit(change, Timing::late);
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
  lines.reserve(dropped_.size() + changes_.size());
  for (const auto& [kind, plugin, board] : dropped_) {
    const std::string what = kind == SubjectKind::board ? "scores on " + board : "data";
    lines.push_back(fmt::format("{} of {} that came when too much waited", what, plugin));
  }
  for (const auto& [subject, change] : changes_) {
    lines.push_back(std::visit([](const auto& kind) { return kind.describe(); }, change));
  }
  return lines;
}

}  // namespace rampart::server
