# Installs the tools, the shipped tables, and a man page made from each tool's --help.
get_property(tool_names GLOBAL PROPERTY CROSSDOT_TOOL_NAMES)
install(TARGETS ${tool_names})
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/crossdot OPTIONAL)

# All that an install needs, without the tests.
add_custom_target(crossdot_installable)
add_dependencies(crossdot_installable ${tool_names} crossdot_probe crossdot_probe_static
                 crossdot_generate)

# A component of its own, which the packages leave out so that they need no MPI.
if(TARGET tbgen-mpi)
  # Clusters keep MPI outside the loader's usual folders.
  set_target_properties(tbgen-mpi PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS tbgen-mpi COMPONENT mpi)
  add_dependencies(crossdot_installable tbgen-mpi)
endif()

# The tools look for the tables at this place relative to themselves.
cmake_path(SET table_dir NORMALIZE ${CMAKE_INSTALL_BINDIR}/../share/crossdot)
install(DIRECTORY data/ DESTINATION ${table_dir} FILES_MATCHING PATTERN *.cdtb)

if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  message(STATUS "No man pages: making them runs the tools, and there is no emulator")
  return()
endif()
set(man_pages "")
foreach(name IN LISTS tool_names)
  set(page ${PROJECT_BINARY_DIR}/share/man/man1/${name}.1)
  add_custom_command(OUTPUT ${page}
    COMMAND ${CMAKE_COMMAND} "-DCOMMAND=${CMAKE_CROSSCOMPILING_EMULATOR};$<TARGET_FILE:${name}>"
            -DNAME=${name} "-DTOOLS=${tool_names}" -DVERSION=${PROJECT_VERSION} -DPAGE=${page}
            -P ${CMAKE_CURRENT_LIST_DIR}/man_page.cmake
    DEPENDS ${name} ${CMAKE_CURRENT_LIST_DIR}/man_page.cmake
    VERBATIM)
  list(APPEND man_pages ${page})
endforeach()
add_custom_target(crossdot_man_pages ALL DEPENDS ${man_pages})
add_dependencies(crossdot_installable crossdot_man_pages)
install(FILES ${man_pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
