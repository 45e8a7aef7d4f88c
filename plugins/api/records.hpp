#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "plugins/api/answer.hpp"
#include "plugins/api/stored.hpp"

namespace rampart {

/// What a list shows of a record. To make a list, the server reads none of the record's values.
struct RecordInfo {
  std::string id;
  std::string summary;
  /// Each owner has a note, such as how the game stood when they left it.
  std::map<Uuid, std::string> owners;

  bool operator==(const RecordInfo&) const = default;
};

/// Changes to one record, which are made all or none.
struct RecordUpdate {
  /// These are made in their order.
  std::vector<Write> values;
  std::optional<std::string> summary;
  /// A note makes that player an owner, and no note ends their ownership. The record is removed
  /// with its last owner.
  std::map<Uuid, std::optional<std::string>> owners;
};

/// The right to change a record. Only one exists at a time, and the next holder reads all that the
/// last one wrote. In a network, a server that is cut off for long may lose it to another: its
/// writes then fail, and the world of `set_world` closes. Any thread may use it. The hold ends when
/// the last pointer to it goes. Its updates keep the promises of `Host::store_all`.
class Record {
 public:
  virtual ~Record() = default;

  virtual const std::string& id() const = 0;
  /// The first update creates the record. `then` is told whether the update is on disk. If the disk
  /// refuses it, the server keeps it and tries again.
  virtual void update(RecordUpdate update, Answer<void> then) = 0;
  virtual void remove(Answer<void> then) = 0;
  /// Tells whoever else tries to hold it where it is in use, so that they can join that world.
  virtual void set_world(std::shared_ptr<const WorldLink> world) = 0;
};

/// The result of `Records::hold`.
struct Hold {
  /// It is null if the record has a holder already.
  std::shared_ptr<Record> record;
  StoredValues values;
  /// This is the world of that other holder, once they have named one.
  std::shared_ptr<const WorldLink> world;
  /// This is the name of another server of the network, if the holder is there.
  std::string server;
};

/// One plugin's records. A record is what several players may share, such as a co-op save. It has
/// an id, values by key, a summary and owners. Every read sees all earlier writes. Any thread may
/// call this.
class Records {
 public:
  /// Holds a new record, whose id is `prefix` and sixteen random hexadecimal digits.
  virtual std::shared_ptr<Record> create(const std::string& prefix) = 0;
  /// Holds a record, which need not exist, and reads its values whose keys start with `key_prefix`.
  virtual void hold(std::string id, std::string key_prefix, Answer<Hold> then) = 0;
  /// Reads the same without holding it.
  virtual void read(std::string id, std::string key_prefix, Answer<StoredValues> then) = 0;

  /// Both lists are in the order of the ids.
  virtual void list(std::string id_prefix, Answer<std::vector<RecordInfo>> then) = 0;
  virtual void list_owned(Uuid owner, Answer<std::vector<RecordInfo>> then) = 0;
  /// Ends an ownership, whoever holds the record. A record that nobody holds is removed with its
  /// last owner.
  virtual void disown(std::string id, Uuid owner, Answer<void> then) = 0;

 protected:
  ~Records() = default;
};

}  // namespace rampart
