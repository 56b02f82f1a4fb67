# What the command needs from languages/: the packages of its lock file, a parser for each manifest,
# and the drivers. The library needs none of it.
set(languages ${PROJECT_SOURCE_DIR}/languages)
set(packages ${languages}/node_modules)

function(oxo_fetch_packages)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${languages}/package-lock.json)
  # A link is someone's own arrangement, and npm would empty the folder that it leads to.
  if(IS_SYMLINK ${packages} OR (EXISTS ${packages}/.package-lock.json
     AND ${packages}/.package-lock.json IS_NEWER_THAN ${languages}/package-lock.json))
    return()
  endif()
  find_program(OXO_NPM npm REQUIRED)
  execute_process(COMMAND ${OXO_NPM} ci WORKING_DIRECTORY ${languages} OUTPUT_QUIET
                  COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# The library oxo_parsers: tree-sitter, the grammars, and grammar_in(), which finds one by its folder.
function(oxo_add_parsers)
  set(runtime ${packages}/tree-sitter/vendor/tree-sitter/lib)
  set(grammar_sources "")
  set(declarations "")
  set(lookups "")
  file(GLOB manifests CONFIGURE_DEPENDS ${languages}/*/language.toml)
  foreach(manifest IN LISTS manifests)
    file(STRINGS ${manifest} line REGEX "^grammar = ")
    string(REGEX REPLACE "^grammar = .(.*).$" "\\1" grammar "${line}")
    file(STRINGS ${packages}/${grammar}/src/grammar.json line REGEX "^  .name.: " LIMIT_COUNT 1)
    string(REGEX REPLACE "^  .name.: .([a-z_]+).*" "tree_sitter_\\1" entry "${line}")
    file(GLOB sources ${packages}/${grammar}/src/*.c)
    list(APPEND grammar_sources ${sources})
    set_source_files_properties(${sources} PROPERTIES INCLUDE_DIRECTORIES ${packages}/${grammar}/src)
    string(APPEND declarations "const TSLanguage* ${entry}(void);\n")
    string(APPEND lookups "  if (strcmp(folder, \"${grammar}\") == 0) return ${entry}();\n")
  endforeach()
  set(table ${PROJECT_BINARY_DIR}/embedded/grammars.c)
  file(CONFIGURE OUTPUT ${table} @ONLY CONTENT "#include <string.h>
#include <tree_sitter/api.h>
@declarations@const TSLanguage* grammar_in(const char* folder) {
@lookups@  return NULL;
}
")
  add_library(oxo_parsers STATIC ${runtime}/src/lib.c ${grammar_sources} ${table})
  target_include_directories(oxo_parsers SYSTEM PUBLIC ${runtime}/include)
  target_include_directories(oxo_parsers PRIVATE ${runtime}/src)
  target_compile_definitions(oxo_parsers PRIVATE _DEFAULT_SOURCE)
  target_compile_options(oxo_parsers PRIVATE -w -O1)
  set_target_properties(oxo_parsers PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  # A grammar is mostly tables, which take minutes to optimise and gain nothing from it.
  set_source_files_properties(${grammar_sources} PROPERTIES COMPILE_OPTIONS -O0)
endfunction()

function(oxo_embed_drivers target)
  set(bundles ${PROJECT_BINARY_DIR}/bundles)
  file(GLOB files LIST_DIRECTORIES false CONFIGURE_DEPENDS ${languages}/*/*)
  list(FILTER files EXCLUDE REGEX "/node_modules/[^/]*$|/(language|code|harness)\\.toml$")
  set(entry_points ${files})
  list(FILTER entry_points INCLUDE REGEX "\\.bundle\\.mjs$")
  foreach(entry_point IN LISTS entry_points)
    file(RELATIVE_PATH name ${languages} ${entry_point})
    string(REPLACE ".bundle.mjs" ".cjs" name ${name})
    execute_process(COMMAND ${packages}/.bin/esbuild ${entry_point} --bundle --minify --platform=node
                            --target=node18 --log-level=warning
                    OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    file(CONFIGURE OUTPUT ${bundles}/${name} @ONLY CONTENT "@text@")
    list(APPEND files ${bundles}/${name})
  endforeach()
  # To compile these for each solution would take as long as to compile one in C.
  set(object_sources ${files})
  list(FILTER object_sources INCLUDE REGEX "\\.object\\.c$")
  foreach(source IN LISTS object_sources)
    file(RELATIVE_PATH name ${languages} ${source})
    string(REPLACE ".object.c" ".o" name ${name})
    cmake_path(GET name PARENT_PATH folder)
    file(MAKE_DIRECTORY ${bundles}/${folder})
    execute_process(COMMAND ${CMAKE_C_COMPILER} -std=gnu17 -O2 -fPIE -c ${source} -o ${bundles}/${name}
                    COMMAND_ERROR_IS_FATAL ANY)
    list(APPEND files ${bundles}/${name})
  endforeach()
  oxo_embed(${target} embedded_drivers FOLDERS ${languages} ${bundles} FILES ${files})
endfunction()
