cmake_minimum_required(VERSION 3.22)
project(Arcwise VERSION 3.0.0 DESCRIPTION "Teach the mathematics of motion" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(BUILD_TESTING "Build the tests and the benchmark" ON)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)

# Every program links all of these.
set(ARCWISE_OBJECTS arcwise_lib arcwise_render arcwise_ui arcwise_resources)

add_subdirectory(lib)
add_subdirectory(ui)
add_subdirectory(resources)
add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

if(EMSCRIPTEN)
    include(cmake/Web.cmake)
elseif(WIN32)
    include(cmake/Windows.cmake)
elseif(APPLE)
    include(cmake/MacOS.cmake)
else()
    include(cmake/Install.cmake)
endif()
