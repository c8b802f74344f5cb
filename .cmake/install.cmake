# What `cmake --install` and CPack deliver. No file names its own prefix, so the result can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(DIRECTORY include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/quickswap)

set(config_folder ${CMAKE_INSTALL_DATADIR}/cmake/quickswap)
install(TARGETS quickswap EXPORT quickswap INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT quickswap NAMESPACE quickswap:: FILE quickswapTargets.cmake DESTINATION ${config_folder})
file(CONFIGURE OUTPUT quickswapConfig.cmake CONTENT [[include("${CMAKE_CURRENT_LIST_DIR}/quickswapTargets.cmake")
]] @ONLY)
# A program written against one release works with every later one.
write_basic_package_version_file(quickswapConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/quickswapConfig.cmake ${PROJECT_BINARY_DIR}/quickswapConfigVersion.cmake
  DESTINATION ${config_folder})

file(RELATIVE_PATH headers_from_pc ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(CONFIGURE OUTPUT quickswap.pc CONTENT [[includedir=${pcfiledir}/@headers_from_pc@

Name: quickswap
Description: @PROJECT_DESCRIPTION@
Version: @PROJECT_VERSION@
Cflags: -I${includedir}
]] @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/quickswap.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON) # nothing that is built is delivered
  set(CPACK_GENERATOR TGZ ZIP)
  set(CPACK_PACKAGE_FILE_NAME quickswap-${PROJECT_VERSION})
  # CPack's source archive would sweep up build/, and `git archive` makes a better one.
  set(CPACK_SOURCE_GENERATOR "")
  include(CPack)
endif()
