#pragma once

#include "eternaltd/rules/difficulty.hpp"
#include "plugins/api/command.hpp"
#include "plugins/api/messages.hpp"

// A difficulty as an argument of a command.
namespace etd {

rampart::arg::Word difficulty_word();

/// Takes the English and the Portuguese names. If the word is none of them, it tells the sender and
/// returns nothing.
std::optional<Difficulty> read_difficulty(const rampart::Messages& words, rampart::Sender& sender,
                                          const std::string& word);

}  // namespace etd
