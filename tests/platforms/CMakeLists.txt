# A project of its own, for tools/dev/test-platforms: the library, the examples in C, and on Windows
# the tests that use only the public headers.
cmake_minimum_required(VERSION 3.21)
project(crossdot_platforms LANGUAGES C CXX)

get_filename_component(root ${PROJECT_SOURCE_DIR}/../.. ABSOLUTE)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Werror)
add_subdirectory(${root} crossdot)

add_executable(outcome ${root}/probe/examples/outcome.c)
target_link_libraries(outcome PRIVATE crossdot::probe_static)
add_executable(play ${root}/probe/examples/play.c)
target_link_libraries(play PRIVATE crossdot::probe)

if(WIN32)
  set(GOOGLETEST /usr/src/googletest/googletest CACHE PATH "GoogleTest's source")
  file(GLOB sources CONFIGURE_DEPENDS ${root}/tests/library/*.cpp)
  foreach(name api_test committed_tables_test known moves_test threads_test)
    list(APPEND sources ${root}/tests/probe/${name}.cpp)
  endforeach()
  add_executable(library_tests ${sources} ${GOOGLETEST}/src/gtest-all.cc
                 ${GOOGLETEST}/src/gtest_main.cc)
  target_include_directories(library_tests SYSTEM PRIVATE ${GOOGLETEST} ${GOOGLETEST}/include)
  target_compile_definitions(library_tests PRIVATE CROSSDOT_SOURCE_DIR=".")
  target_compile_options(library_tests PRIVATE -Wa,-mbig-obj)
  target_link_libraries(library_tests PRIVATE crossdot::probe)
endif()
