# Every NN_Name/Main.cpp is a sample. They are built side by side, so that they share one Content folder.
find_file(VANTAGE_SAMPLE_FONT DejaVuSans.ttf REQUIRED
    PATHS /usr/share/fonts /Library/Fonts "$ENV{HOME}/Library/Fonts" "$ENV{WINDIR}/Fonts"
    PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF)
configure_file("${VANTAGE_SAMPLE_FONT}" Content/Fonts/DejaVuSans.ttf COPYONLY)
add_custom_target(SampleContent
    COMMAND ${CMAKE_COMMAND} -E copy_directory "${PROJECT_SOURCE_DIR}/Content" "${CMAKE_CURRENT_BINARY_DIR}/Content")

file(GLOB mains CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */Main.cpp)
foreach(main IN LISTS mains)
    cmake_path(GET main PARENT_PATH sample)
    add_executable(${sample} ${main})
    target_link_libraries(${sample} PRIVATE Vantage::Vantage)
    add_dependencies(${sample} SampleContent)
    vantage_warnings(${sample})
endforeach()
