/* Cheaper stand-ins for hooks that `cargo fuzz` compiles into the code. See build.rs. */

#include <stddef.h>

/* libFuzzer notes both sides of every comparison for its byte mutator. Ours edits boards and calls. */
#define IGNORE(hook) void __wrap___sanitizer_cov_trace_##hook(void) {}
IGNORE(cmp1) IGNORE(cmp2) IGNORE(cmp4) IGNORE(cmp8)
IGNORE(const_cmp1) IGNORE(const_cmp2) IGNORE(const_cmp4) IGNORE(const_cmp8)

/* With debug assertions, the sanitizer gets a call to copy each vector mask from one local to another.
   One load and one store do that, unchecked. */
__attribute__((weak)) void *__real___asan_memcpy(void *to, const void *from, size_t size);

void *__wrap___asan_memcpy(void *to, const void *from, size_t size) {
#ifdef __x86_64__
    if (size == 32 && __builtin_cpu_supports("avx")) {
        __asm__("vmovdqu (%1), %%ymm0; vmovdqu %%ymm0, (%0); vzeroupper"
                : : "r"(to), "r"(from) : "xmm0", "memory");
        return to;
    }
#endif
    return __real___asan_memcpy(to, from, size);
}
