# Sets highway_found if the headers in CROSSDOT_HIGHWAY_INCLUDE_DIR are new enough, and otherwise
# stops if they are `required`. Highway's own package file is for one architecture, so a cross
# build could not use it.
set(needed 1.0.3)
set(found "")
file(GLOB headers ${CROSSDOT_HIGHWAY_INCLUDE_DIR}/hwy/base.h
                  ${CROSSDOT_HIGHWAY_INCLUDE_DIR}/hwy/highway.h)
foreach(header IN LISTS headers)
  file(STRINGS ${header} lines REGEX "^#define HWY_(MAJOR|MINOR|PATCH) ")
  string(REGEX MATCHALL "[0-9]+" numbers "${lines}")
  list(APPEND found ${numbers})
endforeach()
list(JOIN found . found)
if("${found}" VERSION_GREATER_EQUAL needed)
  set(highway_found ON)
elseif(required)
  message(FATAL_ERROR "Crossdot needs Highway ${needed} or later, as in Debian 12 and Ubuntu 24.04, "
    "but ${CROSSDOT_HIGHWAY_INCLUDE_DIR} has version '${found}'. Only its headers are used: "
    "-DCROSSDOT_HIGHWAY_INCLUDE_DIR=FOLDER names a newer copy.")
endif()
