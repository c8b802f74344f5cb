add_subdirectory(docs)

add_library(no_mistake OBJECT mistakes.cpp with_fmt.cpp)
target_link_libraries(no_mistake PRIVATE quickswap::quickswap fmt::fmt)

# The game that every version must still run. The checksums tell whoever edits it that the library should change instead.
add_executable(kept_game game.cpp)
target_link_libraries(kept_game PRIVATE quickswap::quickswap)
quickswap_expect_output(consumers/game kept_game ${CMAKE_CURRENT_SOURCE_DIR}/game.txt)
add_test(NAME consumers/game-is-unedited COMMAND ${CMAKE_COMMAND} -E md5sum game.cpp game.txt
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(consumers/game-is-unedited PROPERTIES PASS_REGULAR_EXPRESSION
  "abc98c6532d38b54ad1fdbe6a45c0f30  game.cpp.*b115f46110bed39243b1b5225dc70aa8  game.txt")

# The rest give a compiler flags of their own, from a shell.
if(NOT UNIX)
  return()
endif()

function(expect_mistake name advice)
  add_test(NAME consumers/mistakes/${name} COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_CXX_COMPILER} -DMISTAKE=${name}
    "-DADVICE=${advice}" -P ${CMAKE_CURRENT_SOURCE_DIR}/expect_mistake.cmake)
endfunction()

expect_mistake(IMMOVABLE_WEAPON "Weapon must be movable")
expect_mistake(NO_SLOTS "use a slot count from 1 to 64")
expect_mistake(NEGATIVE_SLOTS "use a slot count from 1 to 64")
expect_mistake(TOO_MANY_SLOTS "use a slot count from 1 to 64")
expect_mistake(TOO_MANY_WEAPONS "more weapons than slots")
expect_mistake(BARE_FRACTION "a duration needs a unit")
expect_mistake(BARE_INTEGER "a duration needs a unit")
expect_mistake(BARE_ARGUMENT "a duration needs a unit")
expect_mistake(FRACTIONAL_RATE "write a tick rate as whole numbers")
expect_mistake(NO_MAGAZINE "give Weapon a member")
expect_mistake(NO_AMMO_TYPES "use a type count from 1 to 64")

find_package(Git QUIET)
find_package(PkgConfig QUIET)
quickswap_need(GIT_FOUND git)
quickswap_need(PKG_CONFIG_FOUND pkg-config)
foreach(way copy subdirectory fetch package pkg-config archive single-header)
  add_test(NAME consumers/${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/way_in.sh ${way} ${PROJECT_VERSION})
  set_tests_properties(consumers/${way} PROPERTIES ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=")
endforeach()
