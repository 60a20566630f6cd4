find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg LinguistTools)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(PkgConfig REQUIRED)
pkg_check_modules(HarfBuzz REQUIRED IMPORTED_TARGET harfbuzz)

# Each of these parts is built if it is wanted and what it needs is found.
option(ARCWISE_QT3D "Draw 3D scenes with Qt3D" ON)
option(ARCWISE_PRINTING "Print" ON)
option(ARCWISE_GIF "Export animations" ON)
option(ARCWISE_THREADS "Do slow work on other threads" ON)
find_package(Qt6 QUIET OPTIONAL_COMPONENTS PrintSupport 3DCore 3DRender)
pkg_check_modules(Cgif IMPORTED_TARGET cgif)

function(optional_part name found)
    if(ARCWISE_${name} AND found)
        set(ARCWISE_HAS_${name} 1 PARENT_SCOPE)
    else()
        set(ARCWISE_HAS_${name} 0 PARENT_SCOPE)
        message(NOTICE "Building without ${name}")
    endif()
endfunction()
optional_part(QT3D "${Qt63DRender_FOUND}")
optional_part(PRINTING "${Qt6PrintSupport_FOUND}")
optional_part(GIF "${Cgif_FOUND}")
optional_part(THREADS ON)

set(QCUSTOMPLOT_SOURCE_DIR "" CACHE PATH "A folder with qcustomplot.h and qcustomplot.cpp, to use in place of a package")
if(QCUSTOMPLOT_SOURCE_DIR)
    add_library(qcustomplot STATIC ${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.cpp ${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.h)
    set_target_properties(qcustomplot PROPERTIES AUTOMOC ON COMPILE_OPTIONS "$<IF:$<BOOL:${MSVC}>,/w;/bigobj,-w>")
    target_include_directories(qcustomplot SYSTEM PUBLIC ${QCUSTOMPLOT_SOURCE_DIR})
    target_link_libraries(qcustomplot PUBLIC Qt6::Widgets $<TARGET_NAME_IF_EXISTS:Qt6::PrintSupport>)
    add_library(QCustomPlotQt6::QCustomPlotQt6 ALIAS qcustomplot)
else()
    find_package(QCustomPlotQt6 REQUIRED)
endif()

# Built into the program, so that formulas look the same on every machine.
find_file(ARCWISE_MATH_FONT latinmodern-math.otf REQUIRED
    PATHS /usr/share/texmf/fonts/opentype/public/lm-math /usr/share/fonts/lm-math /Library/Fonts $ENV{WINDIR}/Fonts
    DOC "The Latin Modern Math font")
