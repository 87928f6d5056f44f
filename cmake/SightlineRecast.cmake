# Debian's Recast has neither a CMake package nor a pkg-config file.
if(NOT TARGET Sightline::recast)
    find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
    find_library(RECAST_LIBRARY Recast REQUIRED)
    add_library(Sightline::recast UNKNOWN IMPORTED GLOBAL)
    set_target_properties(Sightline::recast PROPERTIES IMPORTED_LOCATION ${RECAST_LIBRARY}
                                                       INTERFACE_INCLUDE_DIRECTORIES ${RECAST_INCLUDE_DIR})
endif()
