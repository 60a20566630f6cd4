find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg PrintSupport Concurrent LinguistTools 3DCore 3DRender)
find_package(Boost 1.74 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(PkgConfig REQUIRED)
pkg_check_modules(HarfBuzz REQUIRED IMPORTED_TARGET harfbuzz)
pkg_check_modules(Cgif REQUIRED IMPORTED_TARGET cgif)

set(QCUSTOMPLOT_SOURCE_DIR "" CACHE PATH "A folder with qcustomplot.h and qcustomplot.cpp, to use in place of a package")
if(QCUSTOMPLOT_SOURCE_DIR)
    add_library(qcustomplot STATIC ${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.cpp ${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.h)
    set_target_properties(qcustomplot PROPERTIES AUTOMOC ON COMPILE_OPTIONS "$<IF:$<BOOL:${MSVC}>,/w;/bigobj,-w>")
    target_include_directories(qcustomplot SYSTEM PUBLIC ${QCUSTOMPLOT_SOURCE_DIR})
    target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
    add_library(QCustomPlotQt6::QCustomPlotQt6 ALIAS qcustomplot)
else()
    find_package(QCustomPlotQt6 REQUIRED)
endif()

# Built into the program, so that formulas look the same on every machine.
find_file(ARCWISE_MATH_FONT latinmodern-math.otf REQUIRED
    PATHS /usr/share/texmf/fonts/opentype/public/lm-math /usr/share/fonts/lm-math /Library/Fonts $ENV{WINDIR}/Fonts
    DOC "The Latin Modern Math font")
