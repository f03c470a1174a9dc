cmake_minimum_required(VERSION 3.25)
project(Ratcade VERSION 0.1.0 LANGUAGES CXX)
set(RATCADE_ID org.ratcade.Ratcade) # names the desktop entry, the icons and the AppStream data

# The codes of the shipped languages, from the one list of them. English is the source, so it is no translation.
file(STRINGS app/language.h RATCADE_TRANSLATIONS ENCODING UTF-8 REGEX "^ +{u\"[A-Za-z0-9_]+\", u\"")
list(TRANSFORM RATCADE_TRANSLATIONS REPLACE "^ +{u\"([^\"]+)\".*$" "\\1")
list(REMOVE_ITEM RATCADE_TRANSLATIONS en)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS app/language.h)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(RATCADE_UNITY_BUILD "Compile each folder as one unit" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets LinguistTools)
# Sound needs one of these two.
find_package(PulseAudio CONFIG QUIET)
find_package(Qt6Multimedia QUIET)
qt_standard_project_setup()

include_directories(${PROJECT_SOURCE_DIR})

add_compile_definitions(
    QT_NO_CAST_FROM_ASCII
    QT_NO_CAST_TO_ASCII
    QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
    QT_DISABLE_DEPRECATED_BEFORE=0x060400
)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(
        -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
        # Designated initialisers leave members at their defaults on purpose.
        -Wno-missing-field-initializers
        # Fused multiply-add rounds differently, so one seed would play differently from one processor to the next.
        -ffp-contract=off
        # The time goes on Qt's own code, so small code is worth more than fast code.
        $<$<CONFIG:Release>:-Os>
        -ffunction-sections
    )
endif()

# Nearly all of a program's code and relocations become resident, so these save memory.
include(CheckLinkerFlag)
check_linker_flag(CXX LINKER:--gc-sections,-z,pack-relative-relocs RATCADE_LINKER_PACKS)
if(RATCADE_LINKER_PACKS)
    add_link_options(LINKER:--gc-sections,-z,pack-relative-relocs)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Unless it is told to be lenient, ccache stores nothing that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
    add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

# Compiles each folder of a library as one unit, because reading Qt's headers costs more than our own code does.
# So two files of one folder cannot give the same name to different things, even in unnamed namespaces.
function(ratcade_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${RATCADE_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "^[a-z_/]+\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${target}/${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

add_subdirectory(model)
add_subdirectory(widgets)
add_subdirectory(translations)
add_subdirectory(app)
# The game throws and catches nothing, and the code to clean up after an exception would only take memory.
foreach(library ratcade_model ratcade_widgets ratcade_app)
    target_compile_options(${library} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-exceptions>)
endforeach()
if(UNIX AND NOT APPLE)
    add_subdirectory(resources)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
