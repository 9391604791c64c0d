/* Cheaper stand-ins for hooks that `cargo fuzz` compiles into the code. See build.rs. */

#include <stddef.h>

/* libFuzzer notes both sides of every comparison for its byte mutator. Ours edits boards and calls. */
#define IGNORE(hook) void __wrap___sanitizer_cov_trace_##hook(void) {}
IGNORE(cmp1) IGNORE(cmp2) IGNORE(cmp4) IGNORE(cmp8)
IGNORE(const_cmp1) IGNORE(const_cmp2) IGNORE(const_cmp4) IGNORE(const_cmp8)

/* With debug assertions, the sanitizer gets a call to copy each vector mask from one local to another.
   One instruction does that, unchecked. */
__attribute__((weak)) void *__real___asan_memcpy(void *to, const void *from, size_t size);

#ifdef __x86_64__
typedef char mask __attribute__((vector_size(32), aligned(1)));

__attribute__((target("avx"))) static void *copy_mask(void *to, const void *from) {
    *(mask *)to = *(const mask *)from;
    return to;
}
#endif

void *__wrap___asan_memcpy(void *to, const void *from, size_t size) {
#ifdef __x86_64__
    if (size == sizeof(mask) && __builtin_cpu_supports("avx")) return copy_mask(to, from);
#endif
    return __real___asan_memcpy(to, from, size);
}
