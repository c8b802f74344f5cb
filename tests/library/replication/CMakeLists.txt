quickswap_add_test(replication SOURCES between_samples_test.cpp loadout_play_test.cpp loadout_test.cpp proxy_test.cpp random_play_test.cpp snapshot_test.cpp LIBRARIES proof_support)
target_include_directories(replication_tests PRIVATE ${PROJECT_SOURCE_DIR}/examples)
