# What the Python package holds beside its source: the shared library and the shipped tables.
install(FILES $<TARGET_FILE:crossdot_probe> DESTINATION crossdot
        RENAME libcrossdot${CMAKE_SHARED_LIBRARY_SUFFIX})
install(DIRECTORY data/ DESTINATION crossdot/tables FILES_MATCHING PATTERN *.cdtb)
