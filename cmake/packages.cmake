# What `cpack` makes: a tarball, and a .deb where Debian's tools are at hand.
set(CROSSDOT_PACKAGE_KINDS TGZ)
find_program(CROSSDOT_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(CROSSDOT_DPKG_SHLIBDEPS)
  list(APPEND CROSSDOT_PACKAGE_KINDS DEB)
endif()

set(CPACK_GENERATOR ${CROSSDOT_PACKAGE_KINDS})
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} crossdot crossdot /)
set(CPACK_PACKAGE_FILE_NAME crossdot-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_VENDOR "The Crossdot contributors")
set(CPACK_PACKAGE_CONTACT "The Crossdot contributors <crossdot@example.org>")
set(CPACK_PACKAGE_DESCRIPTION
  "Tools that solve, probe, verify and play dot-crossing and m,n,k games,
tables for small boards, and a C library that reads the tables.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "/node_modules/" "^${PROJECT_SOURCE_DIR}/build")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ${BUILD_SHARED_LIBS})
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libzstd-dev)  # for pkg-config and the static library

include(CPack)
