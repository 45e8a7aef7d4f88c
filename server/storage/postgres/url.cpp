#include "server/storage/postgres/url.hpp"

#include <libpq-fe.h>

#include <memory>
#include <stdexcept>
#include <string_view>

namespace rampart::server {
namespace {

bool is_well_formed(const std::string& url) {
  if (!url.starts_with("postgresql://") && !url.starts_with("postgres://")) return false;
  const std::string_view rest = std::string_view{url}.substr(url.find("//") + 2);
  if (const auto at = rest.rfind('@'); at != std::string_view::npos) {
    if (rest.find_first_of("@/?") < at) return false;
  }
  const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options{
      PQconninfoParse(url.c_str(), nullptr), PQconninfoFree};
  if (!options) return false;
  for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
    if (option->val == nullptr || std::string_view{option->keyword} != "port") continue;
    return std::string_view{option->val}.find_first_not_of("0123456789,") == std::string_view::npos;
  }
  return true;
}

}  // namespace

void check_database_url(const std::string& url) {
  if (is_well_formed(url)) return;
  throw std::runtime_error(
      "database-url must be like postgresql://user:password@host:5432/database, with any @, /, ? "
      "or % in the password written as %40, %2F, %3F or %25");
}

}  // namespace rampart::server
