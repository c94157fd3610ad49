# Installs the libraries, with files for find_package and pkg-config that survive a move.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME crossdot)
set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/crossdot)
# Not the top of the build folder, where find_package would take them for an install.
set(generated ${PROJECT_BINARY_DIR}/to_install)

install(TARGETS crossdot_probe crossdot_probe_static EXPORT crossdot-targets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY probe/include/crossdot TYPE INCLUDE)
if(TARGET crossdot_generate)
  install(TARGETS crossdot_generate EXPORT crossdot-targets
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY gen/include/crossdot TYPE INCLUDE)
endif()
install(DIRECTORY docs/ probe/examples DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/crossdot
        PATTERN __pycache__ EXCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/crossdot RENAME copyright)

install(EXPORT crossdot-targets NAMESPACE crossdot:: DESTINATION ${config_dir})
write_basic_package_version_file(${generated}/crossdot-config-version.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES cmake/crossdot-config.cmake ${generated}/crossdot-config-version.cmake
        DESTINATION ${config_dir})

file(RELATIVE_PATH pc_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH pc_libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
string(REGEX REPLACE "/$" "" pc_prefix ${pc_prefix})
list(JOIN CROSSDOT_CXX_RUNTIME " -l" pc_runtime)
# With no shared library, every program needs the dependencies, whether or not it says --static.
if(BUILD_SHARED_LIBS)
  set(pc_private .private)
  set(pc_libs "-lcrossdot\nLibs.private:")
else()
  set(pc_private "")
  set(pc_libs -lcrossdot)
endif()
configure_file(cmake/crossdot.pc.in ${generated}/crossdot.pc @ONLY)
install(FILES ${generated}/crossdot.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
