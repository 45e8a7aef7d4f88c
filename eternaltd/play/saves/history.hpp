#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "eternaltd/rules/moves.hpp"

namespace etd {

/// A page is full from this many bytes on, which is about 250 moves.
inline constexpr std::size_t page_size = 4096;
/// A match that fills more pages than this has no replay.
inline constexpr int max_pages = 256;

/// A run of moves. It never changes, so copies of a match share it, and it is stored only once.
struct Page {
  std::shared_ptr<const Page> previous;
  /// It counts from 1.
  int number = 0;
  /// It is a hash of this page and of all before it.
  std::uint64_t digest = 0;
  std::string text;
};

/// The seed and every move of a match. Adding a move, copying it and encoding it cost the same
/// however long the match is, since its full pages are stored apart.
struct History {
  /// See `fingerprint_of`.
  std::uint64_t fingerprint = 0;
  std::uint64_t seed = 0;
  /// These are the number and the digest of the last full page, or 0.
  int pages = 0;
  std::uint64_t digest = 0;
  /// It has the moves since that page.
  std::string open_page;
  /// After decoding, it is null until `attach_pages`.
  std::shared_ptr<const Page> last_page;

  bool operator==(const History&) const = default;
};

/// A history that outgrows `max_pages` is given up.
void add_move(std::optional<History>& history, const Move& move);

/// Returns the full pages whose number is above `number`, in their order.
std::vector<std::shared_ptr<const Page>> pages_after(const History& history, int number);

/// Gives a decoded history its full pages, which are the first values of `stored`. Returns false if
/// any is missing or altered.
bool attach_pages(History& history, const std::map<std::string, std::string>& stored);

/// Throws UnreadableSave.
std::vector<Move> moves_of(const History& history);

}  // namespace etd
