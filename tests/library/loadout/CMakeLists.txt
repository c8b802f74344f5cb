file(GLOB sources CONFIGURE_DEPENDS *.cpp)
quickswap_add_test(loadout SOURCES ${sources})
