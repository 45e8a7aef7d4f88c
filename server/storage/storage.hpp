#pragma once

#include <string>
#include <utility>

#include "server/runtime/log.hpp"
#include "server/runtime/loop.hpp"
#include "server/storage/database.hpp"

namespace rampart::server {

/// The database behind a thread of its own. Any thread may hand it work, which it does in order.
class Storage {
 public:
  explicit Storage(const std::filesystem::path& file) : database_(file) {}
  ~Storage() { thread_.join(); }

  /// Runs `job(database)`. If that throws, logs "Could not <purpose>" with the cause.
  template <class Job>
  void post(std::string purpose, Job job) {
    post(std::move(purpose), std::move(job), [](bool /*succeeded*/) {});
  }

  /// The same, followed by `then(succeeded)` on the storage thread.
  template <class Job, class Then>
  void post(std::string purpose, Job job, Then then) {
    thread_.post([this, purpose = std::move(purpose), job = std::move(job),
                  then = std::move(then)]() mutable {
      bool succeeded = true;
      try {
        job(database_);
      } catch (const std::exception& failure) {
        log::error("Could not {}: {}", purpose, failure.what());
        succeeded = false;
      }
      schedule_retry();
      then(succeeded);
    });
  }

  /// Runs `query(database)`, then `then(answer)` on `loop`. The answer is empty if it threw.
  template <class Query, class Then>
  void ask(std::string purpose, Query query, Loop& loop, Then then) {
    auto answer = std::make_shared<std::optional<std::invoke_result_t<Query, Database&>>>();
    post(
        std::move(purpose),
        [answer, query = std::move(query)](Database& database) {
          answer->emplace(query(database));
        },
        [answer, &loop, then = std::move(then)](bool /*succeeded*/) {
          loop.post([answer, then] { then(std::move(*answer)); });
        });
  }

  /// Finishes the work handed in so far.
  void finish() {
    retry_unsaved();
    thread_.join();
  }

 private:
  void schedule_retry();
  void retry_unsaved();

  Database database_;
  LoopThread thread_{"storage"};
  Timer retry_{thread_};
  bool retry_scheduled_ = false;
};

}  // namespace rampart::server
