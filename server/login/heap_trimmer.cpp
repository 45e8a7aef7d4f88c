#include "server/login/heap_trimmer.hpp"

#include <malloc.h>

#include <algorithm>

namespace rampart::server {
namespace {

constexpr std::chrono::seconds look_period{3};
constexpr int glibc_default_threshold = 128 << 10;

}  // namespace

HeapTrimmer::HeapTrimmer(Loop& loop, std::function<std::size_t()> count_clients)
    : count_clients_(std::move(count_clients)), next_look_(loop) {
  // Unless it is set, glibc raises it with each large block that is freed, and a worker's heap then
  // keeps up to 64 MB at its end, where malloc_trim does not look.
  mallopt(M_TRIM_THRESHOLD, glibc_default_threshold);
}

void HeapTrimmer::note_arrival() {
  if (peak_ == 0) next_look_.after(look_period, [this] { look(); });
  peak_ = std::max({peak_, count_clients_(), std::size_t{1}});
}

// A trim holds each heap's lock in turn, so it waits until there is much to gain.
void HeapTrimmer::look() {
  if (const std::size_t clients = count_clients_(); clients <= peak_ / 2) {
    malloc_trim(0);
    peak_ = clients;
  }
  if (peak_ > 0) next_look_.after(look_period, [this] { look(); });
}

}  // namespace rampart::server
