# Turns on the project's warnings for one of its own targets. They never reach a game that links Vantage.
function(vantage_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj)
    else()
        # Clang's -Wconversion covers signs too, unlike GCC's. XNA's indices are all signed.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion
            $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-sign-conversion> $<$<BOOL:${VANTAGE_WERROR}>:-Werror>)
    endif()
endfunction()
