file(GLOB sources CONFIGURE_DEPENDS *.cpp cli/*.cpp console/*.cpp)
add_library(arcwise_app OBJECT ${sources})
target_include_directories(arcwise_app PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(arcwise_app PRIVATE arcwise_ui)
target_precompile_headers(arcwise_app REUSE_FROM arcwise_render)
optimise_lightly(arcwise_app)

add_executable(arcwise)
target_link_libraries(arcwise PRIVATE arcwise_app ${ARCWISE_OBJECTS})
set_target_properties(arcwise PROPERTIES POSITION_INDEPENDENT_CODE OFF)
if(ARCWISE_PLUGINS)
    add_dependencies(arcwise ${ARCWISE_PLUGINS})
endif()

# Empty on other systems, where it is listed only for the linter.
add_library(arcwise_launcher OBJECT windows/launcher.cpp)
