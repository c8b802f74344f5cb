// The library's version. The build reads it from here.
#pragma once

#define QUICKSWAP_VERSION_MAJOR 1
#define QUICKSWAP_VERSION_MINOR 0
#define QUICKSWAP_VERSION_PATCH 0
