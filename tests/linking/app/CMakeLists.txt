# A project in C alone that gets Crossdot in the way that WAY names.
cmake_minimum_required(VERSION 3.21)
project(app LANGUAGES C)
set(LIBRARY crossdot::probe CACHE STRING "The target to link")

# All that a dependency could change about how this project is built.
function(describe_settings result)
  set(text "")
  foreach(name CMAKE_BUILD_TYPE CMAKE_C_FLAGS CMAKE_CXX_FLAGS CMAKE_CXX_STANDARD
               CMAKE_CXX_EXTENSIONS CMAKE_EXE_LINKER_FLAGS CMAKE_POSITION_INDEPENDENT_CODE
               CMAKE_RUNTIME_OUTPUT_DIRECTORY CMAKE_EXPORT_COMPILE_COMMANDS CMAKE_INSTALL_PREFIX
               CMAKE_MODULE_PATH BUILD_SHARED_LIBS BUILD_TESTING)
    string(APPEND text "${name}=${${name}}\n")
  endforeach()
  foreach(name COMPILE_OPTIONS COMPILE_DEFINITIONS INCLUDE_DIRECTORIES LINK_OPTIONS)
    get_directory_property(value ${name})
    string(APPEND text "${name}=${value}\n")
  endforeach()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

describe_settings(before)
if(WAY STREQUAL "find_package")
  find_package(crossdot 1.0 REQUIRED)
elseif(WAY STREQUAL "fetch_content")
  include(FetchContent)
  FetchContent_Declare(crossdot GIT_REPOSITORY ${FROM} GIT_TAG main)
  FetchContent_MakeAvailable(crossdot)
else()
  add_subdirectory(${FROM} crossdot)
endif()
describe_settings(after)
if(NOT before STREQUAL after)
  message(FATAL_ERROR "Crossdot changed the settings from\n${before}to\n${after}")
endif()

foreach(name COMPILE_OPTIONS COMPILE_DEFINITIONS COMPILE_FEATURES LINK_OPTIONS)
  get_target_property(value ${LIBRARY} INTERFACE_${name})
  if(value)
    message(FATAL_ERROR "${LIBRARY} hands on ${name}: ${value}")
  endif()
endforeach()

add_executable(outcome outcome.c)
target_link_libraries(outcome PRIVATE ${LIBRARY})
