// Guards the library's own invariants, never data from outside. Define QUICKSWAP_ASSERT(condition) first to replace it.
#pragma once

#ifndef QUICKSWAP_ASSERT
#include <cassert>
#define QUICKSWAP_ASSERT(condition) assert(condition)
#endif
