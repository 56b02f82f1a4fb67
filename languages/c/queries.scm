(function_definition
  declarator: [
    (function_declarator declarator: (identifier) @definition)
    (pointer_declarator declarator: (function_declarator declarator: (identifier) @definition))
    (pointer_declarator
      declarator: (pointer_declarator
        declarator: (function_declarator declarator: (identifier) @definition)))])

; A global supplies a name too, unless it is only declared. To name the declaration in place of
; the wildcard would double the time to compile this file.
(translation_unit
  (_
    . [(primitive_type) (sized_type_specifier) (type_identifier) (type_qualifier)]
    declarator: [
      (identifier) @definition
      (array_declarator declarator: [(identifier) @definition (_ declarator: (identifier) @definition)])
      (init_declarator
        declarator: [
          (identifier) @definition
          (_ declarator: [(identifier) @definition (_ declarator: (identifier) @definition)])])]))

(preproc_include) @includes

(function_definition
  declarator: [
    (function_declarator declarator: (identifier) @entry parameters: (_) @parameters)
    (pointer_declarator
      declarator: (function_declarator declarator: (identifier) @entry parameters: (_) @parameters))]
  (#eq? @entry "@name@"))

(function_definition
  type: (primitive_type) @void-main
  declarator: (function_declarator declarator: (identifier) @main)
  (#eq? @void-main "void")
  (#eq? @main "main"))
