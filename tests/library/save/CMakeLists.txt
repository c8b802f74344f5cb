quickswap_add_test(save SOURCES save_test.cpp LIBRARIES scenario_support)
