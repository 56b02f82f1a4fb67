(function_definition
  declarator: [
    (function_declarator
      declarator: [
        (identifier) @definition
        (field_identifier) @definition
        (qualified_identifier name: [(identifier) @definition (_ name: (identifier) @definition)])])
    (_
      (function_declarator
        declarator: [
          (identifier) @definition
          (field_identifier) @definition
          (qualified_identifier name: (identifier) @definition)]))])

(class_specifier name: (type_identifier) @definition body: (_))
(struct_specifier name: (type_identifier) @definition body: (_))

; A global with a value supplies a name too.
(translation_unit
  (declaration
    declarator: (init_declarator
      declarator: [
        (identifier) @definition
        (_ declarator: [(identifier) @definition (_ declarator: (identifier) @definition)])])))

(preproc_include) @includes
((declaration type: (_) @character-array declarator: [(array_declarator) (init_declarator declarator: (array_declarator))])
  (#eq? @character-array "char"))
(binary_expression operator: ">>" @extraction)

; Such a file has all that the usual includes would give it.
(translation_unit
  (preproc_include path: (_) @header)
  (using_declaration (identifier) @includes-everything)
  (#eq? @header "<bits/stdc++.h>")
  (#eq? @includes-everything "std"))
