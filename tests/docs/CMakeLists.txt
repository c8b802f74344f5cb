quickswap_add_test(docs SOURCES docs_test.cpp)
