# The examples, as a project of their own: cmake -S . -B build -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.21)
project(crossdot_examples LANGUAGES C CXX)

find_package(crossdot 1 REQUIRED)

add_executable(outcome outcome.c)
target_link_libraries(outcome PRIVATE crossdot::probe)

add_executable(play play.c)
target_link_libraries(play PRIVATE crossdot::probe)

add_executable(winning_moves winning_moves.cpp)
target_compile_features(winning_moves PRIVATE cxx_std_17)
target_link_libraries(winning_moves PRIVATE crossdot::probe)

# The table's bytes, spelled as C, and the static library make a program that needs no Crossdot file.
find_file(TABLE 4x4.cdtb PATH_SUFFIXES share/crossdot REQUIRED)
file(READ ${TABLE} bytes HEX)
string(REGEX REPLACE ".." "0x\\0,\n" bytes ${bytes})
file(WRITE ${PROJECT_BINARY_DIR}/table.c "const unsigned char table_bytes[] = {${bytes}};
const unsigned long table_size = sizeof table_bytes;\n")
add_executable(embedded embedded.c ${PROJECT_BINARY_DIR}/table.c)
target_link_libraries(embedded PRIVATE crossdot::probe_static)
