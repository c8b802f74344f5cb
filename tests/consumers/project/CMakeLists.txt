# A game's own build. tests/consumers/way_in.sh copies it out of the checkout, and chooses the WAY.
cmake_minimum_required(VERSION 3.21)
project(game CXX)
set(CMAKE_CXX_STANDARD 11) # the target must raise it
if(WAY STREQUAL conan)
  set(CMAKE_CXX_STANDARD 17) # Conan makes a target of its own, and leaves that to the profile
endif()

if(WAY STREQUAL subdirectory)
  add_subdirectory(quickswap)
elseif(WAY STREQUAL fetch)
  include(FetchContent)
  FetchContent_Declare(quickswap GIT_REPOSITORY ${QUICKSWAP_URL} GIT_TAG main)
  FetchContent_MakeAvailable(quickswap)
else()
  find_package(quickswap ${WANTED_VERSION} REQUIRED)
endif()

add_executable(game main.cpp)
target_link_libraries(game PRIVATE quickswap::quickswap)

if(quickswap_SOURCE_DIR)
  get_directory_property(targets DIRECTORY ${quickswap_SOURCE_DIR} BUILDSYSTEM_TARGETS)
  get_directory_property(folders DIRECTORY ${quickswap_SOURCE_DIR} SUBDIRECTORIES)
  if(NOT targets STREQUAL quickswap OR folders)
    message(FATAL_ERROR "quickswap brought more than its one target: ${targets} ${folders}")
  endif()
endif()
if(WAY STREQUAL conan)
  return() # its target links to another of its own
endif()
foreach(property INTERFACE_COMPILE_OPTIONS INTERFACE_COMPILE_DEFINITIONS INTERFACE_LINK_LIBRARIES INTERFACE_LINK_OPTIONS)
  get_target_property(value quickswap::quickswap ${property})
  if(value)
    message(FATAL_ERROR "quickswap passes on ${property}: ${value}")
  endif()
endforeach()
