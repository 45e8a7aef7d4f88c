#include "server/storage/merge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/base/log.hpp"
#include "server/storage/changes.hpp"

namespace rampart::server {
namespace {

using Count = MergeCounts::Count;

/// Each page is one transaction of the target, so no running server waits long for its locks.
constexpr const char* page_limit = " LIMIT 100";

/// `types` has a letter for each column: t for text or a key, b for a blob and n for a number.
struct Table {
  std::string_view name, types;
};
constexpr Table player_table{"players", "ttttn"}, recovery_table{"recoveries", "tt"},
    player_value_table{"player_data", "tttb"}, value_table{"plugin_data", "ttb"},
    record_table{"records", "ttb"}, record_value_table{"record_values", "tttb"},
    owner_table{"record_owners", "tttb"};

/// Does nothing if the table has a row with that key. `reader` gets one row if it had none.
void insert_new(Sql& sql, const Table& table, const Sql::Row& row, Sql::Reader reader = {}) {
  std::vector<std::string_view> marks;
  std::vector<Sql::Parameter> values;
  for (std::size_t column = 0; column < table.types.size(); ++column) {
    const char type = table.types[column];
    marks.emplace_back(type == 'b' ? "CAST(? AS BLOB)" : "?");
    values.push_back(type == 'n' ? Sql::Parameter{std::stoll(row.at(column))} : row.at(column));
  }
  sql.submit(fmt::format("INSERT INTO {} VALUES ({}) ON CONFLICT DO NOTHING RETURNING 1",
                         table.name, fmt::join(marks, ", ")),
             values, std::move(reader));
}

Sql::Reader counting(Count& count) {
  return [&count](const Sql::Rows& inserted) { ++(inserted.empty() ? count.kept : count.copied); };
}

void warn_of_conflict(std::string_view list, const std::string& key, const std::string& value) {
  log::warning("Not copied, since the target has its own: {} in {}, which was {}", key, list,
               value);
}

class Merger {
 public:
  Merger(Backend& source, Backend& target) : source_(source.sql()), target_(target) {}

  Count players() {
    const auto next = [&](const Sql::Row& last) {
      return source_.query(
          std::string{"SELECT * FROM players WHERE uuid > ? ORDER BY uuid"} + page_limit,
          {last[0]});
    };
    return by_pages(next, [&](const Sql::Row& player) {
      const std::string& id = player[0];
      bool is_same = false;
      const bool is_copied = under_lease(PlayerChange::lease_of(Uuid::parse(id).value()), [&] {
        const auto own = sql().query("SELECT saved_at FROM players WHERE uuid = ?", {id});
        is_same = !own.empty() && own[0][0] == player[4];
        if (!own.empty() && std::stoll(own[0][0]) >= std::stoll(player[4])) return false;
        for (const Table& table : {player_table, recovery_table, player_value_table}) {
          sql().run(fmt::format("DELETE FROM {} WHERE uuid = ?", table.name), {id});
          copy(table, "uuid = ?", id);
        }
        return true;
      });
      if (!is_copied && !is_same) {
        log::warning("Not copied, since they are online or have a later save: the items of {}",
                     player[1]);
      }
      return is_copied;
    });
  }

  Count records() {
    return by_pages(next_by_key(record_table, "record"), [&](const Sql::Row& record) {
      const std::string &plugin = record[0], &id = record[1];
      return under_lease(DataChange::lease_of(plugin, id), [&] {
        if (RecordRows{target_, plugin, id}.info()) return false;
        for (const Table& table : {record_table, record_value_table, owner_table}) {
          copy(table, "plugin = ? AND record = ?", plugin, id);
        }
        return true;
      });
    });
  }

  Count values(const std::set<std::string>& left_out) {
    Count count;
    by_pages(next_by_key(value_table, "key"), [&](const Sql::Row& value) {
      if (value[0].starts_with(removals_prefix)) return false;
      if (value[0].starts_with(list_prefix)) {
        const std::string list = value[0].substr(list_prefix.size());
        if (left_out.contains(list)) return false;
        const auto old = ValueRows{target_, value[0]}.get(value[1]);
        if (old && old != value[2]) warn_of_conflict(list, value[1], value[2]);
        target_.announce({topics::list, {list}});
      }
      insert_new(sql(), value_table, value, counting(count));
      return true;
    });
    return count;
  }

