# One test a recipe: it must print expected/NAME.txt.
file(GLOB names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/examples/recipes ${PROJECT_SOURCE_DIR}/examples/recipes/*.cpp)
list(TRANSFORM names REPLACE "\\.cpp$" "")
list(REMOVE_ITEM names main recipe)
foreach(name ${names})
  quickswap_expect_output(recipes/${name} recipes ${CMAKE_CURRENT_SOURCE_DIR}/expected/${name}.txt ${name})
endforeach()
# CI requires EnTT, and then a skip is a failure.
if(NOT CMAKE_REQUIRE_FIND_PACKAGE_EnTT)
  set_tests_properties(recipes/crowd PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped: this recipe needs EnTT")
endif()

add_test(NAME recipes/unknown-name COMMAND recipes hotbarr)
set_tests_properties(recipes/unknown-name PROPERTIES PASS_REGULAR_EXPRESSION "no recipe named 'hotbarr'.*  hotbar ")
