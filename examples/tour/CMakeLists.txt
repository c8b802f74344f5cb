quickswap_need_target(scenario_support "fmt and ICU")

quickswap_add_example(tour SOURCES main.cpp LIBRARIES timeline_drawings)
