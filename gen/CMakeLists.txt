file(GLOB board_sources CONFIGURE_DEPENDS board/*.cpp)
add_library(crossdot_board STATIC ${board_sources})
target_include_directories(crossdot_board PUBLIC .)
target_link_libraries(crossdot_board PUBLIC crossdot_probe_internal)

find_package(OpenMP REQUIRED COMPONENTS CXX)
# Only Highway's headers are used: loading its shared library takes longer than solving 5x5.
find_path(CROSSDOT_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

file(GLOB_RECURSE solver_sources CONFIGURE_DEPENDS solver/*.cpp)
add_library(crossdot_solver STATIC ${solver_sources})
target_include_directories(crossdot_solver SYSTEM PRIVATE ${CROSSDOT_HIGHWAY_INCLUDE_DIR})
target_link_libraries(crossdot_solver PUBLIC crossdot_board OpenMP::OpenMP_CXX)
