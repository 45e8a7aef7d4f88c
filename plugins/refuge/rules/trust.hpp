#pragma once

#include <set>

#include "plugins/refuge/content/survivors.hpp"

namespace rampart::refuge {

/// The least trust at which a survivor does each thing. Trust goes from -100 to 100.
namespace trust_for {
inline constexpr int talk = -30, trade = 0, help = 20, confession = 40, settling = 50;
}

enum class DeedKind : std::uint8_t { gift, errand, answer, word, cleansing, theft, damage, blow };
inline constexpr std::array<std::string_view, 8> deed_names{
    "gift", "errand", "answer", "word", "cleansing", "theft", "damage", "blow"};

struct Deed {
  DeedKind kind{};
  /// This is the name of the player who did it.
  std::string doer;
  int day = 0, trust = 0;

  bool operator==(const Deed&) const = default;
};

/// Returns what a deed does to trust. An answer, and word of one, are worth what the files say.
constexpr int worth_of(DeedKind kind) {
  return std::array{5, 20, 0, 0, 5, -15, -5, -25}[static_cast<std::size_t>(kind)];
}

/// Counts what may happen only so often in a day.
struct DailyCount {
  int day = 0, count = 0;

  int on(int today) const { return today == day ? count : 0; }
  void add(int today) { *this = {today, on(today) + 1}; }

  bool operator==(const DailyCount&) const = default;
};

/// What one survivor thinks of a world's players.
struct Relation {
  static constexpr int gifts_in_a_day = 3, trades_in_a_day = 6;

  int trust = 0;
  /// They remember the deeds that weigh most, and of equal ones the latest.
  std::vector<Deed> deeds;
  std::set<std::string> requests_met;
  bool is_met = false, is_answered = false, is_settled = false;
  DailyCount helps, gifts, trades;

  /// One whose trust falls below that of trade leaves the settlement.
  void remember(Deed deed);

  bool operator==(const Relation&) const = default;
};

/// Returns the first request that has not been met, or null.
const Survivor::Request* open_request(const Survivor& survivor, const Relation& relation);

}  // namespace rampart::refuge
