find_package(Threads REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
# Only Highway's headers are used: loading its shared library takes longer than solving 5x5.
find_path(CROSSDOT_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
find_path(CROSSDOT_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)  # for the checksum of a zstd frame
include(${PROJECT_SOURCE_DIR}/cmake/check_highway.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(crossdot_gen STATIC ${sources})
target_include_directories(crossdot_gen PUBLIC .)
target_include_directories(crossdot_gen SYSTEM PRIVATE
  ${CROSSDOT_HIGHWAY_INCLUDE_DIR} ${CROSSDOT_XXHASH_INCLUDE_DIR})
target_link_libraries(crossdot_gen PUBLIC crossdot_probe_internal Threads::Threads
  PRIVATE OpenMP::OpenMP_CXX)
