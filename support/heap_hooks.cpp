// Tells the running HeapMeter of every allocation, and asks for huge pages for the large ones. It replaces
// the allocator's entry points, so only gridcheck's own programs link it.

#include <gmp.h>
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <new>

#include "support/heap_meter.h"

#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer) || __has_feature(memory_sanitizer)
#define GRIDCHECK_SANITIZER_ALLOCATES
#endif
#endif

using gridcheck::HeapMeter;

#if defined(GRIDCHECK_SANITIZER_ALLOCATES) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)

// A sanitizer keeps its own operators, with their checks. g++ has no header for these.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {
int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*, std::size_t),
                                              void (*)(const volatile void*));
int __sanitizer_get_ownership(const volatile void*);
std::size_t __sanitizer_get_allocated_size(const volatile void*);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

[[maybe_unused]] static const int kInstalled = __sanitizer_install_malloc_and_free_hooks(
    [](const volatile void*, std::size_t bytes) {
      if (HeapMeter* meter = HeapMeter::running()) meter->add(static_cast<std::int64_t>(bytes));
    },
    [](const volatile void* block) {
      if (HeapMeter* meter = HeapMeter::running(); meter != nullptr && __sanitizer_get_ownership(block) != 0)
        meter->add(-static_cast<std::int64_t>(__sanitizer_get_allocated_size(block)));
    });

#else

namespace {

void* metered(void* block, int sign) {
  if (HeapMeter* meter = HeapMeter::running())
    meter->add(sign * static_cast<std::int64_t>(malloc_usable_size(block)));
  return block;
}

void* allocated(void* block, std::size_t bytes) {
  if (block == nullptr) throw std::bad_alloc();
  // Page faults take a fifth of the time of a walk on a large table. It is only advice, which may be refused.
  constexpr std::size_t kLeastForHugePages = 4 << 20;
  if (bytes >= kLeastForHugePages) {
    const std::size_t offset = reinterpret_cast<std::uintptr_t>(block) % getpagesize();
    madvise(static_cast<char*>(block) - offset, offset + bytes, MADV_HUGEPAGE);
  }
  return metered(block, 1);
}

void release(void* block) { std::free(metered(block, -1)); }

[[maybe_unused]] const bool kInstalled = [] {
  static void* (*reallocate)(void*, std::size_t, std::size_t) = nullptr;
  static void* (*allocate)(std::size_t) = nullptr;
  mp_get_memory_functions(&allocate, &reallocate, nullptr);
  mp_set_memory_functions([](std::size_t bytes) { return metered(allocate(bytes), 1); },
                          [](void* block, std::size_t before, std::size_t after) {
                            return metered(reallocate(metered(block, -1), before, after), 1);
                          },
                          [](void* block, std::size_t) { release(block); });
  return true;
}();

}  // namespace

// The library's other forms call these.
void* operator new(std::size_t bytes) { return allocated(std::malloc(bytes), bytes); }
void* operator new(std::size_t bytes, std::align_val_t alignment) {
  return allocated(memalign(static_cast<std::size_t>(alignment), bytes), bytes);
}
void operator delete(void* block) noexcept { release(block); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { release(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { release(block); }

#endif
