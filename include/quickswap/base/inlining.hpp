// Hints that keep the rules' common path in one piece, and the rest out of it. They change no behaviour.
#pragma once

#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define QUICKSWAP_DETAIL_INLINE __attribute__((always_inline))
#define QUICKSWAP_DETAIL_OUT_OF_LINE __attribute__((noinline))
#elif defined(_MSC_VER)
#define QUICKSWAP_DETAIL_INLINE
#define QUICKSWAP_DETAIL_OUT_OF_LINE __declspec(noinline)
#else
#define QUICKSWAP_DETAIL_INLINE
#define QUICKSWAP_DETAIL_OUT_OF_LINE
#endif
