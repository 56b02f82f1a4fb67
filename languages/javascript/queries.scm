(program
  [
    (function_declaration name: (_) @definition)
    (generator_function_declaration name: (_) @definition)
    (class_declaration name: (_) @definition)
    (_ (variable_declarator name: (identifier) @definition value: [(arrow_function) (function_expression) (class)]))
    (expression_statement (assignment_expression left: (_) @definition right: [(arrow_function) (function_expression)]))
  ])

(export_statement declaration: (_ name: (_) @definition))
(export_statement declaration: (_ (variable_declarator name: (identifier) @definition)))
(class_body (method_definition name: (_) @definition (#not-eq? @definition "constructor")))

; Node cannot run these as a script, so they are transpiled.
[(import_statement) (export_statement) (import)] @module
