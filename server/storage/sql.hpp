#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace rampart::server {

/// A connection to SQLite or to PostgreSQL, for one thread at a time. Parameters are written `?` or
/// `?1` for both. Failures throw std::runtime_error.
class Sql {
 public:
  using Parameter = std::variant<std::int64_t, std::string_view>;
  using Parameters = std::span<const Parameter>;
  /// A number is in decimal, a truth value is 0 or 1, and NULL is empty.
  using Row = std::vector<std::string>;
  using Rows = std::vector<Row>;
  using Reader = std::function<void(Rows)>;

  virtual ~Sql() = default;

  /// Runs one statement and waits for its rows. Each text is compiled once.
  Rows query(std::string_view sql, std::initializer_list<Parameter> parameters = {}) {
    Rows result;
    run(sql, parameters, [&](Rows rows) { result = std::move(rows); });
    wait();
    return result;
  }

  /// Within a transaction this need not wait, which spares a round trip. Its failure may then be
  /// thrown, and `reader` called, as late as the next `query` or the commit. A reader runs no SQL.
  void run(std::string_view sql, std::initializer_list<Parameter> parameters, Reader reader = {}) {
    submit(sql, parameters, std::move(reader));
  }
  virtual void submit(std::string_view sql, Parameters parameters, Reader reader) = 0;
  /// Waits for all that was submitted.
  virtual void wait() {}

  /// When it throws, none of `changes` is made. When the outermost returns, all are on disk.
  virtual void transaction(const std::function<void()>& changes) = 0;
  /// A failure within an inner transaction may end the outermost too.
  virtual bool in_transaction() const = 0;
};

}  // namespace rampart::server
