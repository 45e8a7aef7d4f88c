#include "eternaltd/content/files/spelling.hpp"

#include <algorithm>
#include <cctype>

#include "protocol/types/nearest_name.hpp"
#include "protocol/types/split.hpp"
#include "protocol/types/utf8.hpp"

namespace etd::content {

std::string upper_case(std::string_view text) {
  std::string result{text};
  for (char& c : result) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return result;
}

std::string replaced(std::string_view text, std::string_view part, std::string_view substitute) {
  std::string result;
  for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part)) {
    result.append(text.substr(0, at)).append(substitute);
    text.remove_prefix(at + part.size());
  }
  return result.append(text);
}

std::vector<std::string_view> trimmed_pieces(std::string_view text, char separator) {
  std::vector<std::string_view> pieces = rampart::split(text, separator);
  // `split` leaves out an empty last piece, but callers must see it to report a missing value.
  if (text.empty() || text.ends_with(separator)) pieces.emplace_back();
  std::ranges::transform(pieces, pieces.begin(), trimmed);
  return pieces;
}

std::string folded(std::string_view name) {
  std::string result = lower_case(name);
  std::erase_if(result, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  return result;
}

bool same_name(std::string_view first, std::string_view second) {
  return folded(first) == folded(second);
}

std::optional<std::size_t> find_name(std::span<const std::string_view> names,
                                     std::string_view typed) {
  const auto found = std::ranges::find(names, folded(typed), folded);
  if (found == names.end()) return std::nullopt;
  return static_cast<std::size_t>(found - names.begin());
}

std::string id_of(std::string_view file_name) {
  constexpr std::string_view extension = ".yml";
  std::string id = lower_case(trimmed(file_name));
  if (id.ends_with(extension)) id.resize(id.size() - extension.size());
  return id;
}

std::string quote(std::string_view text) {
  std::string shown{rampart::utf8_prefix(text, 60)};
  std::ranges::replace_if(shown, [](unsigned char c) { return std::iscntrl(c) != 0; }, '?');
  return "'" + shown + (shown.size() < text.size() ? "...'" : "'");
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> names) {
  std::vector<std::string> candidates(names.size());
  std::ranges::transform(names, candidates.begin(), folded);
  const auto nearest = rampart::nearest_name(folded(typed), candidates);
  return nearest ? "; did you mean " + quote(names[*nearest]) + "?" : "";
}

}  // namespace etd::content
