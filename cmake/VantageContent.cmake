# vantage_add_content(<target> <folder>) keeps a copy of the folder beside the target's executable.
function(vantage_add_content target folder)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    cmake_path(GET folder FILENAME name)
    add_custom_target(${target}_${name}
        COMMAND ${CMAKE_COMMAND} -E copy_directory "${folder}" "$<TARGET_FILE_DIR:${target}>/${name}" VERBATIM)
    add_dependencies(${target} ${target}_${name})
endfunction()
