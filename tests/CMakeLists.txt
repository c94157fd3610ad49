find_package(GTest QUIET)
if(NOT TARGET GTest::gmock_main)
  set(missing "GoogleTest and GoogleMock (on Debian: libgmock-dev) were not found")
  if(NOT CROSSDOT_TESTS STREQUAL "AUTO")
    message(FATAL_ERROR "CROSSDOT_TESTS is on, but ${missing}")
  endif()
  message(STATUS "The tests are skipped: ${missing}")
  return()
endif()
include(GoogleTest)

get_property(tool_names GLOBAL PROPERTY CROSSDOT_TOOL_NAMES)
list(TRANSFORM tool_names PREPEND crossdot_ OUTPUT_VARIABLE tool_libraries)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(crossdot_test_support STATIC ${support_sources})
target_include_directories(crossdot_test_support PUBLIC .)
target_link_libraries(crossdot_test_support PUBLIC ${tool_libraries} GTest::gmock)
target_compile_definitions(crossdot_test_support PUBLIC
  CROSSDOT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CROSSDOT_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# One program for each folder. Those in cli/ run the tools as a user does.
foreach(folder board solver probe tools cli)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    continue()
  endif()
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE crossdot_test_support GTest::gmock_main)
  # Optimising GoogleTest's macros takes longer than it saves.
  target_compile_options(${folder}_tests PRIVATE -O0)
  set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)
endforeach()
add_dependencies(cli_tests ${tool_names})

add_subdirectory(linking)
