# Both slimes, with no window and no main(). Include "slime/slime.hpp".
add_library(slime_parts STATIC body.cpp flags_brain.cpp machine_brain.cpp slime.cpp)
target_include_directories(slime_parts PUBLIC ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(slime_parts PUBLIC quickswap::quickswap)
quickswap_optimise(slime_parts)

quickswap_need(fmt_FOUND fmt)
quickswap_add_example(slime SOURCES main.cpp LIBRARIES slime_parts fmt::fmt)
