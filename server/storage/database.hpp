#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "server/storage/backend.hpp"
#include "server/storage/database_file.hpp"
#include "server/storage/plugin_store.hpp"
#include "server/storage/scores/score_store.hpp"
#include "server/storage/waiting_writes.hpp"

namespace rampart::server {

/// All that the server stores. Every call waits for the disk, so only the storage thread makes
/// them. A call that returns is durable. One that throws has changed nothing on disk, but saves,
/// scores and the plugins' writes then wait for another try.
class Database {
 public:
  explicit Database(std::unique_ptr<Backend> backend) : backend_(std::move(backend)) {}
  explicit Database(const std::filesystem::path& file);
  Database(const Database&) = delete;

  /// Runs `step(0)` to `step(count - 1)`, whose calls become durable only at the end, all at once.
  /// A step catches what its calls throw. False means that none of the steps has had any effect.
  bool commit_together(std::size_t count, const std::function<void(std::size_t)>& step);

  /// Takes the player's lease and reads them, or names the other server that has it. A newcomer has
  /// no state. A recovery record that a crash left behind is restored first, and it does not get
  /// past a state that waits to an older one.
  OrElsewhere<std::optional<PlayerState>> hold(const Profile& player,
                                               std::function<void()> on_loss);
  /// The same, but it throws if another server has them.
  std::optional<PlayerState> load(const Profile& player);
  /// Also deletes the player's recovery record, so the two cannot part.
  void save(const Profile& player, const PlayerState& state);
  /// Saves, and releases the lease in the same transaction.
  void save_and_release(const Profile& player, const PlayerState& state);
  /// Saves, and keeps the belongings as a recovery record until the next `save`. It refuses while
  /// too much waits, since a game would add to that.
  void begin_visit(const Profile& player, const PlayerState& state);
  /// Saves a player who is in a game, and leaves them their recovery record.
  void save_during_visit(const Profile& player, const PlayerState& state);
  /// Who last had this name, in any letter case.
  std::optional<Profile> find_player(std::string_view name);
  std::optional<Profile> find_player(Uuid id);

  /// Releases a lease as soon as all that was written under it is on disk.
  void release(const LeaseKey& key);
  /// Tries again the releases that have failed.
  void release_ended();
  /// Outside a transaction. Drops what waits under leases that are lost, and tells their holders.
  void drop_lost();

  /// Names all that would be lost if the server stopped now.
  std::vector<std::string> unsaved() const;

  Backend& backend() { return *backend_; }
  PluginStore& plugins() { return plugins_; }
  ScoreStore& scores() { return scores_; }
  WaitingWrites& waiting() { return waiting_; }

 private:
  void write(PlayerChange change);
  void release_ended(const Subject& subject);

  std::unique_ptr<Backend> backend_;
  WaitingWrites waiting_{*backend_};
  PluginStore plugins_{*backend_, waiting_};
  ScoreStore scores_{*backend_, waiting_};
};

}  // namespace rampart::server
