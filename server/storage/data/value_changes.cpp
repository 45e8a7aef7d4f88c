#include "server/storage/data/value_changes.hpp"

#include <stdexcept>

#include "server/storage/data/keys.hpp"

namespace rampart::server {
namespace {

/// If the disk cannot be read, it may have any key.
bool may_have_key(const ValueRows& rows, const std::string& from, const std::string& end) try {
  return rows.has_key_between(from, end);
} catch (const std::runtime_error&) {
  return true;
}

}  // namespace

ValueChanges::ValueChanges(const std::vector<Write>& writes) {
  for (const auto& [key, value] : writes) {
    if (std::holds_alternative<Write::RemovePrefix>(value)) {
      remove_prefix(key, true);
    } else if (std::holds_alternative<Write::Remove>(value)) {
      values_[key].reset();
    } else {
      values_[key] = std::get<std::string>(value);
    }
  }
}

std::size_t ValueChanges::bytes() const {
  std::size_t sum = 0;
  for (const std::string& prefix : prefixes_) sum += prefix.size();
  for (const auto& [key, value] : values_) sum += key.size() + (value ? value->size() : 0);
  return sum;
}

bool ValueChanges::removes_by_prefix(const std::string& key) const {
  const auto after = prefixes_.upper_bound(key);
  return after != prefixes_.begin() && key.starts_with(*std::prev(after));
}

void ValueChanges::remove_prefix(const std::string& prefix, bool is_on_disk) {
  erase_prefix(values_, prefix);
  if (!is_on_disk || removes_by_prefix(prefix)) return;
  erase_prefix(prefixes_, prefix);
  prefixes_.insert(prefix);
}

// A removal is kept only if the disk has something for it to remove. Otherwise keys that come and
// go would fill the memory.
void ValueChanges::absorb(ValueChanges later, const ValueRows& rows) {
  for (const std::string& prefix : later.prefixes_) {
    remove_prefix(prefix, may_have_key(rows, prefix, end_of_prefix(prefix)));
  }
  for (auto& [key, value] : later.values_) {
    if (value || may_have_key(rows, key, key + '\0')) {
      values_[key] = std::move(value);
    } else {
      values_.erase(key);
    }
  }
}

void ValueChanges::write(const ValueRows& rows) const {
  for (const std::string& prefix : prefixes_) rows.remove_prefix(prefix);
  for (const auto& [key, value] : values_) value ? rows.put(key, *value) : rows.remove(key);
}

std::vector<std::string> ValueChanges::describe() const {
  std::vector<std::string> names;
  names.reserve(parts());
  for (const auto& [key, value] : values_) names.push_back(value ? key : "the removal of " + key);
  for (const std::string& prefix : prefixes_) names.push_back("the removal of " + prefix + "*");
  return names;
}

std::vector<std::string> ValueChanges::keys() const {
  if (!prefixes_.empty()) return {};
  const auto names = std::views::keys(values_);
  return {names.begin(), names.end()};
}

std::optional<std::string> ValueChanges::applied_to(const std::string& key,
                                                    std::optional<std::string> stored) const {
  if (const auto found = values_.find(key); found != values_.end()) return found->second;
  if (removes_by_prefix(key)) stored.reset();
  return stored;
}

StoredValues ValueChanges::applied_to(const std::string& prefix, StoredValues stored) const {
  std::erase_if(stored, [&](const auto& entry) { return removes_by_prefix(entry.first); });
  for (const auto& [key, value] : under_prefix(values_, prefix)) {
    if (value) {
      stored[key] = *value;
    } else {
      stored.erase(key);
    }
  }
  return stored;
}

}  // namespace rampart::server
