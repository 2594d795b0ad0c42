if(WIN32)
    add_library(Vantage STATIC)  # A DLL would need every public name marked for export.
else()
    add_library(Vantage)
endif()
add_library(Vantage::Vantage ALIAS Vantage)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" src/*.cpp)
vantage_drop_unwanted(sources)
target_sources(Vantage PRIVATE ${sources})

# One unity file a folder. It is also the unit that the linker takes or leaves, so a silent game loads no OpenAL.
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    string(REGEX REPLACE "^src/" "" folder "${folder}")
    string(REPLACE "/" "_" group "${folder}")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
set_target_properties(Vantage PROPERTIES UNITY_BUILD ${VANTAGE_UNITY} UNITY_BUILD_MODE GROUP CXX_EXTENSIONS OFF
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

target_compile_features(Vantage PUBLIC cxx_std_20)
target_include_directories(Vantage PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" PRIVATE src)
target_include_directories(Vantage SYSTEM PRIVATE "${VANTAGE_STB_INCLUDE_DIR}")
target_compile_definitions(Vantage PRIVATE
    VANTAGE_AUDIO=$<BOOL:${VANTAGE_AUDIO}> VANTAGE_XNB=$<BOOL:${VANTAGE_XNB}> VANTAGE_MAPS=$<BOOL:${VANTAGE_MAPS}>)
target_link_libraries(Vantage PRIVATE ${VANTAGE_LIBRARIES} $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
if(APPLE)
    target_link_options(Vantage INTERFACE LINKER:-dead_strip_dylibs)
elseif(UNIX)
    target_link_options(Vantage INTERFACE LINKER:--as-needed)
endif()
vantage_warnings(Vantage)
