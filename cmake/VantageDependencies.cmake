# Finds the libraries that Vantage links, and lists their targets in VANTAGE_LIBRARIES. The installed package runs this
# too. Those that have no CMake package on some system come through pkg-config, which they all have everywhere.
function(vantage_find_libraries)
    if(APPLE)
        # Homebrew keeps this out of its prefix, as macOS has an older library of the same name.
        list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/openal-soft /usr/local/opt/openal-soft)
    endif()

    find_package(PkgConfig REQUIRED)
    find_package(Threads REQUIRED)
    find_package(SDL2 CONFIG REQUIRED)
    find_package(Freetype REQUIRED)
    find_package(pugixml CONFIG REQUIRED)
    pkg_check_modules(VantageDeflate REQUIRED IMPORTED_TARGET libdeflate)
    set(libraries Threads::Threads SDL2::SDL2 Freetype::Freetype pugixml::pugixml PkgConfig::VantageDeflate)

    if(VANTAGE_AUDIO)
        pkg_check_modules(VantageAudio REQUIRED IMPORTED_TARGET openal sndfile)
        list(APPEND libraries PkgConfig::VantageAudio)
    endif()
    if(VANTAGE_XNB)
        pkg_check_modules(VantageXnb REQUIRED IMPORTED_TARGET liblz4)
        list(APPEND libraries PkgConfig::VantageXnb)
    endif()
    if(VANTAGE_MAPS)
        pkg_check_modules(VantageMaps REQUIRED IMPORTED_TARGET libzstd)
        list(APPEND libraries PkgConfig::VantageMaps)
    endif()
    set(VANTAGE_LIBRARIES ${libraries} PARENT_SCOPE)
endfunction()

vantage_find_libraries()
