# What every test program links. Catch2's main is built once, and never optimised: that would take a minute.
add_library(test_support STATIC catch_main.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(test_support PUBLIC QUICKSWAP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC quickswap::quickswap fmt::fmt Catch2::Catch2)
if(NOT MSVC)
  target_compile_options(test_support PRIVATE -O0)
endif()
