quickswap_add_test(animation SOURCES driver_test.cpp view_test.cpp)
