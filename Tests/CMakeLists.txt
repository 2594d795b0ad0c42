set(VANTAGE_EXTERNAL_DATA "${PROJECT_SOURCE_DIR}/../shared" CACHE PATH
    "Other people's files for the tests tagged [external], which are skipped without it")

find_package(Catch2 CONFIG REQUIRED)

# Builds a test target from the sources in one folder.
function(vantage_test_sources target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${folder}/*.cpp)
    vantage_drop_unwanted(sources)
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${VANTAGE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    # Unoptimised tests compile three times faster, and use the library as most games do while they are developed.
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    vantage_warnings(${target})
endfunction()

add_library(TestSupport STATIC)
vantage_test_sources(TestSupport Support)
target_include_directories(TestSupport PUBLIC . "${PROJECT_SOURCE_DIR}/Framework/src")
target_link_libraries(TestSupport PUBLIC Vantage::Vantage Catch2::Catch2 ${VANTAGE_LIBRARIES} nlohmann_json::nlohmann_json)
add_dependencies(TestSupport SampleContent)
set_source_files_properties(Support/Main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_property(SOURCE Support/Files.cpp APPEND PROPERTY COMPILE_DEFINITIONS
    "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\"" "BUILD_FOLDER=\"${PROJECT_BINARY_DIR}\""
    "EXTERNAL_FOLDER=\"${VANTAGE_EXTERNAL_DATA}\"")

# Registers a program's tests that are tagged [external], if it has any.
function(vantage_external_tests folder)
    get_target_property(sources ${folder}Tests SOURCES)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} tagged REGEX "\\[external\\]" LIMIT_COUNT 1)
        if(tagged AND EXISTS "${VANTAGE_EXTERNAL_DATA}/corpus")
            add_test(NAME ${folder}.external COMMAND ${folder}Tests "[external]")
            return()
        elseif(tagged)
            add_test(NAME ${folder}.external COMMAND ${CMAKE_COMMAND} -E echo "skipped: no external data")
            set_tests_properties(${folder}.external PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
            return()
        endif()
    endforeach()
endfunction()

# One program a folder. Those that draw run a second time on OpenGL ES.
set(folders System Math Platform Input Camera Formats Graphics Audio Content Storage Game Toolkit Samples)
set(drawing Graphics Toolkit)
if(NOT VANTAGE_AUDIO)
    list(REMOVE_ITEM folders Audio)
endif()
if(NOT VANTAGE_SAMPLES)
    list(REMOVE_ITEM folders Samples)
endif()
foreach(folder IN LISTS folders)
    add_executable(${folder}Tests)
    vantage_test_sources(${folder}Tests ${folder})
    target_link_libraries(${folder}Tests PRIVATE TestSupport)

    add_test(NAME ${folder} COMMAND ${folder}Tests "~[external]~[.]")
    if(folder IN_LIST drawing)
        add_test(NAME ${folder}.es COMMAND ${folder}Tests "~[external]~[.]")
        set_tests_properties(${folder}.es PROPERTIES ENVIRONMENT VANTAGE_GL=es)
    endif()
    vantage_external_tests(${folder})
endforeach()
if(TARGET SamplesTests)
    add_dependencies(SamplesTests AllSamples)
    set_tests_properties(Samples PROPERTIES COST 1000)  # The longest starts first.
endif()

# Somebody else's program, written for another XNA port, is built as it stands beside the samples and their content.
file(GLOB ported_program "${VANTAGE_EXTERNAL_DATA}/seeds/*/Main.cpp")
if(VANTAGE_SAMPLES AND ported_program)
    vantage_add_sample(PortedProgram "${ported_program}")
endif()
