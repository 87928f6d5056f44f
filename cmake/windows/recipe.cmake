# The functions that dependencies.cmake is written in. They work in CACHE_FOLDER, and install to its `prefix`.
set(recipes ${CMAKE_CURRENT_LIST_DIR})
set(prefix ${CACHE_FOLDER}/prefix)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)

function(run)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "")
    execute_process(COMMAND ${arg_UNPARSED_ARGUMENTS} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Unpacks a Debian source package into `folder`. It has lists of its own, so that the machine's apt stays as it is.
# The package is of the machine's own release, unless `release` names another.
function(fetch_source package folder release)
    set(apt ${folder}.apt)
    file(REMOVE_RECURSE ${apt})
    file(MAKE_DIRECTORY ${apt}/lists/partial)
    set(archives "Label: Debian")
    if(NOT release)
        set(archives "Origin: Debian") # This takes in the security updates.
        set(release "$(RELEASE)")
    endif()
    execute_process(
        COMMAND apt-get indextargets ${archives} "Identifier: Packages" "Component: main" --format
                "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(REPO_URI) ${release} main"
        COMMAND sort --unique OUTPUT_FILE ${apt}/sources.list COMMAND_ERROR_IS_FATAL ANY)
    set(apt_get apt-get -qq -o Dir::Etc::SourceList=${apt}/sources.list -o Dir::Etc::SourceParts=-
                -o Dir::State::Lists=${apt}/lists -o Dir::Cache=${apt} -o APT::Sandbox::User=root)
    run(${apt_get} update)
    run(${apt_get} source --download-only ${package} WORKING_DIRECTORY ${apt})
    file(GLOB description ${apt}/*.dsc)
    run(dpkg-source --no-check --no-copy --extract ${description} ${apt}/source OUTPUT_QUIET)
    file(RENAME ${apt}/source ${folder})
    file(REMOVE_RECURSE ${apt})
endfunction()

# Keeps a package's copyright notice for the zip, with the version by which its source can be had.
function(keep_notice package source)
    execute_process(COMMAND dpkg-parsechangelog --file ${source}/debian/changelog --show-field Version
                    OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(READ ${source}/debian/copyright notice)
    file(WRITE ${prefix}/notices/${package}.txt
         "Built from Debian's source package ${package} ${version}.\n\n${notice}")
endfunction()

# Builds and installs the Debian source package `package`, unless that was done with these same arguments.
#   PROJECT  a CMake project of ours to use in place of the package's own, which gets the source as SOURCE
#   RELEASE  the release of Debian that it comes from, if that is not the machine's
#   ON, OFF  CMake options to turn on and off
#   SET      other CMake variables, each as NAME=VALUE
function(build_package package)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PROJECT;RELEASE" "ON;OFF;SET")
    set(source ${CACHE_FOLDER}/sources/${package})
    set(build ${CACHE_FOLDER}/builds/${package})
    if(NOT EXISTS ${source})
        fetch_source(${package} ${source} "${arg_RELEASE}")
    endif()
    keep_notice(${package} ${source})
    string(SHA1 arguments "${ARGN}")
    if(EXISTS ${build}/${arguments}.done)
        return()
    endif()
    message(STATUS "Building ${package} for Windows")
    set(project ${source})
    if(arg_PROJECT)
        set(project ${recipes}/${arg_PROJECT})
        list(APPEND arg_SET SOURCE=${source})
    endif()
    list(TRANSFORM arg_ON APPEND =ON)
    list(TRANSFORM arg_OFF APPEND =OFF)
    set(options CMAKE_BUILD_TYPE=Release "CMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG" "CMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG"
                CMAKE_INSTALL_PREFIX=${prefix} CMAKE_FIND_ROOT_PATH=${prefix} CMAKE_INSTALL_MESSAGE=NEVER
                BUILD_SHARED_LIBS=OFF ${arg_ON} ${arg_OFF} ${arg_SET})
    list(TRANSFORM options PREPEND -D)
    run(${CMAKE_COMMAND} --fresh -S ${project} -B ${build} -G Ninja --toolchain ${recipes}/toolchain.cmake ${options})
    run(${CMAKE_COMMAND} --build ${build} --parallel ${cores} --target install)
    file(REMOVE_RECURSE ${build})
    file(WRITE ${build}/${arguments}.done "")
endfunction()

# Builds only some files of a package, as the library `name`. The variables that follow are library/CMakeLists.txt's.
function(build_library package name)
    build_package(${package} PROJECT library SET NAME=${name} ${ARGN})
endfunction()

# Lets MinGW see these files and folders of /usr, and none of Linux's own headers.
function(borrow_headers)
    foreach(path IN LISTS ARGN)
        cmake_path(GET path PARENT_PATH folder)
        file(COPY /usr/${path} DESTINATION ${prefix}/${folder})
    endforeach()
endfunction()
