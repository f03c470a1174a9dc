cmake_minimum_required(VERSION 3.25)
project(Ratcade VERSION 0.1.0 LANGUAGES CXX)
set(RATCADE_ID org.ratcade.Ratcade) # names the desktop entry, the icons and the AppStream data
set(RATCADE_TRANSLATIONS de es fr pt_BR ru uk ar ja zh_CN)

option(BUILD_TESTING "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets LinguistTools)
find_package(Qt6Multimedia QUIET) # for sound alone
qt_standard_project_setup()
include(cmake/CompileOptions.cmake)

add_subdirectory(model)
add_subdirectory(widgets)
add_subdirectory(translations)
add_subdirectory(app)
if(Qt6Multimedia_FOUND)
    add_subdirectory(sound)
endif()
if(UNIX AND NOT APPLE)
    add_subdirectory(resources)
    include(cmake/Packaging.cmake)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tools)
    add_subdirectory(tests)
endif()
