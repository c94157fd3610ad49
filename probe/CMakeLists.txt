find_path(CROSSDOT_ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(CROSSDOT_ZSTD_LIBRARY zstd REQUIRED)
find_package(Threads REQUIRED)

add_library(crossdot_probe_objects OBJECT
  src/api.cpp
  src/format/crc32c.cpp src/format/description.cpp src/format/page.cpp src/format/record.cpp
  src/reader/block_cache.cpp src/reader/block_reader.cpp src/reader/large_buffer.cpp
  src/reader/locator.cpp src/reader/moves.cpp src/reader/preloaded.cpp src/reader/source.cpp
  src/reader/table.cpp src/reader/table_file.cpp)
target_compile_features(crossdot_probe_objects PRIVATE cxx_std_20)
target_compile_definitions(crossdot_probe_objects PRIVATE
  CROSSDOT_VERSION="${PROJECT_VERSION}" _FILE_OFFSET_BITS=64)
target_include_directories(crossdot_probe_objects PRIVATE include src ${CROSSDOT_ZSTD_INCLUDE_DIR})
set_target_properties(crossdot_probe_objects PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

# What other programs link.
add_library(crossdot_probe $<TARGET_OBJECTS:crossdot_probe_objects>)
add_library(crossdot::probe ALIAS crossdot_probe)
target_include_directories(crossdot_probe PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(crossdot_probe PRIVATE ${CROSSDOT_ZSTD_LIBRARY} Threads::Threads)

# The same code with its private headers, so that the writer shares the format's definition.
if(CROSSDOT_TOOLS)
  add_library(crossdot_probe_internal STATIC $<TARGET_OBJECTS:crossdot_probe_objects>)
  target_include_directories(crossdot_probe_internal PUBLIC include src ${CROSSDOT_ZSTD_INCLUDE_DIR})
  target_link_libraries(crossdot_probe_internal PUBLIC ${CROSSDOT_ZSTD_LIBRARY} Threads::Threads)
endif()