  /// The values must have been merged, since they say which boards are ascending.
  Count scores() {
    const std::string list = std::string{list_prefix}.append(ascending_boards);
    const StoredValues ascending = ValueRows{target_, list}.get_all("");
    const auto next = [&](const Sql::Row& last) {
      return source_.query(
          std::string{"SELECT sequence, plugin, board, span, uuid, name, score FROM scores"
                      " WHERE sequence > ? ORDER BY sequence"} +
              page_limit,
          {last[0].empty() ? 0 : std::stoll(last[0])});
    };
    return by_pages(next, [&](const Sql::Row& row) {
      const BoardKey board{row[1], row[2]};
      const Score score{Uuid::parse(row[4]).value(), row[5], std::stoll(row[6])};
      const ScoreRows rows{target_, {board, row[3]}};
      target_.lock_scores();
      const auto own = rows.score_of(score.player);
      const bool ascends = ascending.contains(key_in_list(board));
      if (own && (ascends ? *own <= score.value : *own >= score.value)) return false;
      rows.put(score);
      target_.announce({topics::scores, {board.plugin, board.board}});
      return true;
    });
  }

 private:
  /// Reads the rows after the given one, which at first has empty columns.
  using NextPage = std::function<Sql::Rows(const Sql::Row&)>;

  Sql& sql() { return target_.sql(); }

  NextPage next_by_key(const Table& table, std::string_view key) {
    return [this, statement = fmt::format(
                      "SELECT * FROM {0} WHERE (plugin, {1}) > (?, ?) ORDER BY plugin, {1}{2}",
                      table.name, key, page_limit)](const Sql::Row& last) {
      return source_.query(statement, {last[0], last[1]});
    };
  }

  Count by_pages(const NextPage& next, const std::function<bool(const Sql::Row&)>& is_copied) {
    Count count;
    for (Sql::Rows page = next({"", ""}); !page.empty(); page = next(page.back())) {
      target_.transaction([&] {
        for (const Sql::Row& row : page) ++(is_copied(row) ? count.copied : count.kept);
      });
    }
    return count;
  }

  bool under_lease(const LeaseKey& key, const std::function<bool()>& change) {
    Leases& leases = target_.leases();
    leases.take(key, {});
    if (leases.refusal()) return false;
    const bool is_changed = change();
    leases.end(key);
    leases.release_ended(key.subject);
    return is_changed;
  }

  void copy(const Table& table, std::string_view condition, const auto&... keys) {
    const std::string select = fmt::format("SELECT * FROM {} WHERE {}", table.name, condition);
    for (const Sql::Row& row : source_.query(select, {keys...})) insert_new(sql(), table, row);
  }

  Sql& source_;
  Backend& target_;
};

}  // namespace

MergeCounts merge_data(Backend& source, Backend& target, const std::set<std::string>& left_out) {
  MergeCounts counts;
  source.transaction([&] {
    if (source.is_shared()) {
      source.sql().run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ", {});
      source.sql().run("SET LOCAL idle_in_transaction_session_timeout = 0", {});
    }
    Merger merger{source, target};
    counts.players = merger.players();
    counts.records = merger.records();
    counts.values = merger.values(left_out);
    counts.scores = merger.scores();
  });
  return counts;
}

Count merge_list(Backend& target, const std::string& list, const StoredValues& entries,
                 const std::function<bool(const std::string&, const std::string&)>& prevails) {
  const std::string plugin = std::string{list_prefix} + list;
  const ValueRows rows{target, plugin};
  Count count;
  target.transaction([&] {
    const StoredValues present = rows.get_all("");
    for (const auto& [key, value] : entries) {
      const auto old = present.find(key);
      if (old == present.end()) {
        insert_new(target.sql(), value_table, {plugin, key, value}, counting(count));
      } else if (prevails(value, old->second)) {
        rows.put(key, value);
        ++count.copied;
      } else {
        if (value != old->second) warn_of_conflict(list, key, value);
        ++count.kept;
      }
    }
    target.announce({topics::list, {list}});
  });
  return count;
}

}  // namespace rampart::server
