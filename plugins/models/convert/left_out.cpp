#include "plugins/models/convert/left_out.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "protocol/types/utf8.hpp"

namespace models {
namespace {

constexpr std::size_t longest_name = 120, most_names = 5;

}  // namespace

void LeftOut::add(const char* kind, std::string_view name) {
  std::size_t size = std::min(name.size(), longest_name);
  while (size > 0 && size < name.size() && rampart::continues_a_character(name[size])) --size;
  std::string line{name.substr(0, size)};
  std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
  names_[kind].insert(std::move(line));
}

std::string LeftOut::text() const {
  std::vector<std::string> kinds;
  kinds.reserve(names_.size());
  for (const auto& [kind, names] : names_) {
    const std::size_t named = std::min(names.size(), most_names), more = names.size() - named;
    kinds.push_back(fmt::format("{} ({}{})", kind,
                                fmt::join(names.begin(), std::next(names.begin(), named), ", "),
                                more > 0 ? fmt::format(" and {} more", more) : ""));
  }
  return fmt::to_string(fmt::join(kinds, "; "));
}

}  // namespace models
