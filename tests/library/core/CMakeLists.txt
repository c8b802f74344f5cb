# One file for each header of include/quickswap, or for each side of a large one.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
quickswap_add_test(core SOURCES ${sources})
