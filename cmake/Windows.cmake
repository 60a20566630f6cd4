# What makes it a Windows program. scripts/package-windows gathers the rest round it.
enable_language(RC)
set(windows ${PROJECT_SOURCE_DIR}/resources/windows)
set(icon ${PROJECT_SOURCE_DIR}/resources/icons/arcwise.ico)
configure_file(${windows}/arcwise.rc.in arcwise.rc @ONLY)
add_library(arcwise_version_data OBJECT ${PROJECT_BINARY_DIR}/arcwise.rc)

target_link_libraries(arcwise PRIVATE arcwise_version_data)
# No console, and still an ordinary main().
set_target_properties(arcwise PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
target_link_options(arcwise PRIVATE $<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup /MANIFEST:NO>)

add_executable(arcwise-console)
target_link_libraries(arcwise-console PRIVATE arcwise_launcher arcwise_version_data)
set_target_properties(arcwise-console PROPERTIES OUTPUT_NAME arcwise SUFFIX .com PDB_NAME arcwise-console)
# Linked statically, so that it can still explain itself when it is copied away from the program.
target_link_options(arcwise-console PRIVATE $<IF:$<BOOL:${MSVC}>,/MANIFEST:NO,-static>)

install(TARGETS arcwise arcwise-console ${ARCWISE_PLUGINS} RUNTIME DESTINATION . LIBRARY DESTINATION .)
# Not the ready lessons, which are built in: one that a teacher changed here would go with the program.
install(DIRECTORY docs DESTINATION .)
