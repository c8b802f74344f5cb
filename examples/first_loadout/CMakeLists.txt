find_package(tomlplusplus QUIET)
quickswap_need(tomlplusplus_FOUND toml++)

# Left unoptimised, since toml++ is slow to compile.
add_executable(first_loadout main.cpp)
target_link_libraries(first_loadout PRIVATE quickswap::quickswap tomlplusplus::tomlplusplus)
