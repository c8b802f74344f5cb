quickswap_add_test(prediction SOURCES cheats_test.cpp command_queue_test.cpp packets_test.cpp picks_test.cpp predictor_test.cpp
                   LIBRARIES multiplayer_game)

# The figures are the same in every build, and the tests above and the example's take that code through the sanitizers.
if(NOT QUICKSWAP_SANITIZE)
  quickswap_add_test(prediction_figures OPTIMISE SOURCES figures_test.cpp LIBRARIES multiplayer_game)
endif()
