#pragma once

#include <string>

namespace rampart::server {

/// Throws std::runtime_error unless libpq reads `url` as it was meant. libpq quotes the host, port,
/// user and database in its errors, so no part of a password may be taken for one of those. The
/// error quotes nothing.
void check_database_url(const std::string& url);

}  // namespace rampart::server
