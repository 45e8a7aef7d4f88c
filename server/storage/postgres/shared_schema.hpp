#pragma once

namespace rampart::server {

class Postgres;

/// Creates or migrates the tables. Throws, and changes nothing, if this release cannot use them or
/// if a server that runs could not use them afterwards.
void migrate(Postgres& sql);
/// Throws if a newer release has changed the tables in a way that this one cannot follow.
void check_shared_schema(Postgres& sql);

}  // namespace rampart::server
