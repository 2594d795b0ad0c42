cmake_minimum_required(VERSION 3.21)
set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel")
project(MyGame VERSION 0.1.0 LANGUAGES CXX)

# An installed Vantage if there is one, or else its sources.
find_package(Vantage 0.1 CONFIG QUIET)
if(NOT Vantage_FOUND)
    set(VANTAGE_SOURCE [==[../..]==] CACHE PATH "The folder of Vantage's sources")
    add_subdirectory("${VANTAGE_SOURCE}" Vantage)
endif()

add_executable(MyGame Main.cpp)
target_link_libraries(MyGame PRIVATE Vantage::Vantage)
vantage_add_content(MyGame Content)
vantage_install_game(MyGame)

set(CPACK_GENERATOR ZIP)
include(CPack)
