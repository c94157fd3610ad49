# What the Python package holds beside its source: one shared library, and the shipped tables. The
# generator's library contains the probe library, so it takes its place where it can be built.
set(library crossdot_probe)
if(TARGET crossdot_generate)
  set(library crossdot_generate)
endif()
add_custom_target(crossdot_python)
add_dependencies(crossdot_python ${library})
install(FILES $<TARGET_FILE:${library}> DESTINATION crossdot
        RENAME libcrossdot${CMAKE_SHARED_LIBRARY_SUFFIX})
install(DIRECTORY data/ DESTINATION crossdot/tables FILES_MATCHING PATTERN *.cdtb)
