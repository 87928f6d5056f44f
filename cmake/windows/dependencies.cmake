# Builds the libraries that Sightline needs on Windows, each once, from Debian's source packages.
#   cmake -DCACHE_FOLDER=FOLDER -P dependencies.cmake
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/recipe.cmake)

# A library whose speed no user waits on compiles in half the time with this.
set(optimise_less "CMAKE_C_FLAGS_RELEASE=-O1 -DNDEBUG" "CMAKE_CXX_FLAGS_RELEASE=-O1 -DNDEBUG")

borrow_headers(include/boost include/CLI include/glm include/nlohmann include/utf8cpp include/utf8 include/utf8.h
               share/cmake/CLI11 share/cmake/glm share/cmake/nlohmann_json)

build_library(bullet bullet-float64 FILES=src/bt*All.cpp HEADERS=src DEFINITIONS=BT_USE_DOUBLE_PRECISION)
build_library(libcsv csv FILES=libcsv.c)
build_library(libzstd libzstd "FILES=lib/common/*.c lib/decompress/*.c" HEADERS=lib DEFINITIONS=ZSTD_DISABLE_ASM)
build_library(pugixml pugixml FILES=src/*.cpp HEADERS=src)
build_library(qhull qhull_r FILES=src/libqhull_r/*.c HEADERS=src)
file(COPY_FILE ${CACHE_FOLDER}/sources/qhull/COPYING.txt ${prefix}/notices/qhull-COPYING.txt) # Its licence asks for it.
build_library(recastnavigation Recast FILES=Recast/Source/*.cpp HEADERS=Recast/Include)
build_library(zlib zlib FILES=*.c RELEASE bookworm)
build_library(libspng spng FILES=spng/spng.c HEADERS=spng DEFINITIONS=SPNG_STATIC)
build_package(fmtlib OFF FMT_DOC FMT_TEST)
build_package(onetbb OFF TBB_TEST TBB_STRICT TBBMALLOC_BUILD TBB_ENABLE_IPO)

# Debian's libgit2 comes without these two, and does not compile without them.
build_library(http-parser http_parser FILES=http_parser.c)
build_package(pcre2 RELEASE bookworm OFF PCRE2_BUILD_PCRE2GREP PCRE2_BUILD_TESTS SET ${optimise_less})
build_package(libgit2
    OFF BUILD_CLI BUILD_TESTS USE_HTTPS USE_SSH USE_WINHTTP
    SET USE_HTTP_PARSER=system REGEX_BACKEND=pcre2 CMAKE_C_FLAGS=-DPCRE2_STATIC ${optimise_less})

# Debian's Assimp asks for Draco and compiles against minizip, but the three readers that Sightline uses call neither.
borrow_headers(include/minizip include/stb)
file(CONFIGURE OUTPUT ${prefix}/lib/cmake/draco/draco-config.cmake CONTENT "")
build_package(assimp
    ON ASSIMP_NO_EXPORT ASSIMP_BUILD_FBX_IMPORTER ASSIMP_BUILD_GLTF_IMPORTER ASSIMP_BUILD_OBJ_IMPORTER
       ASSIMP_BUILD_MINIZIP UNZIP_FOUND
    OFF ASSIMP_BUILD_ALL_IMPORTERS_BY_DEFAULT ASSIMP_BUILD_TESTS ASSIMP_BUILD_ZLIB ASSIMP_WARNINGS_AS_ERRORS
    SET UNZIP_INCLUDE_DIRS=${prefix}/include/minizip ${optimise_less})

# Qt takes its tools, such as moc, from the machine's own Qt of the same version, and uses its own copy of zlib.
set(unused_qt_features
    concurrent dbus network sql xml pkg_config vulkan direct2d1_1 freetype gif ico tabletevent sessionmanager
    textodfwriter movie style_windowsvista graphicsview mdiarea wizard calendarwidget datetimeedit lcdnumber dial
    fontdialog fontcombobox columnview commandlinkbutton splashscreen undoview systemtrayicon toolbox keysequenceedit
    datawidgetmapper errormessage progressdialog printdialog printpreviewwidget itemmodeltester androiddeployqt
    system_pcre2 system_zlib zstd)
list(TRANSFORM unused_qt_features PREPEND FEATURE_)
build_package(qt6-base
    ON BUILD_WITH_PCH QT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS
    OFF QT_BUILD_EXAMPLES QT_BUILD_TESTS ${unused_qt_features}
    SET INPUT_opengl=dynamic ${optimise_less})
build_package(qt6-svg RELEASE trixie PROJECT svg SET ${optimise_less})
build_library(qcustomplot QCustomPlotQt6 FILES=qcustomplot.cpp QT=PrintSupport)
