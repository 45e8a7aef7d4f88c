#include "server/storage/storage.hpp"

namespace rampart::server {

void Storage::schedule_retry() {
  if (!database_.has_unsaved() || std::exchange(retry_scheduled_, true)) return;
  retry_.after(std::chrono::seconds{3}, [this] {
    retry_scheduled_ = false;
    retry_unsaved();
  });
}

void Storage::retry_unsaved() {
  post("save players' data", [](Database& database) { database.retry_unsaved(); });
}

}  // namespace rampart::server
