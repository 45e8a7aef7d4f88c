#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "server/storage/sql.hpp"

struct pg_result;

// How statements and rows differ between `Sql` and libpq.
namespace rampart::server {

/// A statement with `$1` for its parameters. PostgreSQL refuses one that is unused, so they are
/// numbered anew.
struct NumberedSql {
  std::string text;
  /// For each `$`, the index of the caller's parameter.
  std::vector<std::size_t> sources;
};

/// No string or comment in `sql` may have a `?`.
NumberedSql number_parameters(std::string_view sql);

/// The result must be in binary format.
Sql::Rows rows_of(const pg_result& result);

}  // namespace rampart::server
