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
  set(GOOGLETEST_SOURCE /usr/src/googletest CACHE PATH "GoogleTest's source")
  # Each test is named, because those of the generator need POSIX.
  foreach(name evaluate_test levels_test play_test reading_test)
    list(APPEND sources ${root}/tests/library/${name}.cpp)
  endforeach()
  foreach(name api_test committed_tables_test known moves_test threads_test)
    list(APPEND sources ${root}/tests/probe/${name}.cpp)
  endforeach()
  set(gtest ${GOOGLETEST_SOURCE}/googletest)
  set(gmock ${GOOGLETEST_SOURCE}/googlemock)
  add_executable(library_tests ${sources} ${gtest}/src/gtest-all.cc ${gtest}/src/gtest_main.cc
                 ${gmock}/src/gmock-all.cc)
  target_include_directories(library_tests SYSTEM PRIVATE
    ${gtest} ${gtest}/include ${gmock} ${gmock}/include)
  target_compile_definitions(library_tests PRIVATE CROSSDOT_SOURCE_DIR=".")
  target_compile_options(library_tests PRIVATE -Wa,-mbig-obj)
  target_link_libraries(library_tests PRIVATE crossdot::probe)
endif()
