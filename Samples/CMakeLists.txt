# Every NN_Name/Main.cpp is a sample. They are built side by side, so that they share one Content folder.
find_file(VANTAGE_SAMPLE_FONT DejaVuSans.ttf
    PATHS /usr/share/fonts /Library/Fonts "$ENV{HOME}/Library/Fonts"
        "$ENV{WINDIR}/Fonts" "$ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts"
    PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF fonts share/fonts/TTF)
if(NOT VANTAGE_SAMPLE_FONT)
    message(FATAL_ERROR "The samples and tests need the font DejaVu Sans. Install it, give its path with "
        "-DVANTAGE_SAMPLE_FONT=, or leave them out with -DVANTAGE_SAMPLES=OFF -DVANTAGE_TESTS=OFF.")
endif()
configure_file("${VANTAGE_SAMPLE_FONT}" Content/Fonts/DejaVuSans.ttf COPYONLY)
_vantage_mirror(SampleContent "${PROJECT_SOURCE_DIR}/Content" "${CMAKE_CURRENT_BINARY_DIR}/Content" ON)
if(NOT VANTAGE_SAMPLES)
    return()
endif()

file(GLOB samples CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */Main.cpp)
list(TRANSFORM samples REPLACE "/.*" "")
if(NOT VANTAGE_AUDIO)
    list(REMOVE_ITEM samples 06_Sound 17_Boat)
endif()
if(NOT VANTAGE_MAPS)
    list(REMOVE_ITEM samples 13_TileMaps 17_Boat)
endif()

add_custom_target(AllSamples)
function(vantage_add_sample name source)
    add_executable(${name} "${source}")
    target_link_libraries(${name} PRIVATE Vantage::Vantage)
    # The empty expression stops generators with several configurations from adding a folder for each.
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${Vantage_BINARY_DIR}/Samples$<0:>")
    add_dependencies(${name} SampleContent)
    add_dependencies(AllSamples ${name})
    _vantage_add_dlls(${name})
endfunction()

foreach(sample IN LISTS samples)
    vantage_add_sample(${sample} ${sample}/Main.cpp)
    vantage_warnings(${sample})
endforeach()
