#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <span>
#include <string>
#include <utility>

#include "server/runtime/log.hpp"
#include "server/runtime/loop.hpp"
#include "server/storage/database.hpp"

namespace rampart::server {

/// The database behind a thread of its own. Any thread may hand it work, which it does in order.
/// The jobs that are waiting share one commit, and so one wait for the disk. Should that commit
/// fail, each runs again alone: a job must do nothing that a second run would not replace.
class Storage {
 public:
  explicit Storage(const std::filesystem::path& file) : database_(file) {}
  ~Storage() { thread_.join(); }

  /// Runs `work(database)`. If that throws, logs "Could not <purpose>" with the cause.
  void post(std::string purpose, std::function<void(Database&)> work) {
    post(std::move(purpose), std::move(work), [](bool /*succeeded*/) {});
  }

  /// The same, followed by `then(succeeded)` on the storage thread, once the work is on disk.
  template <class Then>
  void post(std::string purpose, std::function<void(Database&)> work, Then then) {
    auto job = std::make_unique<Job>(std::move(purpose), std::move(work));
    job->then = [&done = *job, then = std::move(then)]() mutable { then(!done.failure); };
    enqueue(std::move(job));
  }

  /// Runs `query(database)`, then `then(answer)` on `loop`. The answer is empty if it failed.
  template <class Query, class Then>
  void ask(std::string purpose, Query query, Loop& loop, Then then) {
    auto answer = std::make_shared<std::optional<std::invoke_result_t<Query, Database&>>>();
    post(
        std::move(purpose),
        [answer, query = std::move(query)](Database& database) {
          answer->emplace(query(database));
        },
        [answer, &loop, then = std::move(then)](bool succeeded) mutable {
          if (!succeeded) answer->reset();
          loop.post([answer, then = std::move(then)] { then(std::move(*answer)); });
        });
  }

  /// On the storage thread: runs `task` after the next try at what could not be written, in place
  /// of an earlier task of that `key`.
  void after_retry(const void* key, Task task) { after_retry_[key] = std::move(task); }

  /// When the commit that is under way began. The far future between two.
  Clock::time_point busy_since() const { return busy_since_; }

  /// Frees the memory that only makes work quicker, then runs `then` on the storage thread.
  void empty_caches(Task then);

  /// Finishes the work handed in so far.
  void finish() {
    retry_unsaved();
    thread_.join();
  }

 private:
  struct Job {
    std::string purpose;
    std::function<void(Database&)> work;
    Task then;
    std::optional<std::string> failure;
  };
  using Group = std::span<const std::unique_ptr<Job>>;

  void enqueue(std::unique_ptr<Job> job);
  void run_waiting();
  void run(Group group);
  void attempt(Job& job);
  void schedule_retry();
  void retry_unsaved();

  Database database_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Job>> waiting_;
  std::map<const void*, Task> after_retry_;
  std::atomic<Clock::time_point> busy_since_ = Clock::time_point::max();
  LoopThread thread_{"storage"};
  Timer retry_{thread_};
  bool retry_scheduled_ = false;
};

}  // namespace rampart::server
