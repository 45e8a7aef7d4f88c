#include "eternaltd/play/saves/history.hpp"

#include <algorithm>
#include <utility>

#include "eternaltd/play/saves/coherence.hpp"
#include "eternaltd/play/saves/format.hpp"

namespace etd {
namespace {

void add_page(History& history, std::string text) {
  history.digest = detail::checksum(std::to_string(history.digest) + ' ' + text);
  history.last_page = std::make_shared<const Page>(
      Page{std::move(history.last_page), ++history.pages, history.digest, std::move(text)});
}

void read_moves(std::string_view page, std::vector<Move>& moves) {
  for (detail::WordReader read{page}; !read.rest().empty();) {
    Move& move = moves.emplace_back();
    read(move);
    if (!detail::is_in_range(move.command)) throw UnreadableSave("a move is out of range");
  }
}

}  // namespace

void add_move(std::optional<History>& history, const Move& move) {
  if (!history) return;
  detail::WordWriter write;
  write(move);
  history->open_page += write.text;
  if (history->open_page.size() < page_size) return;
  if (history->pages >= max_pages) return history.reset();
  add_page(*history, std::exchange(history->open_page, {}));
}

std::vector<std::shared_ptr<const Page>> pages_after(const History& history, int number) {
  std::vector<std::shared_ptr<const Page>> pages;
  for (auto page = history.last_page; page && page->number > number; page = page->previous) {
    pages.push_back(page);
  }
  std::ranges::reverse(pages);
  return pages;
}

bool attach_pages(History& history, const std::map<std::string, std::string>& stored) {
  History read;
  for (const auto& [key, text] : stored) {
    if (read.pages < history.pages) add_page(read, text);
  }
  history.last_page = read.last_page;
  return read.pages == history.pages && read.digest == history.digest;
}

std::vector<Move> moves_of(const History& history) {
  std::vector<Move> moves;
  for (const auto& page : pages_after(history, 0)) read_moves(page->text, moves);
  read_moves(history.open_page, moves);
  return moves;
}

}  // namespace etd
