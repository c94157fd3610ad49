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
list(TRANSFORM tool_names PREPEND crossdot_ OUTPUT_VARIABLE tested_libraries)
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
set(folders gen probe library tools/drawing)
if(CROSSDOT_TOOLS)
  list(APPEND folders tools/parts tools/commands)
else()
  set(tested_libraries crossdot_tbverify)
  list(FILTER support_sources EXCLUDE REGEX "tbprobe\\.cpp$")
endif()

add_library(crossdot_test_support STATIC ${support_sources})
target_include_directories(crossdot_test_support PUBLIC .)
target_link_libraries(crossdot_test_support PUBLIC ${tested_libraries} GTest::gmock)
target_compile_definitions(crossdot_test_support PUBLIC
  CROSSDOT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CROSSDOT_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# One program for each folder. Those in tools/commands run the tools as a user does.
foreach(folder IN LISTS folders)
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE crossdot_test_support GTest::gmock_main)
  # Optimising GoogleTest's macros takes longer than it saves.
  target_compile_options(${name}_tests PRIVATE -O0)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)
endforeach()

# tools/sanitize builds these; a target that is never built shows them to editors and linters.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(crossdot_fuzz_sources OBJECT EXCLUDE_FROM_ALL ${fuzz_sources})
target_link_libraries(crossdot_fuzz_sources PRIVATE crossdot_test_support)

if(CROSSDOT_TOOLS)
  add_dependencies(commands_tests ${tool_names})
  add_subdirectory(linking)
endif()
