pkg_check_modules(CAIRO REQUIRED IMPORTED_TARGET cairo)

gridmill_library(gridmill_tools FOLDERS cli commands io corpus making solving print report
  USES gridmill_gen gridmill_proof gridmill_corpus gridmill_formats CLI11::CLI11 PkgConfig::CAIRO
    Threads::Threads)
set_source_files_properties(cli/help.cpp PROPERTIES
  COMPILE_DEFINITIONS GRIDMILL_VERSION="${PROJECT_VERSION}")

add_executable(gridmill main.cpp)
target_link_libraries(gridmill PRIVATE gridmill_tools)
gridmill_warnings(gridmill)
