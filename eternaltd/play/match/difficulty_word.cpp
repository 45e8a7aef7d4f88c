#include "eternaltd/play/match/difficulty_word.hpp"

#include "protocol/types/strings.hpp"

namespace etd {
namespace {

/// It is indexed by Difficulty. The words are there with and without their accents.
constexpr std::array<std::array<std::string_view, 2>, difficulties.size()> portuguese_words{
    {{"fácil", "facil"}, {"normal", "normal"}, {"difícil", "dificil"}}};

}  // namespace

rampart::arg::Word difficulty_word() {
  return {"difficulty", {difficulty_keys.begin(), difficulty_keys.end()}};
}

std::optional<Difficulty> read_difficulty(const rampart::Messages& words, rampart::Sender& sender,
                                          const std::string& word) {
  const std::string typed = rampart::lower_case(word);
  for (const Difficulty it : difficulties) {
    if (typed == key_of(it) || std::ranges::count(portuguese_words[slot_of(it)], typed) > 0) {
      return it;
    }
  }
  sender.send_message(words("top.unknown_difficulty", {{"word", word}}));
  return std::nullopt;
}

}  // namespace etd
