# Installs the library as a CMake package that can be moved, and lets CPack make an archive of it.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Vantage")

# An installed shared library still finds dependencies that lie outside the system's folders, as conda's do.
set_target_properties(Vantage PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS Vantage EXPORT VantageTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/Vantage")
# Below a folder of its own, since other libraries may also have a System/ or a Microsoft/.
install(DIRECTORY Framework/include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/Vantage")
install(FILES LICENSE TYPE DOC)

get_target_property(library_type Vantage TYPE)
configure_file(cmake/VantageConfig.cmake.in Package/VantageConfig.cmake @ONLY)
write_basic_package_version_file(Package/VantageConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT VantageTargets NAMESPACE Vantage:: DESTINATION "${package_folder}")
install(DIRECTORY "${PROJECT_BINARY_DIR}/Package/" cmake/Scripts DESTINATION "${package_folder}")
install(FILES cmake/VantageDependencies.cmake cmake/VantageGame.cmake DESTINATION "${package_folder}")

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    if(WIN32)
        set(CPACK_GENERATOR ZIP)
    endif()
    set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "/build/")
    set(CPACK_VERBATIM_VARIABLES ON)
    include(CPack)
endif()
