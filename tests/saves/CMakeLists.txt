quickswap_add_test(saves SOURCES save_test.cpp LIBRARIES scenario_support)
