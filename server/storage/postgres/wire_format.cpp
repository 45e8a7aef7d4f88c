#include "server/storage/postgres/wire_format.hpp"

#include <libpq-fe.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace rampart::server {
namespace {

// These are fixed in PostgreSQL's catalog pg_type.
constexpr Oid bool_type = 16, int8_type = 20, int2_type = 21, int4_type = 23, numeric_type = 1700;

std::string value_of(Oid type, std::string_view bytes) {
  if (type == numeric_type) throw std::logic_error("a sum needs CAST(... AS BIGINT)");
  const bool is_integer =
      type == bool_type || type == int8_type || type == int2_type || type == int4_type;
  if (!is_integer || bytes.empty()) return std::string{bytes};
  std::uint64_t bits = (bytes.front() & 0x80) != 0 ? UINT64_MAX : 0;
  for (const char byte : bytes) bits = bits << 8 | static_cast<std::uint8_t>(byte);
  return std::to_string(static_cast<std::int64_t>(bits));
}

}  // namespace

NumberedSql number_parameters(std::string_view sql) {
  NumberedSql numbered;
  auto& [text, sources] = numbered;
  std::size_t highest = 0;
  for (std::size_t mark = 0; (mark = sql.find('?')) != std::string_view::npos;) {
    text += sql.substr(0, mark);
    sql.remove_prefix(mark + 1);
    // As in SQLite, a bare mark stands for the one after the highest so far.
    std::size_t number = highest + 1;
    sql.remove_prefix(std::from_chars(sql.begin(), sql.end(), number).ptr - sql.begin());
    highest = std::max(highest, number);
    if (std::ranges::count(sources, number - 1) == 0) sources.push_back(number - 1);
    text += '$' + std::to_string(std::ranges::find(sources, number - 1) - sources.begin() + 1);
  }
  text += sql;
  return numbered;
}

Sql::Rows rows_of(const pg_result& result) {
  Sql::Rows rows(PQntuples(&result));
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < PQnfields(&result); ++column) {
      const std::string_view bytes(PQgetvalue(&result, row, column),
                                   PQgetlength(&result, row, column));
      rows[row].push_back(value_of(PQftype(&result, column), bytes));
    }
  }
  return rows;
}

}  // namespace rampart::server
