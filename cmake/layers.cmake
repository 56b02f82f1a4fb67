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

# Gives `target` the header NAME.hpp, with an array NAME of the {name, text} of each matching file.
function(oxo_embed target name)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(entries "")
  foreach(path IN LISTS files)
    file(READ ${path} text)
    cmake_path(GET path FILENAME file_name)
    string(APPEND entries "    {\"${file_name}\", R\"oxo_embedded(${text})oxo_embedded\"},\n")
  endforeach()
  set(folder ${PROJECT_BINARY_DIR}/embedded/${target})
  file(CONFIGURE OUTPUT ${folder}/${name}.hpp @ONLY CONTENT "#pragma once
#include <string_view>
namespace oxo {
constexpr struct { std::string_view name, text; } @name@[] = {
@entries@};
}
")
  target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()
