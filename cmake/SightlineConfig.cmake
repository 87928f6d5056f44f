include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(TBB)
find_dependency(fmt)
find_dependency(glm)
find_dependency(PkgConfig)
# find_package(Bullet) would silently give single precision.
pkg_check_modules(SightlineGeometry REQUIRED IMPORTED_TARGET bullet-float64 qhull_r)
include(${CMAKE_CURRENT_LIST_DIR}/SightlineRecast.cmake)

include(${CMAKE_CURRENT_LIST_DIR}/SightlineTargets.cmake)
