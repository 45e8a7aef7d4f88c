#include "server/storage/storage.hpp"

#include <algorithm>

#include "server/runtime/heap.hpp"

namespace rampart::server {
namespace {

// The first of a group is answered only after the last has run.
constexpr std::size_t largest_group = 256;

}  // namespace

void Storage::empty_caches(Task then) {
  thread_.post([this, then = std::move(then)]() mutable {
    database_.empty_cache();
    empty_thread_cache();
    then();
  });
}

void Storage::enqueue(std::unique_ptr<Job> job) {
  const std::scoped_lock lock{mutex_};
  if (waiting_.empty()) thread_.post([this] { run_waiting(); });
  waiting_.push_back(std::move(job));
}

void Storage::run_waiting() {
  std::unique_lock lock{mutex_};
  const auto jobs = std::exchange(waiting_, {});
  lock.unlock();
  for (Group rest = jobs; !rest.empty();) {
    const Group group = rest.first(std::min(rest.size(), largest_group));
    rest = rest.subspan(group.size());
    busy_since_ = Clock::now();
    run(group);
  }
  busy_since_ = Clock::time_point::max();
  schedule_retry();
}

void Storage::run(Group group) {
  const auto step = [&](std::size_t index) { attempt(*group[index]); };
  const bool committed = group.size() > 1 && database_.commit_together(group.size(), step);
  for (const auto& job : group) {
    if (!committed) attempt(*job);
    if (job->failure) log::error("Could not {}: {}", job->purpose, *job->failure);
    job->then();
  }
}

void Storage::attempt(Job& job) {
  try {
    job.work(database_);
    job.failure.reset();
  } catch (const std::exception& failure) {
    job.failure = failure.what();
  }
}

void Storage::schedule_retry() {
  if (!database_.has_unsaved() || std::exchange(retry_scheduled_, true)) return;
  retry_.after(std::chrono::seconds{3}, [this] {
    retry_scheduled_ = false;
    retry_unsaved();
  });
}

void Storage::retry_unsaved() {
  post(
      "save players' data", [](Database& database) { database.retry_unsaved(); },
      [this](bool /*succeeded*/) {
        for (auto& [key, task] : std::exchange(after_retry_, {})) task();
      });
}

}  // namespace rampart::server
