#pragma once

#include "plugins/refuge/content/items.hpp"
#include "plugins/refuge/land/places.hpp"

namespace rampart::refuge {

/// What a survivor does, once a day, for those whom they trust.
enum class Help : std::uint8_t { supplies, repair, healing, scouting };
inline constexpr std::array<std::string_view, 4> help_names{"supplies", "repair", "healing",
                                                            "scouting"};

/// One entry of `survivors.yml`.
struct Survivor {
  struct Request {
    std::string id;
    Text asks, thanks;
    std::vector<Amount> wants;
    std::vector<std::string> teaches;
  };
  struct Trade {
    Amount price, ware;
  };
  struct Answer {
    Text says, reply;
    /// The change of each survivor's trust, by their id.
    std::map<std::string, int> trust;
  };

  std::string id;
  Camp camp{};
  Text name, greeting, coldness, confession, question;
  Rgb coat;
  Item holds{};
  std::vector<std::string> likes;
  Help help{};
  /// This is the loot table of `Help::supplies`.
  std::string supplies;
  std::vector<Request> requests;
  std::vector<Trade> trades;
  std::vector<Answer> answers;
};

}  // namespace rampart::refuge
