# How the program is linked for the page in resources/web.
set(bridge ${PROJECT_SOURCE_DIR}/resources/web/bridge.js)
target_link_options(arcwise PRIVATE -lembind --js-library=${bridge} -sMODULARIZE -sEXPORT_NAME=createArcwise -sINVOKE_RUN=0
    -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=2GB -sDYNAMIC_EXECUTION=0 $<$<CONFIG:Release>:-Oz>
    -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain,ccall,UTF16ToString,stringToUTF16,JSEvents,specialHTMLTargets)
set_property(TARGET arcwise APPEND PROPERTY LINK_DEPENDS ${bridge})
# Pictures and icons in SVG are drawn without Qt's plug-ins.
qt_import_plugins(arcwise EXCLUDE Qt6::QSvgPlugin Qt6::QSvgIconPlugin)
