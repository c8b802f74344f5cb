quickswap_need_target(option_support)
quickswap_need(ENET_INCLUDE_DIR ENet)
quickswap_need(ENET_LIBRARY ENet)

quickswap_add_test(multiplayer SOURCES program_test.cpp LIBRARIES multiplayer_parts)
