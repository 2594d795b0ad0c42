# Makes a starter project in the folder that the environment variable GAME_FOLDER names.
cmake_minimum_required(VERSION 3.21)
get_filename_component(vantage "${CMAKE_CURRENT_LIST_DIR}/.." ABSOLUTE)
get_filename_component(folder "$ENV{GAME_FOLDER}" ABSOLUTE)
get_filename_component(name "${folder}" NAME)

# The name becomes a CMake target, and a file beside the build's own.
string(TOLOWER "${name}" lower)
if(NOT name MATCHES "^[A-Za-z][A-Za-z0-9_-]*$")
    message(FATAL_ERROR "\"${name}\" cannot name a program. Use the letters A to Z, then digits, - or _, as in "
        "MyGame. The window's title, in Main.cpp, can be any text.")
elseif(lower MATCHES "^(all|clean|cmakefiles|content|help|install|lib|makefile|package|test|vantage)$")
    message(FATAL_ERROR "The build uses the name \"${name}\" itself. Try \"${name}Game\".")
elseif(EXISTS "${folder}")
    message(FATAL_ERROR "\"${folder}\" already exists. Choose another name.")
endif()

foreach(file IN ITEMS CMakeLists.txt Main.cpp README.md)
    file(READ "${CMAKE_CURRENT_LIST_DIR}/Starter/${file}" text)
    string(REPLACE "MyGame" "${name}" text "${text}")
    string(REPLACE "[==[../..]==]" "[==[${vantage}]==]" text "${text}")
    file(WRITE "${folder}/${file}" "${text}")
endforeach()
file(WRITE "${folder}/.gitignore" "/build/\n/dist/\n")
file(COPY "${vantage}/Content/Sprites/player.png" "${vantage}/Content/Sprites/tree.png"
    DESTINATION "${folder}/Content/Sprites" NO_SOURCE_PERMISSIONS)
