#include "server/host/state/plugin_records.hpp"

#include <fmt/core.h>

#include <random>

namespace rampart::server {
namespace {

class HeldRecord final : public Record {
 public:
  /// `holders` must have granted it.
  HeldRecord(const Executor& executor, Storage& storage, std::shared_ptr<RecordHolders> holders,
             std::string id)
      : executor_(executor), storage_(storage), holders_(std::move(holders)), id_(std::move(id)) {}
  HeldRecord(const HeldRecord&) = delete;
  ~HeldRecord() override { holders_->release(id_); }

  const std::string& id() const override { return id_; }

  void update(RecordUpdate update, Answer<void> then) override {
    auto write = [plugin = executor_.owner().name, id = id_,
                  update = std::move(update)](Database& database) mutable {
      database.plugins().update_record(plugin, id, update);
    };
    executor_.query(storage_, "save", std::move(write), std::move(then));
  }

  void remove(Answer<void> then) override {
    auto write = [plugin = executor_.owner().name, id = id_](Database& database) {
      database.plugins().remove_record(plugin, id);
    };
    executor_.query(storage_, "save", std::move(write), std::move(then));
  }

  void set_world(std::shared_ptr<const WorldLink> world) override {
    holders_->set_world(id_, std::move(world));
  }

 private:
  Executor executor_;
  Storage& storage_;
  std::shared_ptr<RecordHolders> holders_;
  std::string id_;
};

}  // namespace

std::function<void()> PluginRecords::on_loss_of(const std::string& id) const {
  return [holders = holders_, id] { holders->lose(id); };
}

std::shared_ptr<Record> PluginRecords::create(const std::string& prefix) {
  std::random_device random;
  std::string id;
  do {
    id = fmt::format("{}{:08x}{:08x}", prefix, random(), random());
  } while (!holders_->take(id).is_granted);
  if (storage_.is_shared()) {
    storage_.post("make a record of " + plugin(), [key = DataChange::lease_of(plugin(), id),
                                                   on_loss = on_loss_of(id)](Database& database) {
      database.backend().leases().assume(key, {.on_loss = on_loss});
    });
  }
  return std::make_shared<HeldRecord>(executor_, storage_, holders_, std::move(id));
}

void PluginRecords::hold(std::string id, std::string key_prefix, Answer<Hold> then) {
  auto [is_granted, world] = holders_->take(id);
  if (!is_granted) {
    return executor_.deliver(std::move(then), std::make_shared<Hold>(Hold{.world = world}));
  }
  // The answer alone owns the record, so the hold ends as soon as the plugin lets go of it.
  auto record = std::make_shared<HeldRecord>(executor_, storage_, holders_, id);
  const auto found = std::make_shared<OrElsewhere<StoredValues>>();
  auto read = [found, plugin = plugin(), id, key_prefix = std::move(key_prefix),
               on_loss = on_loss_of(id)](Database& database) {
    *found = database.plugins().hold_record(plugin, id, key_prefix, on_loss);
  };
  auto answer = [found, executor = executor_, record = std::move(record),
                 then = std::move(then)](bool succeeded) mutable {
    auto hold = std::make_shared<Hold>();
    if (auto* values = std::get_if<StoredValues>(found.get()); values != nullptr && succeeded) {
      *hold = {std::move(record), std::move(*values)};
    } else if (succeeded) {
      hold->server = std::move(std::get<Elsewhere>(*found).server);
    }
    record.reset();
    executor.deliver(std::move(then), succeeded ? std::move(hold) : nullptr);
  };
  storage_.post("read the data of " + plugin(), std::move(read), std::move(answer));
}

void PluginRecords::read(std::string id, std::string key_prefix, Answer<StoredValues> then) {
  auto query = [plugin = plugin(), id = std::move(id),
                key_prefix = std::move(key_prefix)](Database& database) {
    return database.plugins().read_record(plugin, id, key_prefix);
  };
  executor_.query(storage_, "read", std::move(query), std::move(then));
}

void PluginRecords::list(std::string id_prefix, Answer<std::vector<RecordInfo>> then) {
  auto query = [plugin = plugin(), id_prefix = std::move(id_prefix)](Database& database) {
    return database.plugins().list_records(plugin, id_prefix);
  };
  executor_.query(storage_, "read", std::move(query), std::move(then));
}

void PluginRecords::list_owned(Uuid owner, Answer<std::vector<RecordInfo>> then) {
  auto query = [plugin = plugin(), owner](Database& database) {
    return database.plugins().list_records(plugin, owner);
  };
  executor_.query(storage_, "read", std::move(query), std::move(then));
}

void PluginRecords::disown(std::string id, Uuid owner, Answer<void> then) {
  // The holder is looked up when the job runs. Whoever takes the record later reads it after this.
  auto write = [plugin = plugin(), id = std::move(id), owner,
                holders = holders_](Database& database) {
    database.plugins().disown_record(plugin, id, owner, holders->is_held(id));
  };
  executor_.query(storage_, "save", std::move(write), std::move(then));
}

}  // namespace rampart::server
