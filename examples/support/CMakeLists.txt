quickswap_need(fmt_FOUND fmt)

add_library(scenario_support STATIC reader.cpp runner.cpp scenario.cpp text.cpp trace.cpp words.cpp writer.cpp)
target_include_directories(scenario_support PUBLIC ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(scenario_support PUBLIC quickswap::quickswap fmt::fmt)
quickswap_optimise(scenario_support)
