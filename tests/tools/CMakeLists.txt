qt_add_library(recorded_games STATIC recorded_games.cpp recorded_games.h rps_replay.cpp rps_replay.h)
target_link_libraries(recorded_games PUBLIC ratcade_model)

foreach(tool bench train)
    qt_add_executable(rps-${tool} rps_${tool}.cpp)
    target_link_libraries(rps-${tool} PRIVATE recorded_games)
    set_target_properties(rps-${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
target_sources(rps-train PRIVATE rps_fitting.cpp rps_fitting.h)
# Unlike the other code outside the model, the fit spends its time in its own loops.
target_compile_options(rps-train PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O2>)

find_package(Python3 3.11 QUIET COMPONENTS Interpreter)
if(Python3_FOUND)
    add_test(NAME lint_tools COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_lint.py)
endif()
