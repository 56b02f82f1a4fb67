# A layer is src/NAME. It can include only the layers that it USES, so a wrong-way include fails.
function(oxo_layer name)
  cmake_parse_arguments(ARG "NO_EXCEPTIONS" "" "USES;PRIVATE" ${ARGN})
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(oxo_${name} STATIC ${sources})
  target_include_directories(oxo_${name} PUBLIC $<BUILD_INTERFACE:${folder}/include>
                                         PRIVATE ${folder})
  target_link_libraries(oxo_${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
  if(ARG_NO_EXCEPTIONS)
    target_compile_options(oxo_${name} PRIVATE -fno-exceptions)
  endif()
endfunction()

# Gives `target` a function NAME(), which returns the files that follow. Each is named by its path
# within one of the FOLDERS.
function(oxo_embed target name)
  cmake_parse_arguments(ARG "" "" "FOLDERS;FILES" ${ARGN})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARG_FILES})
  set(entries "")
  foreach(path IN LISTS ARG_FILES)
    if(path MATCHES "\\.o$")
      file(READ ${path} digits HEX)
      string(REGEX REPLACE ".." "\\\\x\\0" escapes ${digits})
      set(literal "\"${escapes}\"")
    else()
      file(READ ${path} text)
      set(literal "R\"oxo_embedded(${text})oxo_embedded\"")
    endif()
    foreach(folder IN LISTS ARG_FOLDERS)
      string(REPLACE "${folder}/" "" path "${path}")
    endforeach()
    string(APPEND entries "    {\"${path}\", ${literal}sv},\n")
  endforeach()
  set(source ${PROJECT_BINARY_DIR}/embedded/${name}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT "// NOLINTBEGIN
#include \"text/embedded.hpp\"
namespace oxo {
EmbeddedFiles @name@() {
  using namespace std::literals;
  static constexpr EmbeddedFile files[] = {
@entries@  };
  return files;
}
}
// NOLINTEND
")
  target_sources(${target} PRIVATE ${source})
  # By itself, it is all that a change to one of the files has to compile.
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -w)
endfunction()
