file(GLOB_RECURSE painters CONFIGURE_DEPENDS platform/* render/* state/*)
file(GLOB_RECURSE widgets CONFIGURE_DEPENDS views/* tools/* layout/* homework/* questions/* video_lab/* write_up/* shell/*)
file(GLOB browser_sources CONFIGURE_DEPENDS platform/browser/*)
if(EMSCRIPTEN)
    list(FILTER painters EXCLUDE REGEX /platform/desktop/)
else()
    list(REMOVE_ITEM painters ${browser_sources})
endif()
if(NOT ARCWISE_HAS_GIF)
    list(FILTER painters EXCLUDE REGEX /formats/gif.cpp)
endif()
add_library(arcwise_render OBJECT ${painters})
target_include_directories(arcwise_render PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(arcwise_render PUBLIC arcwise_lib Qt6::Widgets Qt6::Svg $<TARGET_NAME_IF_EXISTS:Qt6::PrintSupport>
    QCustomPlotQt6::QCustomPlotQt6 PkgConfig::HarfBuzz PkgConfig::QrEncode PkgConfig::Spng Eigen3::Eigen $<TARGET_NAME_IF_EXISTS:PkgConfig::OpenAl>
    $<$<BOOL:${ARCWISE_HAS_GIF}>:PkgConfig::Gif>)
target_precompile_headers(arcwise_render PRIVATE <QtWidgets> <functional> <random> <span> <variant>)

add_library(arcwise_ui OBJECT ${widgets})
target_link_libraries(arcwise_ui PUBLIC arcwise_render)
target_precompile_headers(arcwise_ui REUSE_FROM arcwise_render)
optimise_lightly(arcwise_ui)
set_target_properties(arcwise_render arcwise_ui PROPERTIES AUTOMOC ON)

# The browser's side of the platform layer is plain Qt, so any compiler can check it.
add_library(arcwise_browser_check OBJECT EXCLUDE_FROM_ALL ${browser_sources})
target_link_libraries(arcwise_browser_check PRIVATE arcwise_ui)

# The headers of Windows define common words as macros.
set_source_files_properties(platform/desktop/host.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Only these files know which parts the build has.
foreach(part QT3D PRINTING VIDEO THREADS)
    set_property(SOURCE platform/optional_parts.cpp platform/printing.cpp 
        APPEND PROPERTY COMPILE_DEFINITIONS ARCWISE_HAS_${part}=${ARCWISE_HAS_${part}})
endforeach()

file(RELATIVE_PATH plugin_path ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/arcwise)
file(RELATIVE_PATH data_path ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/arcwise)
set_property(SOURCE platform/optional_parts.cpp APPEND PROPERTY COMPILE_DEFINITIONS ARCWISE_PLUGIN_PATH="${plugin_path}"
    ARCWISE_DATA_PATH="${data_path}")

function(add_plugin name)
    add_library(${name} MODULE ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC ON PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/lib)
    set(ARCWISE_PLUGINS ${ARCWISE_PLUGINS} ${name} PARENT_SCOPE)
endfunction()

if(ARCWISE_HAS_QT3D)
    add_plugin(arcwise-stage3d stage3d/overlay_tiles.cpp stage3d/plugin.cpp stage3d/qt3d_window.cpp)
    optimise_lightly(arcwise-stage3d)
    target_link_libraries(arcwise-stage3d PRIVATE Qt6::3DCore Qt6::3DRender)
    qt_add_resources(arcwise-stage3d shaders BASE stage3d PREFIX / FILES
        stage3d/shaders/lit.vert stage3d/shaders/lit.frag stage3d/shaders/overlay.vert stage3d/shaders/overlay.frag
        stage3d/shaders/resolve.frag)
endif()
if(ARCWISE_HAS_VIDEO)
    add_plugin(arcwise-ffmpeg ffmpeg/plugin.cpp ffmpeg/container.cpp ffmpeg/decoder.cpp ffmpeg/encoder.cpp)
    target_link_libraries(arcwise-ffmpeg PRIVATE Qt6::Core PkgConfig::Ffmpeg)
endif()
set(ARCWISE_PLUGINS ${ARCWISE_PLUGINS} PARENT_SCOPE)
