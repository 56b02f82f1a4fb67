; To the grammar, TEST(Suite, Name) starts a function with two parameters.
((function_definition
  declarator: (function_declarator
    declarator: (identifier) @_name
    parameters: (parameter_list (_) @test.marker (_) @test.name))) @test
  (#match? @_name "^TEST(_F|_P)?$"))
((function_definition declarator: (function_declarator parameters: (_) @_names)) @skipped
  (#match? @_names "\\bDISABLED_"))
((call_expression function: (identifier) @_name) @skipped (#eq? @_name "GTEST_SKIP"))

(translation_unit (declaration (init_declarator declarator: (identifier) @definition.name) @definition))
(assignment_expression left: (subscript_expression)) @change

(initializer_list) @list
(argument_list) @arguments
[(string_literal) (char_literal)] @string
(number_literal) @number
(initializer_list [(identifier) (qualified_identifier)] @name)
[(binary_expression operator: "+") (subscript_expression)] @computed
(comment) @comment
