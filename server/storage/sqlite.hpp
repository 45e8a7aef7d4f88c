#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;

namespace rampart::server {

/// A connection to an SQLite file, for one thread at a time. Failures throw std::runtime_error.
class Sqlite {
 public:
  using Parameter = std::variant<std::int64_t, std::string_view>;
  using Row = std::vector<std::string>;

  explicit Sqlite(const std::filesystem::path& file);

  /// Runs one statement, with `parameters` bound to its `?`s.
  std::vector<Row> query(std::string_view sql, std::initializer_list<Parameter> parameters = {});
  void run_script(const char* sql);
  /// When it returns, all of `changes` is on disk. When it throws, none is.
  void transaction(const std::function<void()>& changes);

 private:
  void check(int result) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace rampart::server
