#include "platform/memory.h"

#include <cstdint>
#include <cstdlib>

#ifdef __GLIBC__
#include <QBackingStore>
#include <QGuiApplication>
#include <QThreadPool>
#include <QWidget>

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

void preparePixels([[maybe_unused]] QWidget& window) {
#if defined(__GLIBC__) && defined(MADV_POPULATE_WRITE)
    QBackingStore* const store = window.backingStore();
    if (!store || QGuiApplication::platformName() != "xcb")
        return;
    store->resize(window.size());
    // Qt would take a store of the right size for one that has been painted.
    window.update();
    store->beginPaint(QRect(0, 0, 1, 1));
    if (const auto* image = dynamic_cast<const QImage*>(store->paintDevice()))
        QThreadPool::globalInstance()->start(
            [pixels = const_cast<uchar*>(image->constBits()), size = image->sizeInBytes()] {
                // From the bottom, to meet the painter. In parts, since no other memory can be mapped during one.
                constexpr qsizetype kPart = 128 << 10;
                for (qsizetype from = size / kPart * kPart; from >= 0; from -= kPart)
                    // This changes no byte, so it does no harm if it comes late or fails.
                    madvise(pixels + from, static_cast<size_t>(std::min(kPart, size - from)), MADV_POPULATE_WRITE);
            });
    store->endPaint();
#endif
}

} // namespace arcwise
