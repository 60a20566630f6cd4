file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
# Not an archive, from which the linker would drop the models and features that only register themselves.
add_library(arcwise_lib OBJECT ${sources})
target_include_directories(arcwise_lib PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(arcwise_lib PUBLIC Qt6::Core PRIVATE Boost::headers Eigen3::Eigen PkgConfig::Zip
    PkgConfig::Uchardet PkgConfig::XlsxWriter Iconv::Iconv)
target_precompile_headers(arcwise_lib PRIVATE <QtCore> <functional> <random> <variant>)
if(EMSCRIPTEN)
    # A browser spends a slider step on painting, not on solving, and must download every byte.
    optimise_lightly(arcwise_lib)
endif()
