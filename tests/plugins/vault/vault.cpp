// Puts all kinds of stored data behind /vault, and says when each write is on disk.
#include <fmt/core.h>

#include "plugins/api/host.hpp"
#include "plugins/api/module.hpp"

namespace {

using namespace rampart;

Blueprint draw_vault() {
  Blueprint room;
  room.spawn = {{0.5, 65, 0.5}};
  room.fill({-2, 64, -2}, {2, 64, 2}, Block::iron_block);
  return room;
}

/// A held record with one number.
struct Counter {
  explicit Counter(Hold& hold) : record(hold.record) {
    if (hold.values.contains("count")) count = std::stoi(hold.values["count"]);
  }

  void raise(Player& asker) {
    const auto report = [id = record->id(), count = ++count](Player& player, bool is_on_disk) {
      player.send_message(fmt::format("{} {} {}", is_on_disk ? "counted" : "uncounted", id, count));
    };
    record->update({{{"count", std::to_string(count)}}}, {asker, report});
  }

  std::shared_ptr<Record> record;
  int count = 0;
};

struct VaultRoom : Game {
  VaultRoom(World& world, Counter held) : counter(std::move(held)) {
    counter.record->set_world(world.link());
  }

  Counter counter;
};

class Vault : public Plugin {
 public:
  explicit Vault(Host& host) : host_(host), map_(host.add_map("vault", draw_vault)) {
    host.declare_board("times", {ScoreOrder::lowest_first});
    Command vault{.name = "vault"};
    add_player_forms(vault);
    add_record_forms(vault);
    add_score_forms(vault);
    command_ = host.add_command(std::move(vault));
  }

 private:
  int trades_of(const Player& player) const {
    const std::string* trades = host_.player_value(player, "trades");
    return trades != nullptr ? std::stoi(*trades) : 0;
  }

  std::string account_of(Player& player) const {
    return fmt::format("{} {}", trades_of(player), player.inventory().count(Item::diamond));
  }

  void trade(Player& player, int diamonds) {
    if (diamonds > 0) player.inventory().give({Item::diamond, diamonds});
    if (diamonds < 0) player.inventory().take(Item::diamond, -diamonds);
    host_.set_player_value(player, "trades", std::to_string(trades_of(player) + 1));
  }

  void add_player_forms(Command& vault) {
    const arg::Integer diamonds{"diamonds", -64, 64};
    vault.form("account")(
        [this](Player& player) { player.send_message("account " + account_of(player)); });
    vault.form("pair", arg::PlayerName{"first"}, arg::PlayerName{"second"})(
        [](Sender& sender, const std::string& first, const std::string& second) {
          sender.send_message(fmt::format("{} pairs {} with {}", sender.name(), first, second));
        });
    // Only the server's own saving keeps this one.
    vault.form("slip", diamonds)([this](Player& player, int count) { trade(player, count); });
    vault.form("trade", diamonds)([this](Player& player, int count) {
      trade(player, count);
      const auto report = [account = account_of(player)](Player& saved, bool is_on_disk) {
        saved.send_message((is_on_disk ? "traded " : "untraded ") + account);
      };
      host_.save_player(player, {player, report});
    });
  }

  auto holding(std::function<void(Player&, Counter)> use) {
    return [this, use = std::move(use)](Player& asker, const std::string& id) {
      const auto answer = [use](Player& player, std::optional<Hold> hold) {
        if (!hold) return player.send_message("unreadable");
        hold->record ? use(player, Counter{*hold}) : player.send_message("held by " + hold->server);
      };
      host_.records().hold(id, "", {asker, answer});
    };
  }

  void add_record_forms(Command& vault) {
    const arg::Word id{"id"};
    vault.form("count",
               id)(holding([](Player& player, Counter counter) { counter.raise(player); }));
    vault.form("open", id)(holding([this](Player& player, Counter counter) {
      player.start_game(map_, [counter = std::move(counter)](World& world) {
        return std::make_unique<VaultRoom>(world, counter);
      });
    }));
    // It is about what a world that is built on saves at a time.
    vault.form("fill", id)(holding([](Player& player, Counter counter) {
      RecordUpdate update;
      for (int part = 0; part < 40; ++part) {
        update.values.push_back(
            {fmt::format("part {}", part), fmt::format("{:1000}", counter.count)});
      }
      counter.record->update(std::move(update), {});
      counter.raise(player);
    }));
    vault.form("heap", arg::Integer{"kilobytes", 1, 10'000})([](Player& player, int kilobytes) {
      if (auto* room = player.world().game_as<VaultRoom>()) {
        room->counter.record->update({{{"heap", std::string(kilobytes * std::size_t{1000}, 'x')}}},
                                     {});
      }
    });
    vault.form("count")([](Player& player) {
      auto* room = player.world().game_as<VaultRoom>();
      room != nullptr ? room->counter.raise(player) : player.send_message("uncounted outside");
    });
  }

  void add_score_forms(Command& vault) {
    const auto tell_points = [this](Player& asker) {
      const auto report = [](Player& player, std::optional<Rank> rank) {
        player.send_message(rank ? fmt::format("points {} at {}", rank->value, rank->place)
                                 : "unreadable");
      };
      host_.rank_of({"points"}, asker.profile().id, {asker, report});
    };
    vault.form("points")(tell_points);
    vault.form("score")([this, tell_points](Player& player) {
      host_.add_score("points", player, 1);
      tell_points(player);
    });
    vault.form("time", arg::Integer{"seconds"})(
        [this](Player& player, int seconds) { host_.submit_score("times", player, seconds); });
    // This list is in memory, so it is current only if the server has heard of each change.
    vault.form("top")([shown = host_.leaderboard("points")](Sender& sender) {
      std::string line = "top";
      for (const Score& score : shown->top()) {
        line += fmt::format(" {}={}", score.player_name, score.value);
      }
      sender.send_message(line);
    });
  }

  Host& host_;
  std::shared_ptr<Map> map_;
  Handle command_;
};

}  // namespace

RAMPART_PLUGIN(Vault, "Vault");
