quickswap_need(fmt_FOUND fmt)

# All but main(), so that the tour and the tests can use it too.
add_library(timeline_parts STATIC chart.cpp command.cpp svg_drawing.cpp text_drawing.cpp)
target_link_libraries(timeline_parts PUBLIC scenario_support)
quickswap_optimise(timeline_parts)

quickswap_add_example(timeline SOURCES main.cpp LIBRARIES timeline_parts)
