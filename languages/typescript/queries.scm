(function_declaration name: (_) @definition)
(class_declaration name: (_) @definition)
(variable_declarator name: (identifier) @definition value: [(arrow_function) (function_expression)])
(method_definition name: (_) @definition (#not-eq? @definition "constructor"))
