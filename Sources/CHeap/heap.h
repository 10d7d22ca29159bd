#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

// Has glibc keep freed memory for the next large array, and asks for huge pages there. Page faults otherwise
// take a quarter of the time for a large scene. Room that is never written to costs nothing.
static inline void prepare_heap(void) {
#ifdef __GLIBC__
    const int room = 256 << 20;
    if (mallopt(M_MMAP_THRESHOLD, 32 << 20) != 1 || mallopt(M_TOP_PAD, room) != 1) return;
    // This block makes the heap grow by all of that room.
    void *block = memalign(getpagesize(), 1 << 20);
    if (block) madvise(block, room, MADV_HUGEPAGE);
    // Under a limit on address space, growing by so much at a time would fail early.
    mallopt(M_TOP_PAD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 2 * room);
    free(block);
#endif
}
