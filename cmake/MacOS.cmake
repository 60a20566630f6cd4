# An app bundle, which the Finder opens lessons with.
set(icon ${PROJECT_SOURCE_DIR}/resources/icons/arcwise.icns)
target_sources(arcwise PRIVATE ${icon})
set_source_files_properties(${icon} TARGET_DIRECTORY arcwise PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
set_target_properties(arcwise PROPERTIES MACOSX_BUNDLE ON OUTPUT_NAME Arcwise
    MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/resources/macos/Info.plist.in)
foreach(plugin IN LISTS ARCWISE_PLUGINS)
    set_target_properties(${plugin} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/Arcwise.app/Contents/MacOS)
endforeach()
install(TARGETS arcwise BUNDLE DESTINATION .)
