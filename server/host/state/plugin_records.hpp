#pragma once

#include "plugins/api/records.hpp"
#include "server/host/state/executor.hpp"
#include "server/host/state/record_holders.hpp"

namespace rampart::server {

/// The records of one run of a plugin. Storage does its jobs in order, and a holder posts its
/// writes before it lets go, so the next holder's read comes after them.
class PluginRecords final : public Records {
 public:
  PluginRecords(const Executor& executor, Storage& storage, Router& router)
      : executor_(executor),
        storage_(storage),
        holders_(std::make_shared<RecordHolders>(executor, storage, router)) {}
  PluginRecords(const PluginRecords&) = delete;
  virtual ~PluginRecords() { holders_->release_all(); }

  std::shared_ptr<Record> create(const std::string& prefix) override;
  void hold(std::string id, std::string key_prefix, Answer<Hold> then) override;
  void read(std::string id, std::string key_prefix, Answer<StoredValues> then) override;
  void list(std::string id_prefix, Answer<std::vector<RecordInfo>> then) override;
  void list_owned(Uuid owner, Answer<std::vector<RecordInfo>> then) override;
  void disown(std::string id, Uuid owner, Answer<void> then) override;

 private:
  const std::string& plugin() const { return executor_.owner().name; }
  std::function<void()> on_loss_of(const std::string& id) const;

  Executor executor_;
  Storage& storage_;
  std::shared_ptr<RecordHolders> holders_;
};

}  // namespace rampart::server
