#include "server/host/state/record_holders.hpp"

#include "server/storage/storage.hpp"
#include "server/world/router.hpp"

namespace rampart::server {

RecordHolders::Attempt RecordHolders::take(const std::string& id) {
  const std::scoped_lock lock{mutex_};
  const auto [holder, is_new] = holders_.try_emplace(id);
  return {is_new, holder->second.world};
}

void RecordHolders::set_world(const std::string& id, std::shared_ptr<const WorldLink> world) {
  const std::scoped_lock lock{mutex_};
  const auto holder = holders_.find(id);
  if (holder == holders_.end()) return;
  holder->second.world = std::move(world);
  close_if_lost(holder->second);
}

void RecordHolders::release(const std::string& id) {
  const std::scoped_lock lock{mutex_};
  if (holders_.erase(id) > 0) release_lease(id);
}

void RecordHolders::release_all() {
  const std::scoped_lock lock{mutex_};
  for (const auto& [id, holder] : std::exchange(holders_, {})) release_lease(id);
}

void RecordHolders::lose(const std::string& id) {
  const std::scoped_lock lock{mutex_};
  const auto holder = holders_.find(id);
  if (holder == holders_.end()) return;
  holder->second.is_lost = true;
  close_if_lost(holder->second);
}

bool RecordHolders::is_held(const std::string& id) const {
  const std::scoped_lock lock{mutex_};
  return holders_.contains(id);
}

void RecordHolders::close_if_lost(const Holder& holder) const {
  if (!holder.is_lost || !holder.world) return;
  router_.post(holder.world, [](World* world) {
    if (world != nullptr) world->close();
  });
}

void RecordHolders::release_lease(const std::string& id) const {
  if (!storage_.is_shared()) return;
  const std::string& plugin = executor_.owner().name;
  storage_.post(
      "release a record of " + plugin,
      [key = DataChange::lease_of(plugin, id)](Database& database) { database.release(key); });
}

}  // namespace rampart::server
