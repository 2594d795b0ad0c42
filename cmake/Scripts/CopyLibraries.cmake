# Copies into DESTINATION the shared libraries that EXECUTABLE needs and that another machine may lack.
cmake_policy(VERSION 3.21)

# On Linux these must be the player's own: they have to match the machine's drivers and its display and sound servers.
set(system_names "^(api|ext)-ms-" "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+|z)\\.so"
    "^lib(E?GL|OpenGL|drm|gbm|X11|xcb|wayland-client|wayland-server|asound|pulse|pipewire|jack|dbus|udev).*\\.so")
set(system_paths "[/\\\\][Ww][Ii][Nn][Dd][Oo][Ww][Ss][/\\\\][Ss][Yy][Ss]" "^/System/" "^/usr/lib/.*\\.dylib$")

set(folders "")
if(CMAKE_HOST_WIN32)
    file(TO_CMAKE_PATH "$ENV{PATH}" folders)
    foreach(dll IN LISTS KNOWN_DLLS)
        cmake_path(GET dll PARENT_PATH folder)
        list(PREPEND folders "${folder}")
    endforeach()
endif()

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${EXECUTABLE}" RESOLVED_DEPENDENCIES_VAR libraries DIRECTORIES ${folders}
    CONFLICTING_DEPENDENCIES_PREFIX twice PRE_EXCLUDE_REGEXES ${system_names} POST_EXCLUDE_REGEXES ${system_paths})
foreach(name IN LISTS twice_FILENAMES)
    list(GET twice_${name} 0 first)
    list(APPEND libraries "${first}")
endforeach()

file(MAKE_DIRECTORY "${DESTINATION}")
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE "${library}" "${DESTINATION}/${name}" ONLY_IF_DIFFERENT)
endforeach()

# A macOS binary names its libraries by their full paths, so each is pointed at the copies and signed again.
if(CMAKE_HOST_APPLE)
    cmake_path(GET EXECUTABLE FILENAME name)
    set(binaries "${DESTINATION}/../${name}")
    set(changes "")
    foreach(library IN LISTS libraries)
        cmake_path(GET library FILENAME name)
        list(APPEND binaries "${DESTINATION}/${name}")
        list(APPEND changes -change "${library}" "@executable_path/lib/${name}")
    endforeach()
    foreach(binary IN LISTS binaries)
        file(CHMOD "${binary}" PERMISSIONS
            OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
        if(changes)
            execute_process(COMMAND install_name_tool ${changes} "${binary}" COMMAND_ERROR_IS_FATAL ANY)
        endif()
        execute_process(COMMAND codesign --force --sign - "${binary}" COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
endif()
