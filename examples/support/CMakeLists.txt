find_package(ICU QUIET COMPONENTS uc i18n)
quickswap_need(fmt_FOUND fmt)
quickswap_need(ICU_FOUND ICU)

add_library(text_support STATIC text.cpp whole_file.cpp)
target_include_directories(text_support PUBLIC ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(text_support PUBLIC fmt::fmt PRIVATE ICU::uc ICU::i18n)
quickswap_optimise(text_support)

add_library(balance_support STATIC balance.cpp)
target_include_directories(balance_support PUBLIC ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(balance_support PUBLIC quickswap::quickswap)
quickswap_optimise(balance_support)

find_package(tomlplusplus QUIET)
quickswap_need(tomlplusplus_FOUND toml++)

# Never optimised: files are small, and toml++ is slow to compile.
add_library(weapon_file_support STATIC weapon_file.cpp)
target_include_directories(weapon_file_support PUBLIC ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(weapon_file_support PUBLIC quickswap::quickswap PRIVATE tomlplusplus::tomlplusplus)

add_library(scenario_support STATIC expected.cpp give_keys.cpp loadout_runner.cpp reader.cpp runner.cpp scenario.cpp
            script.cpp tables.cpp trace.cpp weapon_source.cpp words.cpp writer.cpp)
target_link_libraries(scenario_support PUBLIC quickswap::quickswap text_support PRIVATE weapon_file_support)
quickswap_optimise(scenario_support)

find_package(CLI11 QUIET)
quickswap_need(CLI11_FOUND CLI11)

# Never optimised: it has next to no work to do, and CLI11 is slow to compile.
add_library(option_support STATIC options.cpp)
target_link_libraries(option_support PUBLIC text_support PRIVATE CLI11::CLI11)
if(NOT MSVC)
  target_compile_options(option_support PRIVATE -O0)
endif()
