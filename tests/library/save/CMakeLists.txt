quickswap_need_target(scenario_support "fmt and ICU")
quickswap_add_test(save SOURCES save_test.cpp LIBRARIES scenario_support)
