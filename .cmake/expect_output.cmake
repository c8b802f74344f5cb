# Runs PROGRAM with ARGUMENT, if there is one, and fails unless it prints the file EXPECTED.
execute_process(COMMAND ${PROGRAM} ${ARGUMENT} OUTPUT_VARIABLE actual COMMAND_ERROR_IS_FATAL ANY)
file(READ ${EXPECTED} expected)
if(NOT actual STREQUAL expected)
  message("Expected:\n${expected}\nPrinted:\n${actual}")
  message(FATAL_ERROR "It did not print ${EXPECTED}")
endif()
