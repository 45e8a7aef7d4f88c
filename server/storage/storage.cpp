#include "server/storage/storage.hpp"

#include <algorithm>
#include <limits>

namespace rampart::server {
namespace {

// A group's size is limited, because its first job is answered only after its last has run.
constexpr std::size_t largest_group = 256;

constexpr std::chrono::seconds upkeep_period{1};
// While the disk is full, a round of retries must not take longer the more there are.
constexpr std::size_t most_failed_retries = 32;

}  // namespace

void Storage::empty_caches(Task then) {
  thread_.post([this, then = std::move(then)]() mutable {
    database_.backend().empty_cache();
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
}

void Storage::run(Group group) {
  // Putting a file back is costly, so after a failure only the upkeep tries again.
  if (has_upkeep_ && !database_.backend().fault()) database_.backend().keep_ready();
  const auto step = [&](std::size_t index) { attempt(*group[index]); };
  // Across a network even one job is quicker as a transaction, whose statements share round trips.
  const bool committed =
      (group.size() > 1 || is_shared()) && database_.commit_together(group.size(), step);
  for (const auto& job : group) {
    database_.drop_lost();
    if (!committed) attempt(*job);
    if (job->failure) complain(job->purpose, *job->failure);
    job->then();
  }
  database_.drop_lost();
  note_recovery();
}

void Storage::attempt(Job& job) {
  try {
    job.work(database_);
    job.failure.reset();
  } catch (const std::exception& failure) {
    job.failure = failure.what();
  }
}

void Storage::complain(std::string_view purpose, std::string_view cause) {
  if (!database_.waiting().is_empty()) is_behind_ = was_behind_ = true;
  const auto line = failures_.pass(fmt::format("Could not {}: {}", purpose, cause), Clock::now());
  if (line) log::write(log::Level::error, *line);
}

void Storage::note_recovery() {
  is_behind_ = !database_.waiting().is_empty();
  if (database_.waiting().is_empty() && std::exchange(was_behind_, false) && failures_.recover()) {
    log::info("The database has taken all the saves that waited");
  }
}

void Storage::start_upkeep() {
  thread_.post([this] {
    has_upkeep_ = true;
    do_upkeep();
  });
}

void Storage::bound_waiting(std::size_t bytes, std::function<void()> on_excess) {
  thread_.post([this, bytes, on_excess = std::move(on_excess)]() mutable {
    database_.waiting().set_bound(bytes);
    on_excess_ = std::move(on_excess);
  });
}

void Storage::do_upkeep() {
  busy_since_ = Clock::now();
  catch_up(most_failed_retries);
  database_.waiting().measure();
  if (database_.waiting().is_past_bound()) {
    complain("let the games go on", "the writes that wait are over max-waiting-megabytes");
    on_excess_();
  }
  tidy(&Backend::rest);
  busy_since_ = Clock::time_point::max();
  for (auto& [key, task] : std::exchange(after_retry_, {})) task();
  upkeep_.after(upkeep_period, [this] { do_upkeep(); });
}

void Storage::catch_up(std::size_t most_failures) {
  Backend& backend = database_.backend();
  if (has_upkeep_) backend.keep_ready();
  if (const auto fault = backend.fault()) return complain("use the database", *fault);
  database_.drop_lost();
  // On a full disk, the room that the log gives up may be enough.
  if (!database_.waiting().is_empty()) tidy(&Backend::checkpoint);
  try {
    database_.release_ended();
    database_.waiting().retry(most_failures);
  } catch (const std::exception& failure) {
    complain("write the saves that wait, which are kept and tried again", failure.what());
  }
  database_.drop_lost();
  note_recovery();
}

void Storage::tidy(void (Backend::*step)()) try {
  if (has_upkeep_) (database_.backend().*step)();
} catch (const std::exception& failure) {
  complain("empty the database's write-ahead log", failure.what());
}

std::future<bool> Storage::flush() {
  std::packaged_task<bool()> task{[this] {
    catch_up(most_failed_retries);
    if (const auto fault = database_.backend().fault()) throw std::runtime_error(*fault);
    return database_.waiting().is_empty();
  }};
  auto outcome = task.get_future();
  thread_.post(std::move(task));
  return outcome;
}

void Storage::maintain(std::function<void(Backend&)> step, std::function<void(bool, bool)> then) {
  thread_.post([this, step = std::move(step), then = std::move(then)] {
    catch_up(most_failed_retries);
    Job job{.work = [&](Database& database) { step(database.backend()); }};
    attempt(job);
    if (job.failure) complain("write the database's files", *job.failure);
    then(!job.failure, database_.waiting().is_empty());
  });
}

std::vector<std::string> Storage::finish() {
  thread_.join();
  database_.backend().prepare_last_try();
  catch_up(std::numeric_limits<std::size_t>::max());
  tidy(&Backend::checkpoint);
  return database_.unsaved();
}

}  // namespace rampart::server
