quickswap_add_test(slime SOURCES door_test.cpp slime_test.cpp state_machine_test.cpp LIBRARIES slime_parts)

add_test(NAME slime/program COMMAND slime)
set_tests_properties(slime/program PROPERTIES
  PASS_REGULAR_EXPRESSION "flags.*WindUp\n.*hits it.*ATTACKS WHILE HURT.*machine.*WindUp\n.*hits it.*it attacks"
  FAIL_REGULAR_EXPRESSION "machine.*WHILE HURT")

if(MSVC)
  return()
endif()

# With no mistake switched on, the file compiles: alone, and with neither exceptions nor RTTI.
add_library(slime_no_mistake OBJECT mistakes.cpp)
target_include_directories(slime_no_mistake PRIVATE ${PROJECT_SOURCE_DIR}/examples/slime)
target_compile_options(slime_no_mistake PRIVATE -fno-exceptions -fno-rtti)

# Sanitizers have nothing to add to a compiler's errors.
if(QUICKSWAP_SANITIZE)
  return()
endif()

# The compiler must stop with `message`, and name `culprit` before, within or after that error.
function(expect_mistake name message culprit)
  add_test(NAME slime/mistakes/${name} COMMAND ${CMAKE_CXX_COMPILER} -std=c++17 -fsyntax-only -D${name}
    -I${PROJECT_SOURCE_DIR}/examples/slime ${CMAKE_CURRENT_SOURCE_DIR}/mistakes.cpp)
  set(error "error: static.assert[^\n]*")
  set(text "fsm: ${message}")
  set_tests_properties(slime/mistakes/${name} PROPERTIES
    ENVIRONMENT LC_ALL=C PASS_REGULAR_EXPRESSION
    "${culprit}.*${error}${text};${error}${culprit}[^\n]*${text};${error}${text}.*${culprit}")
endfunction()

expect_mistake(UNKNOWN_FROM "unknown state" Stranger)
expect_mistake(UNKNOWN_TO "unknown state" Stranger)
expect_mistake(TO_ANY "a row cannot lead to Any" Open)
expect_mistake(TWO_UNGUARDED "two unguarded rows" "Shut[^\n]*Event::push")
expect_mistake(TWO_UNGUARDED_FROM_ANY "two unguarded rows" "Any[^\n]*Event::kick")
expect_mistake(GUARD_TOO_LATE "a guarded row is below" "Shut[^\n]*Event::push")
expect_mistake(LEAVES_TERMINAL "a row leaves a terminal state" Broken)
expect_mistake(LISTED_TWICE "a state is listed twice" Shut)
expect_mistake(UNKNOWN_PARENT "unknown Parent" Extra)
expect_mistake(NO_INITIAL "a parent, and only a parent" Open)
expect_mistake(OWN_ANCESTOR "a state is its own ancestor" Door)
expect_mistake(NESTED_TERMINAL "a terminal state cannot nest" Extra)
expect_mistake(WRONG_HANDLER "a handler takes" Extra)
