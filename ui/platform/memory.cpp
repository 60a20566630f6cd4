#include "platform/memory.h"

#include <cstdint>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace arcwise {

void preferLargePages() {
#ifdef __GLIBC__
    constexpr int kHeapBytes = 24 << 20;
    constexpr std::uintptr_t kLargePage = 2 << 20;
    // Pictures then come from the heap, which keeps this much. None of it is resident until it is used.
    mallopt(M_MMAP_THRESHOLD, kHeapBytes + 1024);
    mallopt(M_TRIM_THRESHOLD, 2 * kHeapBytes);
    char* const block = static_cast<char*>(std::malloc(kHeapBytes));
    if (block)
        madvise(block + kLargePage - reinterpret_cast<std::uintptr_t>(block) % kLargePage, kHeapBytes - 2 * kLargePage,
                MADV_HUGEPAGE);
    std::free(block);
#endif
}

} // namespace arcwise
