quickswap_need(fmt_FOUND fmt)

# The game knows no transport, so the tests and the fuzzer can play it without ENet.
add_library(multiplayer_game STATIC client.cpp fighter.cpp messages.cpp referee.cpp server.cpp)
target_include_directories(multiplayer_game PUBLIC ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(multiplayer_game PUBLIC quickswap::quickswap)
quickswap_optimise(multiplayer_game)

find_path(ENET_INCLUDE_DIR enet/enet.h)
find_library(ENET_LIBRARY enet)
quickswap_need_target(option_support)
quickswap_need(ENET_INCLUDE_DIR ENet)
quickswap_need(ENET_LIBRARY ENet)

add_library(multiplayer_parts STATIC connect.cpp fight.cpp hud.cpp journal.cpp network.cpp program.cpp script.cpp
            serve.cpp session.cpp sockets.cpp terminal.cpp)
target_include_directories(multiplayer_parts SYSTEM PUBLIC ${ENET_INCLUDE_DIR})
target_link_libraries(multiplayer_parts PUBLIC multiplayer_game option_support scenario_support ${ENET_LIBRARY})
if(WIN32)
  target_compile_definitions(multiplayer_parts PUBLIC NOMINMAX)
  target_link_libraries(multiplayer_parts PUBLIC ws2_32 winmm)
endif()

quickswap_add_example(multiplayer SOURCES main.cpp LIBRARIES multiplayer_parts)
