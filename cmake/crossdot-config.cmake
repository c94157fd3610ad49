# What find_package(crossdot) reads: crossdot::probe, crossdot::probe_static and crossdot::generate.
include(CMakeFindDependencyMacro)
find_dependency(Threads)

# Only the static library needs zstd when linking. If it is missing, the linker says so then.
if(NOT TARGET crossdot::zstd)
  find_library(CROSSDOT_ZSTD_LIBRARY zstd)
  add_library(crossdot::zstd INTERFACE IMPORTED)
  if(CROSSDOT_ZSTD_LIBRARY)
    target_link_libraries(crossdot::zstd INTERFACE "${CROSSDOT_ZSTD_LIBRARY}")
  else()
    target_link_libraries(crossdot::zstd INTERFACE -lzstd)
  endif()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/crossdot-targets.cmake")
