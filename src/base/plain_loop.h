#pragma once

// Keeps the next loop as it is written. The compiler would otherwise add unrolled and vectorized
// copies of it, which make the download larger.
#if defined(__clang__)
#define LANEWISE_PLAIN_LOOP _Pragma("clang loop unroll(disable) vectorize(disable)")
#else
#define LANEWISE_PLAIN_LOOP
#endif
