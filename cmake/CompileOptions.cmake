# Options for every target of the project.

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
    )
endif()
