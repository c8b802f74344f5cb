# GODOT_CPP, a CMake or environment variable, names a godot-cpp that has been built, in place or in its build/.
set(hints ${GODOT_CPP} $ENV{GODOT_CPP})
find_path(GODOT_CPP_SOURCE include/godot_cpp/godot.hpp HINTS ${hints} NO_DEFAULT_PATH)
find_path(GODOT_CPP_BUILT gen/include/godot_cpp/classes/node.hpp HINTS ${hints} PATH_SUFFIXES build NO_DEFAULT_PATH)
file(GLOB library ${GODOT_CPP_BUILT}/bin/*godot-cpp*template_debug*${CMAKE_STATIC_LIBRARY_SUFFIX})
set(QUICKSWAP_STRICT OFF) # Debian has no godot-cpp, so even a strict build goes on without it
quickswap_need(library "godot-cpp 4.2 or later (build it, and put its folder in GODOT_CPP)")

set(project_folder ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/godot_project)
add_library(godot_game SHARED weapons.cpp)
target_include_directories(godot_game SYSTEM PRIVATE
  ${GODOT_CPP_SOURCE}/include ${GODOT_CPP_SOURCE}/gdextension ${GODOT_CPP_BUILT}/gen/include)
target_compile_definitions(godot_game PRIVATE DEBUG_ENABLED DEBUG_METHODS_ENABLED THREADS_ENABLED) # as template_debug has
target_link_libraries(godot_game PRIVATE quickswap::quickswap ${library})
set_target_properties(godot_game PROPERTIES PREFIX "" OUTPUT_NAME weapons CXX_VISIBILITY_PRESET hidden
  LIBRARY_OUTPUT_DIRECTORY $<1:${project_folder}> RUNTIME_OUTPUT_DIRECTORY $<1:${project_folder}>)
quickswap_optimise(godot_game)

foreach(name main.gd main.tscn project.godot weapons.gdextension)
  configure_file(project/${name} ${project_folder}/${name} COPYONLY)
endforeach()
# The editor would write this list. With it, the game runs before it has ever been opened there.
file(WRITE ${project_folder}/.godot/extension_list.cfg "res://weapons.gdextension\n")
configure_file(launch.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/godot_game COPYONLY)
