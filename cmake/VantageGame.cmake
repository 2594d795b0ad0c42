# The functions that a game's CMakeLists.txt calls.
cmake_policy(VERSION 3.21)

# vantage_add_content(<target> <folder> [LINK])
# Keeps the folder beside the target's executable, bringing it up to date at every build of the target.
# LINK makes symbolic links in place of copies, so that Vantage::HotReload sees the files that you edit.
function(vantage_add_content target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg LINK "" "")
    get_filename_component(folder "${folder}" ABSOLUTE)
    get_filename_component(name "${folder}" NAME)
    if(NOT IS_DIRECTORY "${folder}")
        message(FATAL_ERROR "vantage_add_content(${target}): there is no folder \"${folder}\".")
    elseif(arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "vantage_add_content(${target}): unexpected \"${arg_UNPARSED_ARGUMENTS}\". Give one "
            "folder a call, in quotes if it has spaces.")
    endif()

    string(MD5 id "${folder}")
    string(SUBSTRING ${id} 0 6 id)
    if(NOT TARGET ${target}_content_${id})
        _vantage_mirror(${target}_content_${id} "${folder}" "$<TARGET_FILE_DIR:${target}>/${name}" ${arg_LINK})
        add_dependencies(${target} ${target}_content_${id})
        set_property(TARGET ${target} APPEND PROPERTY VANTAGE_CONTENT "${folder}")
    endif()
    _vantage_name_saves(${target})
    _vantage_add_dlls(${target})
endfunction()

# vantage_install_game(<target> [DESTINATION <folder>])
# Makes `cmake --install` write a folder that runs on another machine: the executable, its content and its libraries.
function(vantage_install_game target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" DESTINATION "")
    if(NOT arg_DESTINATION)
        set(arg_DESTINATION .)
    endif()
    set(libraries "${arg_DESTINATION}/lib")
    if(WIN32)
        set(libraries "${arg_DESTINATION}")
    elseif(APPLE)
        set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH "@executable_path/lib")
    else()
        set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH "$ORIGIN/lib")
        # The older kind of search path is the one that also serves the libraries' own libraries.
        target_link_options(${target} PRIVATE LINKER:--disable-new-dtags)
    endif()

    install(TARGETS ${target} RUNTIME DESTINATION "${arg_DESTINATION}")
    install(CODE "
        set(EXECUTABLE [==[$<TARGET_FILE:${target}>]==])
        set(CONTENT [==[$<TARGET_PROPERTY:${target},VANTAGE_CONTENT>]==])
        set(FOLDER [==[${arg_DESTINATION}]==])
        set(LIBRARY_FOLDER [==[${libraries}]==])
        set(STATE [==[${CMAKE_BINARY_DIR}/CMakeFiles/VantageContent]==])
        set(CMAKE_OBJDUMP [==[${CMAKE_OBJDUMP}]==])
        include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Scripts/InstallGame.cmake]==])")
    _vantage_name_saves(${target})
    _vantage_add_dlls(${target})
endfunction()

# Adds a target that mirrors one folder in another.
function(_vantage_mirror name source destination link)
    add_custom_target(${name} VERBATIM COMMENT "Updating the content" COMMAND "${CMAKE_COMMAND}"
        "-DSOURCE=${source}" "-DDESTINATION=${destination}" "-DLINK=${link}"
        "-DSTATE=${CMAKE_BINARY_DIR}/CMakeFiles/VantageContent"
        -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Scripts/Mirror.cmake")
endfunction()

# Builds the name of the game's folder of saves into it: its VANTAGE_SAVE_NAME property, or else its own name.
function(_vantage_name_saves target)
    get_target_property(type ${target} TYPE)
    if(NOT type STREQUAL "EXECUTABLE")
        return()
    endif()
    set(source "${CMAKE_BINARY_DIR}/CMakeFiles/VantageNames/${target}.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT "namespace Vantage::Detail {
extern const char* const builtName;
const char* const builtName = VANTAGE_SAVE_NAME;
}\n")
    target_sources(${target} PRIVATE "${source}")
    set(chosen "$<TARGET_PROPERTY:${target},VANTAGE_SAVE_NAME>")
    set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES SKIP_PRECOMPILE_HEADERS ON
        COMPILE_DEFINITIONS "VANTAGE_SAVE_NAME=\"$<IF:$<BOOL:${chosen}>,${chosen},$<TARGET_FILE_BASE_NAME:${target}>>\"")
endfunction()

# Windows looks for DLLs beside the executable. vcpkg puts its own there; this does so for the rest.
function(_vantage_add_dlls target)
    get_target_property(done ${target} VANTAGE_DLLS)
    if(WIN32 AND NOT done AND NOT VCPKG_APPLOCAL_DEPS)
        set_property(TARGET ${target} PROPERTY VANTAGE_DLLS ON)
        add_custom_command(TARGET ${target} POST_BUILD VERBATIM COMMAND "${CMAKE_COMMAND}"
            "-DEXECUTABLE=$<TARGET_FILE:${target}>" "-DDESTINATION=$<TARGET_FILE_DIR:${target}>"
            "-DKNOWN_DLLS=$<TARGET_RUNTIME_DLLS:${target}>" "-DCMAKE_OBJDUMP=${CMAKE_OBJDUMP}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Scripts/CopyLibraries.cmake")
    endif()
endfunction()
