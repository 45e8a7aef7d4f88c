#include "server/host/access/list_dates.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <climits>
#include <ctime>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "protocol/types/strings.hpp"

namespace rampart::server {
namespace {

using namespace std::string_view_literals;
using std::chrono::sys_seconds;

constexpr std::size_t longest_date = 100;
constexpr std::array words_for_no_end{""sv,          "forever"sv, "never"sv,       "none"sv,
                                      "permanent"sv, "nunca"sv,   "para sempre"sv, "permanente"sv};
constexpr std::array month_names{
    "january"sv, "february"sv,  "march"sv,     "april"sv,   "may"sv,      "june"sv,
    "july"sv,    "august"sv,    "september"sv, "october"sv, "november"sv, "december"sv,
    "janeiro"sv, "fevereiro"sv, "março"sv,     "abril"sv,   "maio"sv,     "junho"sv,
    "julho"sv,   "agosto"sv,    "setembro"sv,  "outubro"sv, "novembro"sv, "dezembro"sv};
constexpr std::array weekday_names{"monday"sv, "tuesday"sv,  "wednesday"sv, "thursday"sv,
                                   "friday"sv, "saturday"sv, "sunday"sv,    "segunda"sv,
                                   "terça"sv,  "quarta"sv,   "quinta"sv,    "sexta"sv,
                                   "sábado"sv, "domingo"sv,  "feira"sv};
constexpr std::array fillers{"-"sv,  "/"sv,  "."sv,  ","sv,  "t"sv,  "st"sv, "nd"sv,
                             "rd"sv, "th"sv, "of"sv, "at"sv, "de"sv, "às"sv, "º"sv};

[[noreturn]] void refuse_date(std::string_view cause) {
  throw std::runtime_error(
      fmt::format("{}; write it like 2027-01-31 or 2027-01-31 18:00 +0100, or forever", cause));
}

bool is_numeral(std::string_view token) {
  return !token.empty() && token[0] >= '0' && token[0] <= '9';
}

int value_of_numeral(std::string_view token) {
  return parse_number<int>(token).value_or(INT_MAX);
}

/// Returns the place of the name that `word` spells or abbreviates.
std::optional<int> place_among(std::span<const std::string_view> names, std::string_view word) {
  const auto found = std::ranges::find_if(names, [&](auto name) { return name.starts_with(word); });
  if (word.size() < 3 || found == names.end()) return std::nullopt;
  return static_cast<int>(found - names.begin());
}

/// Splits the text into numerals, words and single signs.
std::vector<std::string_view> date_tokens(std::string_view text) {
  const auto is_letter = [](unsigned char byte) {
    return (byte >= 'a' && byte <= 'z') || byte > 127;
  };
  const auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
  std::vector<std::string_view> tokens;
  while (!(text = trimmed(text)).empty()) {
    const auto* end = is_digit(text[0])    ? std::ranges::find_if_not(text, is_digit)
                      : is_letter(text[0]) ? std::ranges::find_if_not(text, is_letter)
                                           : text.begin() + 1;
    tokens.emplace_back(text.begin(), end);
    text.remove_prefix(tokens.back().size());
  }
  return tokens;
}

/// Picks the time, the zone and the month's name out of a date, and leaves the other numerals.
class DateParts {
 public:
  explicit DateParts(std::string_view text) : tokens_(date_tokens(text)) {
    while (!peek().empty()) read_part();
  }

  std::vector<std::string_view> numerals;
  std::optional<int> month;
  std::optional<std::chrono::seconds> time, offset;

 private:
  std::string_view peek(std::size_t ahead = 0) const {
    return next_ + ahead < tokens_.size() ? tokens_[next_ + ahead] : "";
  }
  bool skip(std::string_view token) {
    if (peek() != token) return false;
    ++next_;
    return true;
  }
  int number(int most) {
    const std::string_view token = peek();
    if (!is_numeral(token) || value_of_numeral(token) > most) refuse_date("there is no such time");
    ++next_;
    return value_of_numeral(token);
  }

  void read_part() {
    const std::string_view token = peek(), after = peek(1);
    if (is_numeral(token) && !time &&
        (after == ":" || after == "h" || after == "am" || after == "pm")) {
      return read_time();
    }
    ++next_;
    if (is_numeral(token)) {
      numerals.push_back(token);
    } else if (token == "utc" || token == "gmt" || token == "z") {
      offset = offset.value_or(std::chrono::seconds{});
    } else if (token == "+" || (token == "-" && (time || offset) && (month || !numerals.empty()))) {
      read_offset(token == "+" ? 1 : -1);
    } else if (const auto place = place_among(month_names, token); place && !month) {
      month = *place % 12 + 1;
    } else if (std::ranges::count(fillers, token) == 0 && !place_among(weekday_names, token)) {
      refuse_date(
          time ? fmt::format("'{}' is not understood, and a zone must be UTC or an offset", token)
               : "that is not a date");
    }
  }

