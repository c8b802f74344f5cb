quickswap_add_test(ammo SOURCES ammo_test.cpp second_look_test.cpp quiet_ticks_test.cpp)
quickswap_add_test(ammo_play OPTIMISE SOURCES random_play_test.cpp)
