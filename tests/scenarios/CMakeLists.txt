quickswap_need_target(option_support)

# One test a scenario: its run must give the trace after its `expect`.
file(GLOB scenarios CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.txt)
foreach(scenario ${scenarios})
  string(REGEX REPLACE "\\.txt$" "" name ${scenario})
  add_test(NAME scenarios/${name} COMMAND timeline --check ${CMAKE_CURRENT_SOURCE_DIR}/${scenario})
endforeach()
