# Compiles mistakes.cpp with MISTAKE defined. The first error must give ADVICE, and all the output must fit one screen.
set(ENV{LC_ALL} C)
execute_process(COMMAND ${COMPILER} -std=c++17 -fsyntax-only -D${MISTAKE} -I../../include mistakes.cpp
  WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR} ERROR_VARIABLE output)
string(REGEX MATCH "error:[^\n]*" first_error "${output}")
string(REGEX MATCHALL "\n" lines "${output}")
list(LENGTH lines line_count)
if(NOT first_error MATCHES "quickswap: ${ADVICE}" OR line_count GREATER 30)
  message(FATAL_ERROR "Expected at most 30 lines, with '${ADVICE}' in the first error, but got:\n${output}")
endif()
