#include "server/storage/storage.hpp"

namespace rampart::server {

void Storage::retry_unsaved() {
  post("save players' data", [](Database& database) { database.retry_unsaved(); });
}

}  // namespace rampart::server
