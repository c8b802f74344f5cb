quickswap_add_test(crowd SOURCES crowd_test.cpp random_play_test.cpp)
