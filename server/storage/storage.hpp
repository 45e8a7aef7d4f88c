#pragma once

#include <atomic>
#include <future>
#include <map>
#include <mutex>
#include <span>
#include <string>
#include <utility>

#include "server/base/log.hpp"
#include "server/base/loop.hpp"
#include "server/storage/database.hpp"
#include "server/storage/failure_filter.hpp"

namespace rampart::server {

/// The database behind a thread of its own. Any thread may hand it work, which it does in order.
/// The jobs that are waiting share one commit, and so one wait for the disk. Should that commit
/// fail, each runs again alone: a job must do nothing that a second run would not replace.
class Storage {
 public:
  explicit Storage(std::unique_ptr<Backend> backend) : database_(std::move(backend)) {}
  explicit Storage(const std::filesystem::path& file) : database_(file) {}
  ~Storage() { thread_.join(); }

  /// What the operator should know of how the database was found.
  std::vector<std::string> notices() { return database_.backend().notices(); }
  /// Whether other servers use the database too.
  bool is_shared() { return database_.backend().is_shared(); }
  /// Only while the server starts, before any work is handed in.
  Database& before_start() { return database_; }

  /// From now on it keeps the files in place, retries what waits every second, and empties the
  /// write-ahead log when nothing is written. Only the server that owns the folder may call it.
  void start_upkeep();
  /// While over `bytes` wait, the upkeep calls `on_excess` every second, on the storage thread.
  void bound_waiting(std::size_t bytes, std::function<void()> on_excess);

  /// Runs `work(database)`. If that throws, logs "Could not <purpose>" with the cause, unless that
  /// would flood the log.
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
        [answer, query = std::move(query)](Database& database) mutable {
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

  /// Whether writes that the database has refused are waiting. Any thread may ask.
  bool is_behind() const { return is_behind_; }
  /// When the commit that is under way began. The far future between two.
  Clock::time_point busy_since() const { return busy_since_; }

  /// Frees the memory that only makes work quicker, then runs `then` on the storage thread.
  void empty_caches(Task then);

  /// Tries what waits after the work handed in so far, and answers whether all is on disk then.
  /// The answer is an exception if the database cannot be used.
  std::future<bool> flush();

  /// Tries what waits after the work handed in so far, and runs `step` outside a transaction. Then
  /// it tells `then`, on the storage thread, whether that worked and whether all is on disk.
  void maintain(std::function<void(Backend&)> step,
                std::function<void(bool succeeded, bool is_current)> then);

  /// Finishes the work handed in so far, tries what waits a last time, and names what is lost.
  std::vector<std::string> finish();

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
  void complain(std::string_view purpose, std::string_view cause);
  void note_recovery();
  void do_upkeep();
  void catch_up(std::size_t most_failures);
  void tidy(void (Backend::*step)());

  Database database_;
  FailureFilter failures_;
  std::function<void()> on_excess_;
  bool has_upkeep_ = false, was_behind_ = false;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Job>> waiting_;
  std::map<const void*, Task> after_retry_;
  std::atomic<Clock::time_point> busy_since_ = Clock::time_point::max();
  std::atomic<bool> is_behind_ = false;
  LoopThread thread_{"storage"};
  Timer upkeep_{thread_};
};

}  // namespace rampart::server
