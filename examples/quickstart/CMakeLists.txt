quickswap_add_example(quickstart SOURCES main.cpp)