  void read_time() {
    int hour = number(23), minute = 0, second = 0;
    if (skip(":") || (skip("h") && is_numeral(peek()) && peek().size() == 2)) minute = number(59);
    if (skip(":")) second = number(59);
    if (peek() == "." && is_numeral(peek(1))) next_ += 2;
    if (const bool is_pm = skip("pm"); is_pm || skip("am")) {
      if (hour == 0 || hour > 12) refuse_date("there is no such time");
      hour = hour % 12 + (is_pm ? 12 : 0);
    }
    time = std::chrono::seconds{(hour * 60 + minute) * 60 + second};
  }

  void read_offset(int sign) {
    const bool has_minutes = peek().size() > 2;
    const int digits = number(has_minutes ? 2359 : 23);
    const int minutes =
        has_minutes ? digits / 100 * 60 + digits % 100 : digits * 60 + (skip(":") ? number(59) : 0);
    offset = std::chrono::minutes{sign * minutes};
  }

  std::vector<std::string_view> tokens_;
  std::size_t next_ = 0;
};

struct CalendarDay {
  int year, month, day;
};

CalendarDay day_of(const DateParts& parts) {
  std::vector<std::string_view> numerals = parts.numerals;
  if (numerals.size() == 1 && numerals[0].size() == 8) {
    numerals = {numerals[0].substr(0, 4), numerals[0].substr(4, 2), numerals[0].substr(6)};
  }
  if (numerals.size() != (parts.month ? 2 : 3)) refuse_date("it needs a day, a month and a year");
  const bool year_is_first = numerals.front().size() >= 4;
  if (year_is_first) std::ranges::rotate(numerals, numerals.begin() + 1);
  if (numerals.back().size() < 4) refuse_date("its year needs four digits");
  const int year = value_of_numeral(numerals.back()), first = value_of_numeral(numerals[0]);
  if (parts.month) return {year, *parts.month, first};
  const int second = value_of_numeral(numerals[1]);
  if (year_is_first || second > 12) return {year, first, second};
  if (first <= 12 && first != second && first > 0 && second > 0) {
    throw std::runtime_error(
        fmt::format("the day and the month could be either way round; write {0}-{1:02}-{2:02} or "
                    "{0}-{2:02}-{1:02}, which is year-month-day",
                    year, second, first));
  }
  return {year, second, first};
}

}  // namespace

std::optional<sys_seconds> parse_end(std::string_view typed) {
  if (typed.size() > longest_date) refuse_date("that is not a date");
  std::string text = lower_case(typed);
  // Systems put these spaces that do not break into the dates that they show.
  for (const std::string_view space : {"\u00a0"sv, "\u202f"sv}) {
    while (text.find(space) != text.npos) text.replace(text.find(space), space.size(), 1, ' ');
  }
  if (std::ranges::count(words_for_no_end, trimmed(text)) > 0) return std::nullopt;
  const std::size_t length = trimmed(text).size();
  if (const auto unix_time = parse_number<std::uint64_t>(trimmed(text))) {
    if (length == 10) return sys_seconds{std::chrono::seconds{*unix_time}};
    if (length == 13) return sys_seconds{std::chrono::seconds{*unix_time / 1000}};
  }

  const DateParts parts{text};
  const auto [year, month, day] = day_of(parts);
  // Plugins write such years for a ban without an end.
  if (year > 9999) return std::nullopt;
  const std::chrono::year_month_day date{std::chrono::year{year},
                                         std::chrono::month(std::min(month, 13)),
                                         std::chrono::day(std::min(day, 32))};
  if (!date.ok()) refuse_date("there is no such day");
  const auto time = parts.time.value_or(std::chrono::seconds{});
  if (parts.offset) return std::chrono::sys_days{date} + time - *parts.offset;
  const std::chrono::hh_mm_ss clock{time};
  std::tm local{.tm_sec = static_cast<int>(clock.seconds().count()),
                .tm_min = static_cast<int>(clock.minutes().count()),
                .tm_hour = static_cast<int>(clock.hours().count()),
                .tm_mday = day,
                .tm_mon = month - 1,
                .tm_year = year - 1900,
                .tm_isdst = -1};
  return sys_seconds{std::chrono::seconds{std::mktime(&local)}};
}

}  // namespace rampart::server
