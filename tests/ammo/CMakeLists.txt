quickswap_add_test(ammo OPTIMISE SOURCES random_play_test.cpp)
