find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS program_options)

file(GLOB common_sources CONFIGURE_DEPENDS common/*.cpp)
add_library(crossdot_common STATIC ${common_sources})
target_include_directories(crossdot_common PUBLIC .)
target_link_libraries(crossdot_common PUBLIC crossdot_solver Boost::program_options)

# A tool is a folder: main.cpp, and a library of the rest that tests can link.
function(crossdot_tool name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
  add_library(crossdot_${name} STATIC ${sources})
  target_link_libraries(crossdot_${name} PUBLIC crossdot_common)
  add_executable(${name} ${name}/main.cpp)
  target_link_libraries(${name} PRIVATE crossdot_${name})
  set_property(GLOBAL APPEND PROPERTY CROSSDOT_TOOL_NAMES ${name})
endfunction()

foreach(name tbgen tbprobe tbverify tbplay)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}/main.cpp)
    crossdot_tool(${name})
  endif()
endforeach()

# The shipped tables lie at the same place beside the built programs as beside installed ones.
file(GLOB shipped_tables CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/*.cdtb)
foreach(table ${shipped_tables})
  cmake_path(GET table FILENAME name)
  configure_file(${table} ${PROJECT_BINARY_DIR}/share/crossdot/${name} COPYONLY)
endforeach()

set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI QUIET COMPONENTS CXX)
if(MPI_CXX_FOUND)
  add_executable(tbgen-mpi tbgen-mpi/main.cpp)
  target_link_libraries(tbgen-mpi PRIVATE crossdot_tbgen MPI::MPI_CXX)
else()
  message(STATUS "MPI was not found, so tbgen-mpi is not built")
endif()

file(GLOB measure_sources CONFIGURE_DEPENDS measure/*.cpp)
add_executable(crossdot-measure ${measure_sources})
target_link_libraries(crossdot-measure PRIVATE crossdot_common)
