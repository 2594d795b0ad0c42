# Runs at install time: puts the CONTENT folders in FOLDER, and the libraries of EXECUTABLE in LIBRARY_FOLDER.
cmake_policy(VERSION 3.21)

function(installed_path result path)
    cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    get_filename_component(path "$ENV{DESTDIR}${path}" ABSOLUTE)
    set(${result} "${path}" PARENT_SCOPE)
endfunction()

set(LINK OFF)
foreach(SOURCE IN LISTS CONTENT)
    cmake_path(GET SOURCE FILENAME name)
    installed_path(DESTINATION "${FOLDER}/${name}")
    message(STATUS "Installing: ${DESTINATION}")
    include("${CMAKE_CURRENT_LIST_DIR}/Mirror.cmake")
endforeach()

installed_path(DESTINATION "${LIBRARY_FOLDER}")
message(STATUS "Installing: ${DESTINATION}")
include("${CMAKE_CURRENT_LIST_DIR}/CopyLibraries.cmake")
