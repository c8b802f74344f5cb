quickswap_add_test(docs SOURCES docs_test.cpp getting_started_test.cpp loadouts_test.cpp engines/own_loop_test.cpp)

# Compiled and never linked: the engines are stand-ins.
add_library(engine_examples OBJECT engines/godot.cpp engines/raylib.cpp engines/unreal.cpp)
target_link_libraries(engine_examples PRIVATE quickswap::quickswap)
