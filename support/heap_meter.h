#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

namespace gridcheck {

/// Measures the most that its thread holds on the heap beyond what it held before. It reads 0 in a program
/// that does not link support/heap_hooks.cpp, as those of the library's users do not.
class HeapMeter {
 public:
  HeapMeter() : outer_(std::exchange(innermost, this)) {}
  HeapMeter(const HeapMeter&) = delete;
  HeapMeter& operator=(const HeapMeter&) = delete;
  ~HeapMeter() { innermost = outer_; }

  std::int64_t peak_bytes() const { return peak_; }

  /// Null if this thread has none.
  static HeapMeter* running() { return innermost; }
  void add(std::int64_t bytes) { peak_ = std::max(peak_, held_ += bytes); }

 private:
  static inline thread_local HeapMeter* innermost = nullptr;

  HeapMeter* outer_;
  std::int64_t held_ = 0;
  std::int64_t peak_ = 0;
};

}  // namespace gridcheck
