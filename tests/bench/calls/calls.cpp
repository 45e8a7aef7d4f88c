// Preloaded into a server, this counts each thread's locks and allocations. A lock that nobody else
// holds makes no system call, so a tracer would miss it. The counts are kept in the file named by
// BENCH_CALLS, which must exist, be full of zeros and have room for the table.
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

#include <atomic>
#include <cstdint>
#include <cstdlib>

// glibc's own name for it. Finding it with dlsym would allocate.
extern "C" void* __libc_malloc(std::size_t size);

namespace {

struct alignas(64) Row {
  std::atomic<std::int64_t> thread;
  std::int64_t locks, allocations;
};

constexpr int row_count = 256;

Row* map_table() {
  const char* path = std::getenv("BENCH_CALLS");
  const int file = path == nullptr ? -1 : open(path, O_RDWR | O_CLOEXEC);
  void* table = mmap(nullptr, row_count * sizeof(Row), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  if (table == MAP_FAILED) std::abort();
  return static_cast<Row*>(table);
}

Row& claim_row() {
  static Row* const table = map_table();
  for (int index = 0; index < row_count; ++index) {
    std::int64_t nobody = 0;
    if (table[index].thread.compare_exchange_strong(nobody, gettid())) return table[index];
  }
  std::abort();
}

Row& own_row() {
  [[gnu::tls_model("initial-exec")]] static thread_local Row& row = claim_row();
  return row;
}

template <class Lock>
auto original(const char* name) {
  return reinterpret_cast<int (*)(Lock*)>(dlsym(RTLD_NEXT, name));
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

int pthread_mutex_lock(pthread_mutex_t* mutex) noexcept {
  static const auto lock = original<pthread_mutex_t>("pthread_mutex_lock");
  ++own_row().locks;
  return lock(mutex);
}

int pthread_rwlock_rdlock(pthread_rwlock_t* rwlock) noexcept {
  static const auto lock = original<pthread_rwlock_t>("pthread_rwlock_rdlock");
  ++own_row().locks;
  return lock(rwlock);
}

int pthread_rwlock_wrlock(pthread_rwlock_t* rwlock) noexcept {
  static const auto lock = original<pthread_rwlock_t>("pthread_rwlock_wrlock");
  ++own_row().locks;
  return lock(rwlock);
}

void* malloc(std::size_t size) noexcept {
  ++own_row().allocations;
  return __libc_malloc(size);
}
}
#pragma GCC visibility pop
