#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "server/storage/waiting_writes.hpp"

namespace rampart::server {

/// The plugins' keys and records. A write that throws is kept waiting, unless it can never succeed,
/// and every read sees what waits.
class PluginStore {
 public:
  PluginStore(Backend& backend, WaitingWrites& waiting);

  /// Replaces each encoder by its value, so that a second run does not call it again. If one
  /// throws, or a value is too large for any disk, none of `writes` is made or kept.
  void store(const std::string& plugin, std::vector<Write>& writes);
  std::optional<std::string> fetch(const std::string& plugin, const std::string& key);
  StoredValues fetch_all(const std::string& plugin, const std::string& prefix);

  /// The same for one of the lists that servers mirror, whose changes are announced.
  /// If the change has to wait, it is made only to the keys that no other server changes meanwhile.
  void store_in_list(const std::string& list, ListEdit& edit);
  bool is_list_behind(const std::string& list) const;
  std::optional<std::string> fetch_from_list(const std::string& list, const std::string& key);
  StoredValues fetch_list(const std::string& list);
  /// Those on disk.
  std::vector<std::string> list_names();

  /// Takes the record's lease and reads it, or names the other server that has it.
  OrElsewhere<StoredValues> hold_record(const std::string& plugin, const std::string& id,
                                        const std::string& key_prefix,
                                        std::function<void()> on_loss);
  /// Treats encoders as `store` does. This and a removal throw, and are not kept, without the
  /// lease.
  void update_record(const std::string& plugin, const std::string& id, RecordUpdate& update);
  void remove_record(const std::string& plugin, const std::string& id);
  /// A record that is held, here or elsewhere, stays even without an owner.
  void disown_record(const std::string& plugin, const std::string& id, Uuid owner, bool is_held);
  StoredValues read_record(const std::string& plugin, const std::string& id,
                           const std::string& key_prefix);
  std::vector<RecordInfo> list_records(const std::string& plugin, const std::string& id_prefix);
  std::vector<RecordInfo> list_records(const std::string& plugin, Uuid owner);

  /// Names the writes that could not even be kept.
  std::vector<std::string> rejected() const;

 private:
  /// The operator knows a key by `place` followed by the key.
  void encode_all(const std::string& plugin, const std::string& place, std::vector<Write>& writes);
  void encode(const std::string& plugin, const std::string& place, Write& write) const;
  void forget_rejections(const std::string& plugin, const std::string& place,
                         const std::vector<Write>& writes);
  void change_record(const std::string& plugin, const std::string& id, RecordChange change);
  bool lease_for_one_write(const std::string& plugin, const std::string& id);
  bool leaves_no_owner(const std::string& plugin, const std::string& id,
                       const RecordChange& change);
  std::optional<RecordInfo> info_of(const std::string& plugin, const std::string& id);
  const DataChange& waiting_for(const std::string& plugin) const;

  Backend& backend_;
  WaitingWrites& waiting_;
  Backend::Limits limits_;
  const DataChange no_change_{"", std::vector<Write>{}};
  /// For each plugin, the keys whose latest write could not even be kept.
  std::map<std::string, std::set<std::string>> rejected_;
};

}  // namespace rampart::server
