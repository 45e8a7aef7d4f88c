#include "server/host/moderation/durations.hpp"

#include <algorithm>

#include "protocol/types/strings.hpp"

namespace rampart::server {
namespace {

using std::chrono::days;
using std::chrono::hours;
using std::chrono::minutes;
using std::chrono::seconds;

constexpr std::string_view decimal_digits = "0123456789";

constexpr std::pair<std::string_view, seconds> time_units[] = {
    {"s", seconds{1}}, {"m", minutes{1}}, {"min", minutes{1}}, {"h", hours{1}},  {"d", days{1}},
    {"day", days{1}},  {"days", days{1}}, {"w", days{7}},      {"mo", days{30}}, {"y", days{365}}};

std::string_view take_up_to(std::string_view& text, std::size_t end) {
  const std::string_view taken = text.substr(0, end);
  text.remove_prefix(taken.size());
  return taken;
}

}  // namespace

std::optional<seconds> parse_duration(std::string_view text) {
  seconds total{};
  while (!text.empty()) {
    const auto count =
        parse_number<std::uint32_t>(take_up_to(text, text.find_first_not_of(decimal_digits)));
    const std::string_view name = take_up_to(text, text.find_first_of(decimal_digits));
    const auto* unit = std::ranges::find_if(
        time_units, [name](const auto& each) { return same_in_any_case(each.first, name); });
    if (!count || unit == std::end(time_units)) return std::nullopt;
    total += *count * unit->second;
    if (total > longest_duration) return std::nullopt;
  }
  return total > seconds{} ? std::optional{total} : std::nullopt;
}

bool Sentence::may_be_mistaken() const {
  return !duration && reason.find_first_of(decimal_digits) != std::string::npos;
}

Sentence parse_sentence(std::string_view text) {
  std::string_view rest = text;
  const auto duration = parse_duration(take_up_to(rest, rest.find(' ')));
  return {duration, std::string{trimmed(duration ? rest : text)}};
}

Date date_now() {
  return std::chrono::floor<seconds>(std::chrono::system_clock::now());
}

Date end_after(std::optional<seconds> duration) {
  if (!duration) return no_end;
  return std::chrono::ceil<seconds>(std::chrono::system_clock::now()) + *duration;
}

}  // namespace rampart::server
