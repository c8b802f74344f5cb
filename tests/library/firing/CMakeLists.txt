quickswap_add_test(firing SOURCES table_test.cpp)
