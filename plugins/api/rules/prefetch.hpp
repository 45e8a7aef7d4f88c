#pragma once

#include <cstddef>
#include <vector>

// A worker ticks thousands of worlds in turn, so each begins its tick out of the cache. Asking for
// memory before it is read lets the loads overlap.
namespace rampart {

inline void prefetch_bytes(const void* start, std::size_t size) {
  constexpr std::size_t cache_line = 64;
  const char* bytes = static_cast<const char*>(start);
  for (std::size_t offset = 0; offset < size; offset += cache_line) {
    __builtin_prefetch(bytes + offset);
  }
  if (size > 1) __builtin_prefetch(bytes + size - 1);
  // GCC would drop the calls of a function that only prefetches.
  asm volatile("");
}

template <class T>
void prefetch(const T& object) {
  prefetch_bytes(&object, sizeof object);
}

template <class T>
void prefetch_elements(const std::vector<T>& elements) {
  prefetch_bytes(static_cast<const void*>(elements.data()), elements.size() * sizeof(T));
}

}  // namespace rampart
