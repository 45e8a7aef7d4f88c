#include "plugins/api/command.hpp"

#include <ranges>
#include <string_view>

namespace rampart {

CommandForm::Part Command::part_from(const char* keyword) {
  CommandForm::Keyword part;
  for (const auto spelling : std::views::split(std::string_view{keyword}, '|')) {
    part.spellings.emplace_back(spelling.begin(), spelling.end());
  }
  return part;
}

}  // namespace rampart
