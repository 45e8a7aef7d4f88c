#pragma once

#include <functional>

#include "server/runtime/loop.hpp"

namespace rampart::server {

/// Gives freed memory back to the system when a crowd has left, which glibc by itself does only
/// for the end of a heap. Use it on its loop alone.
class HeapTrimmer {
 public:
  HeapTrimmer(Loop& loop, std::function<std::size_t()> count_clients);

  void note_arrival();

 private:
  void look();

  std::function<std::size_t()> count_clients_;
  /// The most clients since the last trim. With none, nothing is timed.
  std::size_t peak_ = 0;
  Timer next_look_;
};

}  // namespace rampart::server
